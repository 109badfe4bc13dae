import { CONFIG } from "../core/config.ts";
import { deprecated } from "../core/failures.ts";
import { i18n } from "../core/i18n.ts";
import { layers } from "../core/layers.ts";
import { asData, type Data, escapeHTML } from "../utils/index.ts";
import { holderFor, type WriteOptions } from "./database.ts";
import type { Document } from "./document.ts";

function typeLabel({ documentName }: typeof Document, type?: string): string {
  return i18n.localize(CONFIG[documentName].typeLabels[type ?? ""] ?? `DOCUMENT.${documentName}`);
}

export function defaultName(documentClass: typeof Document, context: WriteOptions & { type?: string }): string {
  const taken = new Set(holderFor(documentClass.documentName, context).sources.map(({ name }) => name));
  const label = typeLabel(documentClass, context.type);
  let name = label;
  for (let count = 2; taken.has(name); count++) name = `${label} (${count})`;
  return name;
}

function typeMenu(documentClass: typeof Document, wanted: unknown, selected: unknown): string {
  const declared = documentClass.TYPES.filter((type) => type !== "base");
  const types = Array.isArray(wanted) ? declared.filter((type) => wanted.includes(type)) : declared;
  if (wanted && types.length === 0) throw new Error("The types offered must include one that is declared.");
  const choices = types.map((type) => ({ type, label: typeLabel(documentClass, type) }));
  const options = i18n.sortObjects(choices, "label").map(({ type, label }) => {
    return `<option value="${type}" ${type === selected ? "selected" : ""}>${escapeHTML(label)}</option>`;
  });
  return types.length > 0
    ? `<label class="form-group">Type <select name="type">${options.join("")}</select></label>`
    : "";
}

export async function createDialog(
  documentClass: typeof Document,
  data: Data,
  createOptions: WriteOptions,
  { types, ...dialog }: Data,
): Promise<unknown> {
  if ("types" in createOptions) deprecated("`types` in the second argument of createDialog", "the third argument");
  const title = i18n.format("DOCUMENT.Create", { type: typeLabel(documentClass) });
  const name = `<input type="text" name="name" value="${escapeHTML(data.name ?? "")}" autofocus>`;
  const content = `<label class="form-group">Name ${name}</label>${typeMenu(documentClass, types, data.type)}`;
  const answer = await layers.DialogV2.input({ window: { title }, content, ok: { label: title }, ...dialog });
  if (!answer) return null;
  const chosen = { ...data, ...asData(answer) };
  if (!String(chosen.name).trim()) {
    chosen.name = documentClass.defaultName({ ...createOptions, type: chosen.type as string | undefined });
  }
  return documentClass.create(chosen, { renderSheet: true, ...createOptions });
}

export async function deleteDialog(document: Document, dialog: Data, operation: Data): Promise<unknown> {
  const type = i18n.localize(`DOCUMENT.${document.documentName}`);
  const title = `${i18n.format("DOCUMENT.Delete", { type })}: ${document.name}`;
  const content = `<p>${escapeHTML(i18n.format("SIDEBAR.DeleteWarning", { type }))}</p>`;
  const confirmed = await layers.DialogV2.confirm({ window: { title }, content, ...dialog });
  return confirmed ? document.delete(operation) : confirmed;
}
