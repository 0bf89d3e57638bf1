// Commands such as `/test Stealth`, typed in chat or written in a journal as `[[/test Stealth]]{Label}`.
import { commandWords, type LanguageWords } from "../../common/rules/languages.ts";
import { fold } from "../../common/rules/text.ts";
import { selectedActors } from "../base/actors.ts";
import { isRepeat, keepKeys } from "../base/controls.ts";
import { attempt, refuse } from "../base/refusal.ts";
import { SYSTEM_ID } from "../base/system.ts";

/** What the words after a command's name ask for. */
interface Order {
  /** A link's text, in the reader's language. */
  label: string;
  /** `click` is absent when the command was typed. */
  run(click?: MouseEvent | KeyboardEvent): Promise<unknown>;
}

export interface Command {
  /** Its key in `lang/words/`, which gives its names. */
  name: keyof LanguageWords["commands"]["names"];
  icon: string;
  /** Refuses a word that it does not know, with an example. */
  read(words: string): Order;
}

const commands: Command[] = [];

export function registerCommand(command: Command): void {
  commands.push(command);
}

/** Those who act on a player's command: their selected tokens, else their character, else all that they own if one. */
export function actingActors<Suited extends Actor.Implementation>(
  suits: (actor: Actor.Implementation | null) => actor is Suited,
): Suited[] {
  const mine = (actors: (Actor.Implementation | null)[]): Suited[] => actors.filter(suits).filter((one) => one.isOwner);
  const owned = mine(game.actors.contents);
  const choices = [mine(selectedActors()), mine([game.user.character]), owned.length === 1 ? owned : []];
  return choices.find(({ length }) => length > 0) ?? refuse("FLEXEDGE.Command.noActor");
}

function findCommand(line: string): { icon: string; read(): Order } | undefined {
  const [first = "", ...words] = line.trim().split(/\s+/);
  if (!first.startsWith("/")) return undefined;
  const command = commands.find(({ name }) => commandWords(({ names }) => names[name]).includes(fold(first.slice(1))));
  return command && { icon: command.icon, read: () => command.read(words.join(" ")) };
}

function enrich([, line = "", label]: RegExpMatchArray): HTMLElement | null {
  const command = findCommand(line);
  if (!command) return null;
  // Not a <button>: Foundry disables those in a sheet that its reader may not edit.
  const link = Object.assign(document.createElement("a"), { className: "flex-edge fe-link", role: "button" });
  link.tabIndex = 0;
  link.dataset.command = line;
  link.innerHTML = `<i class="fa-solid ${command.icon}" aria-hidden="true"></i>`;
  try {
    const order = command.read();
    link.append(label ?? order.label);
  } catch {
    // A click says what is wrong with it.
    link.append(label ?? line);
    link.classList.add("broken");
  }
  return link;
}

/** Foundry calls this again whenever the element moves, so the handlers replace each other. */
function activate(element: HTMLElement): void {
  const follow = (event: MouseEvent | KeyboardEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    // Read now: a sheet that is patched in place keeps its elements when their text changes.
    const line = element.querySelector("a")?.dataset.command ?? "";
    if (!isRepeat(event)) void attempt(() => findCommand(line)?.read().run(event));
  };
  element.onclick = follow;
  element.onkeydown = (event) => {
    keepKeys(event);
    if (event.key === "Enter" || event.key === " ") follow(event);
  };
}

/** V14's chat box sends paragraphs of HTML, and V13's plain text, in which a command comes first. */
function typedLine(sent: string): string {
  if (!sent.startsWith("<")) return sent;
  return new DOMParser().parseFromString(sent.replace(/<(br|\/p)\b/g, " $&"), "text/html").body.textContent ?? "";
}

export function registerCommands(): void {
  CONFIG.TextEditor.enrichers.push({
    // `onRender` needs an id, which V13's typings leave out.
    ...({ id: `${SYSTEM_ID}-command` } as object),
    pattern: /\[\[(\/[^[\]]+)]](?:{([^{}]+)})?/g,
    enricher: async (match) => enrich(match),
    onRender: activate,
  });
  Hooks.on("chatMessage", (_log, sent) => {
    const command = findCommand(typedLine(sent));
    if (command) void attempt(() => command.read().run());
    return !command;
  });
}
