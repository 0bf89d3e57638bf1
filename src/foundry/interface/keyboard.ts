// Playing by keyboard: each row is one Tab stop whose buttons the arrows reach, and key bindings save the search.
import { playersActors } from "../base/actors.ts";
import { attempt, inform } from "../base/refusal.ts";
import { SYSTEM_ID } from "../base/system.ts";
import { oldestQuestion, openOffers } from "../cards/questions.ts";
import { openSheet } from "../sheets/actor-sheet.ts";

/** A row of a list, or a group of buttons that holds no list. */
const ROW = `.fe-row, .fe-hit:not(.fe-called), .fe-call-skill, .fe-member, .fe-choices > li,
  [role="group"]:not([tabindex], :has(li, .fe-row, .fe-call-skill))`;

function buttonsOf(row: Element): HTMLElement[] {
  return [...row.querySelectorAll<HTMLElement>("button:enabled")];
}

function shownButtonsOf(row: Element): HTMLElement[] {
  return buttonsOf(row).filter((button) => button.checkVisibility());
}

/** A group inside a row, such as an ability's uses, is part of that row. */
function rowsIn(root: Element): Element[] {
  return [...root.querySelectorAll(ROW)].filter((row) => !row.parentElement?.closest(ROW));
}

/** The button on which Tab enters a row. */
function mainOf(buttons: HTMLElement[]): HTMLElement | undefined {
  return buttons.find((button) => button.matches('.fe-roll, [aria-pressed="true"]')) ?? buttons[0];
}

/** Leaves each row one Tab stop: the button in focus, or else its main one. Text boxes and selects keep their own. */
function markTabStops(root: Element): void {
  for (const buttons of rowsIn(root).map(buttonsOf)) {
    const stop = buttons.find((button) => button === root.ownerDocument.activeElement) ?? mainOf(buttons);
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }
}

/** The button above or below: on another line of the same row, or else the one with the same job in the next row. */
function verticalNeighbour(from: HTMLElement, rows: HTMLElement[][], by: 1 | -1): HTMLElement | undefined {
  const place = rows.findIndex((buttons) => buttons.includes(from));
  const { top, bottom } = from.getBoundingClientRect();
  const nextLine =
    by === 1
      ? rows[place]?.find((button) => button.getBoundingClientRect().top >= bottom - 1)
      : rows[place]?.findLast((button) => button.getBoundingClientRect().bottom <= top + 1);
  const jobOf = ({ dataset }: HTMLElement): string => [dataset.action, dataset.situation, dataset.defence].join();
  const nextRow = rows[place + by] ?? [];
  return nextLine ?? nextRow.find((button) => jobOf(button) === jobOf(from)) ?? mainOf(nextRow);
}

function onArrow(event: KeyboardEvent): void {
  const from = event.target as HTMLElement;
  if (event.altKey || event.ctrlKey || event.metaKey || !/^(Arrow|Home|End)/.test(event.key)) return;
  const rows = rowsIn(event.currentTarget as Element)
    .map(shownButtonsOf)
    .filter(({ length }) => length > 0);
  const row = rows.find((buttons) => buttons.includes(from));
  if (!row) return;
  const targets: Record<string, HTMLElement | undefined> = {
    ArrowLeft: row[row.indexOf(from) - 1],
    ArrowRight: row[row.indexOf(from) + 1],
    ArrowUp: verticalNeighbour(from, rows, -1),
    ArrowDown: verticalNeighbour(from, rows, 1),
    Home: row[0],
    End: row.at(-1),
  };
  event.preventDefault();
  targets[event.key]?.focus();
}

function onFocus({ currentTarget }: Event): void {
  markTabStops(currentTarget as Element);
}

/** What each of our key bindings does, by its name. */
const bindings = new Map<string, () => void>();

/** Registers a key that users can change under Configure Controls. `key` is a `KeyboardEvent#code`. */
export function registerKey(name: string, key: string, label: string, act: () => unknown): void {
  const run = (): void => void attempt(act);
  bindings.set(name, run);
  const onDown = (): boolean => {
    run();
    return true;
  };
  game.keybindings.register(SYSTEM_ID, name, { name: label, editable: [{ key }], onDown });
}

/** Foundry ignores its key bindings while one of our buttons has the focus, which is where a keyboard player is. */
function onBoundKey(event: KeyboardEvent): void {
  if (event.repeat || !(event.target as Element).matches("button, summary, .fe-card")) return;
  const held = { ALT: event.altKey, CONTROL: event.ctrlKey || event.metaKey, SHIFT: event.shiftKey };
  const isPressed = ({ key, modifiers }: { key: string; modifiers: string[] }): boolean =>
    key === event.code &&
    Object.entries(held).every(([name, isHeld]) => modifiers.some((each) => each.toUpperCase() === name) === isHeld);
  const [, run] = [...bindings].find(([name]) => game.keybindings.get(SYSTEM_ID, name).some(isPressed)) ?? [];
  if (!run) return;
  event.preventDefault();
  event.stopPropagation();
  run();
}

/** Runs after each drawing, since a patch removes the marks. A listener that is added twice still runs once. */
function prepareForKeyboard(root: HTMLElement): void {
  markTabStops(root);
  root.addEventListener("focusin", onFocus);
  root.addEventListener("keydown", onArrow);
  root.addEventListener("keydown", onBoundKey);
}

function showInChat(id: string): Element | null {
  ui.sidebar.expand();
  ui.chat.activate();
  return ui.chat.element.querySelector(`[data-message-id="${id}"] .fe-card`);
}

/** Puts the focus on the oldest question for this user, or else on the oldest offer. It presses nothing. */
async function goToOldest(): Promise<void> {
  const own = game.user.isGM ? [] : playersActors().filter(({ isOwner }) => isOwner);
  const { card = openOffers(own)[0], question } = oldestQuestion() ?? {};
  if (!card) return inform("FLEXEDGE.Waiting.nothing");
  const line = `[data-card-id="${card.id}"] .fe-waiting-line`;
  const actor = question?.line && question.actor;
  const sheet = actor?.sheet as foundry.applications.api.ApplicationV2.Any | undefined;
  // A GM answers for many actors, and does not want each one's sheet opened. An old card may not be drawn in the log.
  let place =
    sheet && (sheet.rendered || !game.user.isGM) ? null : (document.querySelector(line) ?? showInChat(card.id));
  if (!place && sheet) {
    await openSheet(actor);
    place = sheet.element.querySelector(line);
  }
  if (!place) return;
  if (place.localName === "details") place.setAttribute("open", "");
  place.scrollIntoView({ block: "nearest" });
  const buttons = shownButtonsOf(place);
  (buttons.find((button) => !button.matches(".fe-fold, .fe-icon")) ?? buttons[0])?.focus();
}

export function registerKeyboard(): void {
  Hooks.on("renderApplicationV2", ({ element }) => {
    if (element.matches(".fe-window")) prepareForKeyboard(element);
  });
  Hooks.on("flex-edge.renderCard", (_message, element) => prepareForKeyboard(element));
  registerKey("waiting", "KeyN", "FLEXEDGE.Waiting.key", goToOldest);
}
