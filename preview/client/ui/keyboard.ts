import { violation } from "../core/strict.ts";
import { closest } from "./dom.ts";

export const keyboard = {
  /** Whether the element in focus keeps Foundry's key bindings off. A button does so only inside a form. */
  get hasFocus(): boolean {
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement)) return false;
    const { keyboardFocus } = focused.dataset;
    if (keyboardFocus !== undefined) return keyboardFocus !== "false";
    return focused.isContentEditable || focused.matches("input, select, textarea, form button");
  },
};

/** Foundry binds Tab and Space everywhere. Here they are taken only from what a package draws outside its windows. */
export function takeBoundKeys(event: KeyboardEvent): void {
  const isBound = event.key === "Tab" || event.key === " ";
  if (isBound && !keyboard.hasFocus && closest(event, ".message-content, enriched-content")) event.preventDefault();
}

interface Binding {
  key: string;
  modifiers?: string[];
}
interface KeyAction {
  name: string;
  editable?: Binding[];
  onDown?(context: { event: KeyboardEvent }): boolean | void;
}

const actions = new Map<string, KeyAction>();
/** The keys that the user has chosen. They last until the page is reloaded. */
const chosen = new Map<string, Binding[] | undefined>();
let isInitialized = false;

function bindingsOf(id: string): Required<Binding>[] {
  const { editable = [] } = actions.get(id) ?? violation(`The key binding ${id} is not registered.`);
  return (chosen.get(id) ?? editable).map(({ key, modifiers = [] }) => ({ key, modifiers }));
}

export const keybindings = {
  initialize(): void {
    isInitialized = true;
  },
  register(namespace: string, action: string, data: KeyAction): void {
    if (isInitialized) throw new Error("A key binding must be registered before the setup hook ends.");
    actions.set(`${namespace}.${action}`, data);
  },
  get: (namespace: string, action: string): Binding[] => bindingsOf(`${namespace}.${action}`),
  async set(namespace: string, action: string, bindings?: Binding[]): Promise<void> {
    chosen.set(`${namespace}.${action}`, bindings);
  },
};

/** Runs the packages' key bindings, until one of them returns true. */
export function runKeyBindings(event: KeyboardEvent): void {
  if (keyboard.hasFocus || event.repeat) return;
  const held = { Alt: event.altKey, Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey };
  const isPressed = ({ key, modifiers }: Required<Binding>): boolean =>
    key === event.code && Object.entries(held).every(([name, isHeld]) => modifiers.includes(name) === isHeld);
  for (const [id, action] of actions) {
    if (bindingsOf(id).some(isPressed) && action.onDown?.({ event })) return event.preventDefault();
  }
}
