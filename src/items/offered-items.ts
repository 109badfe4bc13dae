import type { Ruleset } from "../contract/ruleset.ts";
import type { ClassOf } from "../platform/data-model.ts";
import { compareText } from "../platform/text.ts";
import { isTakenOff } from "./equipment-list.ts";
import { itemModel, type ItemModel } from "./item.ts";
import { itemKindOf, shippedItems } from "./kinds.ts";

/** A ruleset's items of one class and the world's. One of the world's takes the place of a shipped one with its key. */
export async function offeredItems<Model extends ItemModel>(
  ruleset: Ruleset,
  modelClass: ClassOf<Model>,
): Promise<Model[]> {
  const shipped = await shippedItems(itemKindOf(ruleset, modelClass));
  return withWorldItems(shipped, (model): model is Model => model instanceof modelClass);
}

export function withWorldItems<Model extends ItemModel>(
  shipped: readonly Item.Implementation[],
  fits: (model: ItemModel | undefined) => model is Model,
): Model[] {
  const modelsOf = (items: readonly Item.Implementation[]) => items.map(itemModel).filter(fits);
  const own = modelsOf(game.items.filter(({ visible }) => visible));
  const replaced = new Set(own.map(({ key }) => key));
  // A duplicated item keeps its key, so the world's own are told apart by their names too.
  const distinct = new Map(own.map((model) => [`${model.key} ${model.label}`, model]));
  return [...modelsOf(shipped).filter(({ key }) => !replaced.has(key)), ...distinct.values()]
    .filter(({ parent, key }) => !isTakenOff(parent, key))
    .sort((a, b) => compareText(a.label, b.label));
}
