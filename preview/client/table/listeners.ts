import { instances } from "../applications/api/application.ts";
import { closest } from "../applications/html.ts";
import { setDragData } from "../applications/ux/drag-drop.ts";
import { ui } from "../core/globals.ts";
import { fromUuid } from "../core/uuid.ts";

async function openLink(uuid: string): Promise<void> {
  const linked = await fromUuid(uuid);
  if (linked?.documentName === "JournalEntryPage")
    await linked.parent?.sheet?.render({ force: true, pageId: linked.id });
  else await linked?.sheet?.render({ force: true });
}

function onClick({ target }: MouseEvent): void {
  const uuid = closest(target, "a[data-link]")?.dataset.uuid;
  if (uuid) void openLink(uuid);
  const { command, formula, flavor } = closest(target, "a.inline-roll.roll")?.dataset ?? {};
  if (command) void ui.chat.processMessage(`/${command} ${formula} #${flavor}`);
}

function onDragStart(event: DragEvent): void {
  const { type, uuid } = closest(event.target, "a[data-link]")?.dataset ?? {};
  if (uuid) setDragData(event, { type, uuid });
}

/** Escape leaves a field first, and then closes the window in front. */
function onKeyDown({ key, target, defaultPrevented }: KeyboardEvent): void {
  if (key !== "Escape" || defaultPrevented || document.querySelector("#context-menu")) return;
  const field = closest(target, "input, select, textarea, [contenteditable=true]");
  field?.blur();
  if (field) return;
  const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
  void windows.sort((a, b) => (b.position.zIndex ?? 0) - (a.position.zIndex ?? 0))[0]?.close({ closeKey: true });
}

export function listenToPage(): void {
  document.addEventListener("click", onClick);
  document.addEventListener("dragstart", onDragStart);
  document.addEventListener("keydown", onKeyDown);
}
