import { itemModel } from "../models/item.ts";
import { update } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";

export async function saveField(
  document: Actor.Implementation | Item.Implementation,
  path: string,
  value: unknown,
): Promise<void> {
  if (path === "name" && !value) throw new Refusal("Input.blankText", { field: t("Sheet.name") });
  const model = itemModel(document);
  await update(document, model?.updateFor(path, value) ?? { [path]: value });
}
