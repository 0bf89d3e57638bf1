// Commands such as `/test Stealth`, typed in chat or written in a journal as `[[/test Stealth]]{Label}`.
import { commandWords, type LanguageWords } from "../../common/rules/languages.ts";
import { fold, TEXT_LIMITS } from "../../common/rules/text.ts";
import { LINK, type RecipientWord, takeRecipient } from "../../common/rules/words.ts";
import { actorsInSight, selectedActors, targetedActors } from "../base/actors.ts";
import { isRepeat } from "../base/controls.ts";
import { t } from "../base/i18n.ts";
import { attempt, refuse, requireLength } from "../base/refusal.ts";
import { SYSTEM_ID } from "../base/system.ts";
import { ItemModel } from "../data/item-model.ts";
import { choose } from "../sheets/tool-window.ts";
import { actorRows } from "./actor-rows.ts";
import { registerLinkAuthority } from "./link-authority.ts";

/** The link that was clicked. */
interface ClickedLink {
  /** The label that its author gave it, or a blank. */
  label: string;
  /** The UUID of the document in which it stands, or a blank. `linksByGM` says whether a GM wrote it. */
  origin: string;
  word?: RecipientWord;
}

/** What the words after a command's name ask for. */
export interface ParsedCommand {
  /** A link's text, in the reader's language. */
  label: string;
  /** `click` and `link` are absent when the command was typed. */
  run(click?: MouseEvent | KeyboardEvent, link?: ClickedLink): Promise<unknown>;
}

export interface Command {
  /** Its key in `lang/words/`, which gives its names. */
  name: keyof LanguageWords["commands"]["names"];
  icon: string;
  /** Refuses a word that it does not know, with an example. */
  read(words: string): ParsedCommand;
}

const commands: Command[] = [];

export function registerCommand(command: Command): void {
  commands.push(command);
}

/** The actors that a player's command acts for: their selected tokens, else their character, else their only actor. */
export function actingActors<Suited extends Actor.Implementation>(
  suits: (actor: Actor.Implementation | null) => actor is Suited,
): Suited[] {
  const mine = (actors: (Actor.Implementation | null)[]): Suited[] => actors.filter(suits).filter((one) => one.isOwner);
  const owned = mine(game.actors.contents);
  const choices = [mine(selectedActors()), mine([game.user.character]), owned.length === 1 ? owned : []];
  return choices.find(({ length }) => length > 0) ?? refuse("FLEXEDGE.Command.noActor");
}

type Suits<Suited extends Actor.Implementation> = (actor: Actor.Implementation | null) => actor is Suited;

/** Asks for whom a command is. It is empty if they close the list. `what` is the command in words. */
export async function askWhom<Suited extends Actor.Implementation>(
  suits: Suits<Suited>,
  what: string,
  party: Suited[],
): Promise<Suited[]> {
  const each = actorRows(actorsInSight().filter(suits)).map((row) => ({ ...row, value: [row.value] }));
  if (each.length === 0) refuse("FLEXEDGE.Command.nobody");
  const groups = [
    { value: targetedActors().filter(suits), label: t("FLEXEDGE.Command.targets") },
    { value: party, label: t("FLEXEDGE.Command.party") },
  ].filter(({ value }) => value.length > 1);
  return (await choose(t("FLEXEDGE.Command.whom", { name: what }), [...groups, ...each])) ?? [];
}

/**
 * Those to whom a command is done: the user's targets, else their selected tokens, else whom they pick.
 * Outside an ability, a link's `self` is whoever clicks it, and its other recipients' words ask.
 */
export async function affectedActors<Suited extends Actor.Implementation>(
  suits: Suits<Suited>,
  what: string,
  party: Suited[],
  word?: RecipientWord,
): Promise<Suited[]> {
  if (word === "self") return actingActors(suits);
  const inHand = [targetedActors(), selectedActors()].find(({ length }) => length > 0);
  if (word || !inHand) return askWhom(suits, what, party);
  return inHand.some(suits) ? inHand.filter(suits) : refuse("FLEXEDGE.Command.nobody");
}

