import { rulesetOf } from "../contract/registry.ts";
import { itemModel } from "../items/item.ts";
import { type ItemData, updateWorldItems, withValues } from "../platform/documents.ts";
import { createWithIds, derivedId } from "../platform/ids.ts";
import { writePlan } from "./write-plan.ts";

/** Players are offered only the items of the world that they may see. */
function ownership(isShown: boolean) {
  const { OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return { "ownership.default": isShown ? OBSERVER : NONE };
}

export function isSecret({ ownership }: Item.Implementation): boolean {
  return ownership.default === CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
}

export function showToPlayers(item: Item.Implementation, isShown: boolean): Promise<void> {
  return updateWorldItems([{ _id: item.id, ...ownership(isShown) }]);
}

/** An entry as an item of the world, which players can add as they could the pack's. */
export function asWorldItem(data: ItemData, isShown = true): ItemData {
  const _id = derivedId(`${data.type}.${String(data.system?.key)}`, (id) => game.items.has(id));
  return withValues(data, { _id, ...ownership(isShown) });
}

/** The world's item for an entry at this moment, which may be newer than a list that was read before. */
export function worldTwin({ type, system }: ItemData): Item.Implementation | undefined {
  return game.items.find(
    (item) =>
      item.type === type && rulesetOf(item) === rulesetOf({ type, system }) && itemModel(item)?.key === system?.key,
  );
}

/** The pack is the system's, so editing one of its entries starts from a copy in the world. */
export async function worldItemFor(data: ItemData): Promise<Item.Implementation | undefined> {
  await writePlan(() => (worldTwin(data) ? [] : [asWorldItem(data)]), createWithIds);
  return worldTwin(data);
}
