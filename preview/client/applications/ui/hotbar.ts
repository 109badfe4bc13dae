import { game } from "../../core/globals.ts";
import { Hooks } from "../../core/hooks.ts";
import { Panel } from "../api/panel.ts";
import type { Options } from "../api/types.ts";
import { closest, html, type Markup } from "../html.ts";
import { menuEntry } from "../ux/context-menu.ts";
import { DragDrop } from "../ux/drag-drop.ts";
import { TextEditor } from "../ux/text-editor.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const slotAt = (target: EventTarget | null) => Number(closest(target, "[data-slot]")?.dataset.slot);

export const macroIn = (slot: number) => game.macros.get(game.user.hotbar[slot] ?? "");

function slotMarkup(slot: number): Markup {
  const macro = macroIn(slot);
  const label = macro ? html`aria-label="${macro.name}" data-tooltip` : html`aria-label="Empty slot ${slot}"`;
  return html`<li class="slot ${macro ? "full" : "open"}" data-slot="${slot}">
    <button type="button" class="plain" data-action="execute" ${label}>
      ${macro?.img && html`<img class="slot-icon" src="${macro.img}" alt="" />`}<span class="key">${slot % 10}</span>
    </button>
  </li>`;
}

export class Hotbar extends Panel {
  static override DEFAULT_OPTIONS: Options = {
    id: "hotbar",
    window: { frame: false, positioned: false },
    actions: { execute: (_event, target) => macroIn(slotAt(target))?.execute() },
  };

  /** Typings: `Hotbar#locked`. The host has no lock. */
  readonly locked = false;

  override _renderHTML(): Markup {
    return html`<menu id="action-bar" class="plain" aria-label="Hotbar">${SLOTS.map(slotMarkup)}</menu>`;
  }

  override async _onFirstRender(): Promise<void> {
    const remove = (slot: HTMLElement) => game.user.assignHotbarMacro(null, slotAt(slot));
    this._createContextMenu(() => [menuEntry("Remove", "xmark", remove)], ".slot.full");
    const drop = (event: DragEvent) => {
      const slot = slotAt(event.target);
      if (slot) Hooks.call("hotbarDrop", this, TextEditor.getDragEventData(event), slot);
    };
    new DragDrop({ callbacks: { drop } }).bind(this.element);
  }
}
