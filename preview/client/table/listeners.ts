import { instances } from "../applications/api/application.ts";
import { closest } from "../applications/html.ts";
import { macroIn } from "../applications/ui/hotbar.ts";
import { setDragData } from "../applications/ux/drag-drop.ts";
import { ui } from "../core/globals.ts";
import { keepsKeys } from "../core/keybindings.ts";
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

/** Escape closes every window (foundryvtt#9752) and a digit runs a hotbar slot, unless the focus keeps its keys. */
function onKeyDown({ code, target, defaultPrevented, repeat }: KeyboardEvent): void {
  const focused = closest(target, "*");
  if (defaultPrevented || repeat || (focused && keepsKeys(focused))) return;
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit) void macroIn(Number(digit) || 10)?.execute();
  if (code !== "Escape" || document.querySelector("#context-menu")) return;
  for (const app of instances.values()) if (app.hasFrame) void app.close({ closeKey: true });
}

export function listenToPage(): void {
  document.addEventListener("click", onClick);
  document.addEventListener("dragstart", onDragStart);
  document.addEventListener("keydown", onKeyDown);
}
