import { game } from "../../core/globals.ts";
import type { JournalEntry, JournalEntryPage } from "../../documents/index.ts";
import { getProperty, type Data } from "../../utils/index.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Options, RenderOptions } from "../api/types.ts";
import { button, html, Markup } from "../html.ts";
import { redraw } from "../redraw.ts";
import { TextEditor } from "../ux/text-editor.ts";

function goToPage(this: JournalEntrySheet, _event: Event, target: HTMLElement) {
  return this.render({ pageId: target.dataset.pageId });
}

async function createPage(this: JournalEntrySheet): Promise<void> {
  const name = `Page ${this.document.pages.size + 1}`;
  const [page] = await this.document.createEmbeddedDocuments("JournalEntryPage", [{ name, type: "text" }]);
  await this.render({ pageId: page?.id });
}

/** Shows one text page at a time. `render({ pageId })` turns to a page (typings: journal-entry-sheet). */
export class JournalEntrySheet extends DocumentSheetV2<JournalEntry> {
  static override DEFAULT_OPTIONS: Options = {
    classes: ["journal-sheet", "journal-entry"],
    window: { icon: "fa-solid fa-book-open", resizable: true },
    position: { width: 860, height: 680 },
    actions: { goToPage, createPage },
  };

  #pageId: unknown;

  override get title(): string {
    return this.document.name;
  }

  get #pages(): JournalEntryPage[] {
    const readable = this.document.pages.filter((page) => page.testUserPermission(game.user, "OBSERVER"));
    return readable.sort((a, b) => a.sort - b.sort);
  }

  get #page(): JournalEntryPage | undefined {
    return this.#pages.find(({ id }) => id === this.#pageId) ?? this.#pages[0];
  }

  override async _renderHTML(_context: Data, options: RenderOptions): Promise<Markup> {
    this.#pageId = options.pageId ?? this.#pageId;
    const links = this.#pages.map(({ id, name }) => {
      const current = id === this.#page?.id && html`aria-current="page"`;
      return html`<button type="button" class="plain" data-action="goToPage" data-page-id="${id}" ${current}>
        ${name}
      </button>`;
    });
    return html`
      <nav class="toc scrollable" aria-label="Pages">
        ${links} ${this.isEditable && button("createPage", "Add page", "plus")}
      </nav>
      ${this.#page && (await this.#renderPage(this.#page))}
    `;
  }

  async #renderPage(page: JournalEntryPage): Promise<Markup> {
    const source = (getProperty(page, "text.content") as string | undefined) ?? "";
    const text = new Markup(await TextEditor.enrichHTML(source, { secrets: page.isOwner, relativeTo: page }));
    return html`<article class="journal-entry-page text scrollable" data-page-id="${page.id}" tabindex="0">
      <h1>${page.name}</h1>
      <section class="journal-page-content">
        ${this.isEditable ? html`<prose-mirror value="${source}" toggled>${text}</prose-mirror>` : text}
      </section>
    </article>`;
  }

  override _replaceHTML(result: Markup, content: HTMLElement, options: RenderOptions): void {
    redraw(content, result);
    if (options.pageId) content.querySelector("article")?.scrollTo(0, 0);
  }

  override _onChangeForm(_config: unknown, { target }: Event): void {
    void this.#page?.update({ "text.content": getProperty(target, "value") });
  }

  /** Turning the pages needs no permission, and nothing that edits is drawn without it. */
  override _toggleDisabled(): void {}

  /** Actions inside a page belong to whoever enriched it. */
  override _onClickAction(): void {}
}
