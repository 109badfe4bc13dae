import { packItems } from "../platform/documents.ts";
import { itemModel, type ItemModel } from "./item.ts";

/** A pack's items of one class and the world's. One of the world's takes the place of the pack's with the same key. */
export async function offeredItems<Model extends ItemModel>(
  pack: string,
  modelClass: abstract new (...args: never[]) => Model,
): Promise<Model[]> {
  return withWorldItems(await packItems(pack), (model): model is Model => model instanceof modelClass);
}

export function withWorldItems<Model extends ItemModel>(
  shipped: readonly Item.Implementation[],
  fits: (model: ItemModel | undefined) => model is Model,
): Model[] {
  const models = [...shipped, ...game.items.filter(({ visible }) => visible)].map(itemModel).filter(fits);
  const byKey = new Map(models.map((model) => [model.key, model]));
  return [...byKey.values()].sort((a, b) => a.label.localeCompare(b.label));
}
