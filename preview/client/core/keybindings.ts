import { closest } from "../applications/html.ts";
import { game } from "./globals.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface KeyAction {
  name: string;
  editable?: Binding[];
  uneditable?: Binding[];
  restricted?: boolean;
  onDown?(context: object): unknown;
  onUp?(context: object): unknown;
}

function heldModifiers({ ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string[] {
  const held = { Alt: altKey, Control: ctrlKey || metaKey, Shift: shiftKey };
  return Object.entries(held).flatMap(([name, isDown]) => (isDown ? name : []));
}

/** Whether the focused element keeps its keys from the keybindings (typings: `KeyboardManager#hasFocus`). */
export function keepsKeys(element: HTMLElement): boolean {
  const { keyboardFocus } = element.dataset;
  if (keyboardFocus === "false") return false;
  const isField = element.isContentEditable || element.matches("input, select, textarea, form button");
  return isField || keyboardFocus === "" || keyboardFocus === "true";
}

/** Foundry binds these to cycle tokens and to pause. The host takes them only in what a system draws. */
const CORE_KEYS = ["Tab", "Space"];
const SYSTEM_MARKUP = "[data-application-part], .message-content, enriched-content";

export class ClientKeybindings {
  readonly actions = new Map<string, KeyAction>();
  #initialized = false;

  register(namespace: string, action: string, config: KeyAction): void {
    if (this.#initialized) throw new Error("A keybinding cannot be registered after the init hook.");
    this.actions.set(`${namespace}.${action}`, config);
  }

  get(namespace: string, action: string): Binding[] {
    const config = this.actions.get(`${namespace}.${action}`);
    if (!config) throw new Error(`"${namespace}.${action}" is not a registered keybinding.`);
    return [...(config.uneditable ?? []), ...(config.editable ?? [])];
  }

  initialize(): void {
    this.#initialized = true;
    this.listenTo(window);
  }

  listenTo(page: Window): void {
    for (const type of ["keydown", "keyup"] as const) page.addEventListener(type, (event) => this.#dispatch(event));
  }

  #dispatch(event: KeyboardEvent): void {
    const focused = closest(event.target, "*");
    if (focused && keepsKeys(focused)) return;
    if (CORE_KEYS.includes(event.code) && focused?.closest(SYSTEM_MARKUP)) event.preventDefault();
    const [modifiers, up] = [heldModifiers(event), event.type === "keyup"];
    const matches = (binding: Binding) =>
      binding.key === event.code &&
      [...(binding.modifiers ?? [])].sort().join().toLowerCase() === modifiers.join().toLowerCase();
    for (const [action, config] of this.actions) {
      if (config.restricted && !game.user.isGM) continue;
      if (![...(config.uneditable ?? []), ...(config.editable ?? [])].some(matches)) continue;
      const context = { event, action, key: event.code, modifiers, up, repeat: event.repeat };
      if (!config[up ? "onUp" : "onDown"]?.(context)) continue;
      event.preventDefault();
      return;
    }
  }
}
