import { Panel } from "../api/panel.ts";
import type { Options } from "../api/types.ts";
import { html, icon, type Markup } from "../html.ts";

export const SIDEBAR_TABS = [
  { id: "actors", label: "Actors", glyph: "user" },
  { id: "items", label: "Items", glyph: "suitcase" },
  { id: "journal", label: "Journal", glyph: "book-open" },
  { id: "compendium", label: "Packs", glyph: "book-atlas" },
  { id: "combat", label: "Combat", glyph: "shield-halved" },
] as const;

/** The lists. Chat is not one of its tabs: it has a column of its own and is always in view. */
export class Sidebar extends Panel {
  static override DEFAULT_OPTIONS: Options = {
    id: "sidebar",
    tag: "aside",
    window: { frame: false, positioned: false },
  };

  override _canRender(): boolean {
    return !this.rendered;
  }

  override _renderHTML(): Markup {
    const data = (id: string) => html`data-group="primary" data-tab="${id}"`;
    const links = SIDEBAR_TABS.map(
      ({ id, label, glyph }) =>
        html`<button type="button" class="plain" data-action="tab" ${data(id)}>${icon(glyph)}${label}</button>`,
    );
    const panes = SIDEBAR_TABS.map(
      ({ id }) => html`<div class="tab" ${data(id)}><template id="${id}"></template></div>`,
    );
    return html`<nav class="tabs" aria-label="Lists">${links}</nav>
      ${panes}`;
  }

  override async _onFirstRender(): Promise<void> {
    this.changeTab("actors", "primary");
  }

  override changeTab(tab: string, group: string): void {
    if (tab !== "chat") super.changeTab(tab, group);
  }

  /** It is never collapsed here (typings: `Sidebar#expand`). */
  expand(): void {}

  /** The actions inside a tab are that tab's own. */
  override _onClickAction(): void {}
}
