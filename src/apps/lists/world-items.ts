import { updateWorldItems, withValues, type ItemData } from "../../platform/documents.ts";
import { createWithIds, derivedId } from "../../platform/ids.ts";
import type { CampaignList } from "./campaign-list.ts";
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
export function asWorldItem(data: ItemData): ItemData {
  const _id = derivedId(`${data.type}.${String(data.system?.key)}`, (id) => game.items.has(id));
  return withValues(data, { _id, ...ownership(true) });
}

/** The pack is the system's, so editing one of its entries starts from a copy in the world. */
export async function worldItemFor(list: CampaignList, key: string): Promise<Item.Implementation | undefined> {
  const entry = async () => (await list.reloaded()).entries.find((candidate) => candidate.key === key);
  await writePlan(async () => {
    const found = await entry();
    return found && !found.item ? [asWorldItem(found.data)] : [];
  }, createWithIds);
  return (await entry())?.item;
}
