import type { ItemKind, Ruleset } from "../contract/ruleset.ts";
import { keyFromName } from "../engine/core/keys.ts";
import type { ClassOf } from "../platform/data-model.ts";
import { draftItem, packItems } from "../platform/documents.ts";
import type { ItemModel } from "./item.ts";

/** Where a ruleset keeps one type of item. */
export type Shelf = Omit<ItemKind, "model">;

/** What a ruleset ships of one kind of item, in the order of its pack or its entries. */
export async function shippedItems({ type, pack, entries = [], system: marks }: Shelf): Promise<Item.Implementation[]> {
  const inline = entries.map(({ system, ...entry }) =>
    draftItem({ ...entry, type, system: { key: keyFromName(entry.name), source: "author", ...system, ...marks } }),
  );
  return [...(await packItems(pack)).toSorted((a, b) => a.sort - b.sort), ...inline];
}

/** The ruleset's kind of item whose model is this class, or is built on it. */
export function itemKindOf(ruleset: Ruleset, modelClass: ClassOf<ItemModel>): ItemKind & { name: string } {
  const fits = ({ model }: ItemKind) => model === (modelClass as object) || model.prototype instanceof modelClass;
  const [name, kind] = Object.entries(ruleset.items).find(([, each]) => fits(each)) ?? [];
  if (!name || !kind) throw new Error(`The ruleset "${ruleset.id}" has no item of the class ${modelClass.name}.`);
  return { ...kind, name };
}
