import { closest, html, type Markup } from "../html.ts";
import { setDragData } from "../ux/drag-drop.ts";

export interface Entry {
  id: string;
  uuid: string;
  name: string;
  img?: string | null;
  folder?: string;
  controls?: Markup | false;
}

export const searchBox = (query: string) =>
  html`<search>
    <input type="search" name="search" value="${query}" aria-label="Search" placeholder="Search" />
  </search>`;

export const entryId = (target: EventTarget | null) => closest(target, "[data-entry-id]")?.dataset.entryId ?? "";

/** Rows with the same folder name go under one heading, ahead of those with none. */
export function inFolders(rows: { folder?: string; markup: Markup }[]): Markup {
  const inside = (name?: string) => rows.filter(({ folder }) => folder === name).map(({ markup }) => markup);
  const folders = [...new Set(rows.flatMap(({ folder }) => folder ?? []))].map(
    (name) =>
      html`<li class="directory-item folder expanded">
        <header class="folder-header"><span class="folder-name">${name}</span></header>
        <ol class="subdirectory plain">
          ${inside(name)}
        </ol>
      </li>`,
  );
  return html`<ol class="directory-list plain scrollable">
    ${folders}${inside()}
  </ol>`;
}

export function entryList(entries: Entry[], documentName: string): Markup {
  const row = ({ id, uuid, name, img, controls }: Entry) => {
    const data = html`data-entry-id="${id}" data-uuid="${uuid}" data-type="${documentName}"`;
    return html`<li class="directory-item entry document ${documentName.toLowerCase()}" ${data} draggable="true">
      ${img && html`<img class="thumbnail" src="${img}" alt="" loading="lazy" draggable="false" />`}
      <a class="entry-name ellipsis" data-action="activateEntry" role="button" tabindex="0">${name}</a>
      ${controls}
    </li>`;
  };
  const sorted = entries.toSorted((a, b) => a.name.localeCompare(b.name));
  return inFolders(sorted.map((entry) => ({ folder: entry.folder, markup: row(entry) })));
}

export function filterEntries(root: HTMLElement): void {
  const query = searchQuery(root).toLowerCase();
  for (const row of root.querySelectorAll<HTMLElement>(".entry")) {
    row.hidden = !row.textContent.toLowerCase().includes(query);
  }
}

export const searchQuery = (root: HTMLElement | null) =>
  root?.querySelector<HTMLInputElement>("search input")?.value ?? "";

export function listenToEntries(root: HTMLElement): void {
  root.addEventListener("input", () => filterEntries(root));
  root.addEventListener("keydown", (event) => {
    if (event.key === "Enter") closest(event.target, ".entry-name")?.click();
  });
  root.addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event.target, "[data-uuid]")?.dataset ?? {};
    if (uuid) setDragData(event, { type, uuid });
  });
}
