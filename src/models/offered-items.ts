import { packItems } from "../platform/documents.ts";
import { itemModel, type ItemModel } from "./item.ts";

/** A pack's items of one class and the world's. One of the world's takes the place of the pack's with the same key. */
export async function offeredItems<Model extends ItemModel>(
  pack: string,
  modelClass: abstract new (...args: never[]) => Model,
): Promise<Model[]> {
  const items = [...(await packItems(pack)), ...game.items.filter(({ visible }) => visible)];
  const models = items.map(itemModel).filter((model): model is Model => model instanceof modelClass);
  const byKey = new Map(models.map((model) => [model.key, model]));
  return [...byKey.values()].sort((a, b) => a.label.localeCompare(b.label));
}