/** What follows a command's name in a line. Null if the line is not that command. */
export function wordsAfter(name: Command["name"], line: string): string | null {
  const [first = "", ...words] = line.trim().split(/\s+/);
  const isNamed = first.startsWith("/") && commandWords(({ names }) => names[name]).includes(fold(first.slice(1)));
  return isNamed ? words.join(" ") : null;
}

function findCommand(line: string): { icon: string; read(): ParsedCommand } | undefined {
  const command = commands.find(({ name }) => wordsAfter(name, line) !== null);
  return command && { icon: command.icon, read: () => command.read(wordsAfter(command.name, line) ?? "") };
}

/** What a link asks for. Null if it is no command. One whose words are refused has only its own text as a label. */
export function readLink(written: string) {
  const { line, word } = takeRecipient(written);
  const command = findCommand(line);
  if (!command) return null;
  let parsed: Partial<ParsedCommand> = {};
  try {
    parsed = command.read();
  } catch {
    // A click says what is wrong with it.
  }
  return { label: written, ...parsed, line, word, icon: command.icon };
}

function commandLink(
  [, line = "", label]: RegExpMatchArray,
  source?: foundry.abstract.Document.Any,
): HTMLElement | null {
  const read = readLink(line);
  if (!read) return null;
  const isText = source instanceof Item && source.system instanceof ItemModel && !source.system.hasLiveLinks;
  // Not a <button>: Foundry disables those in a sheet that its reader may not edit.
  const link = document.createElement(isText ? "span" : "a");
  link.className = `flex-edge ${isText ? "fe-link-text" : "fe-link"}`;
  link.classList.toggle("broken", !read.run || (label ?? "").length > TEXT_LIMITS.label);
  if (!isText) {
    Object.assign(link, { role: "button", tabIndex: 0 });
    link.dataset.keyboardFocus = "true";
    Object.assign(link.dataset, { command: line }, label && { label }, source?.uuid && { origin: source.uuid });
    link.innerHTML = `<i class="fa-solid ${read.icon}" aria-hidden="true"></i>`;
  }
  link.append((label ?? read.label).slice(0, TEXT_LIMITS.label));
  return link;
}

/** Foundry calls this again whenever the element moves, so the handlers replace each other. */
function activate(element: HTMLElement): void {
  const follow = (event: MouseEvent | KeyboardEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    // Read now: a sheet that is patched in place keeps its elements when their text changes.
    const { command = "", label = "", origin } = element.querySelector("a")?.dataset ?? {};
    const { line, word } = takeRecipient(command);
    // Foundry does not tell an enricher which message it is drawing.
    const message = game.messages.get(element.closest<HTMLElement>("[data-message-id]")?.dataset.messageId ?? "");
    const link = { label, origin: origin ?? message?.uuid ?? "", word };
    if (!isRepeat(event))
      void attempt(() =>
        findCommand(line)
          ?.read()
          .run(event, { ...link, label: requireLength("label", label) }),
      );
  };
  element.onclick = follow;
  element.onkeydown = (event) => {
    if (event.key === "Enter" || event.key === " ") follow(event);
  };
}

/** V14's chat box sends paragraphs of HTML, and V13's plain text, in which a command comes first. */
function typedLine(sent: string): string {
  if (!sent.startsWith("<")) return sent;
  return new DOMParser().parseFromString(sent.replace(/<(br|\/p)\b/g, " $&"), "text/html").body.textContent ?? "";
}

export function registerCommands(): void {
  registerLinkAuthority();
  CONFIG.TextEditor.enrichers.push({
    // `onRender` needs an id, which V13's typings leave out.
    ...({ id: `${SYSTEM_ID}-command` } as object),
    pattern: new RegExp(LINK),
    enricher: async (match, options) => commandLink(match, options?.relativeTo),
    onRender: activate,
  });
  Hooks.on("chatMessage", (_log, sent) => {
    const command = findCommand(typedLine(sent));
    if (command) void attempt(() => command.read().run());
    return !command;
  });
}
