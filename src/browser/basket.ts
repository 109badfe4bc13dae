import { sum } from "../engine/core/numbers.ts";
import { record } from "../history/steps.ts";
import { addItem } from "../items/add-item.ts";
import { EquipmentModel } from "../items/equipment.ts";
import type { HolderModel } from "../items/holder.ts";
import { itemModel } from "../items/item.ts";
import { copyOf, draftItem, withSystem } from "../platform/documents.ts";
import { attempt, inform, Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { moneyText } from "../table/currency.ts";
import { changesOfSide, requireMeans } from "../trade/deal.ts";
import { goodsFor, requireHolder, type Lot } from "../trade/hand-over.ts";
import { inWorld } from "../welcome/import-actor.ts";
import { isActorEntry, type Entry } from "./entries.ts";

/** An entry that the user has ticked. */
export interface Picked {
  entry: Entry;
  quantity: number;
}

async function loaded({ entry }: Picked): Promise<Item.Implementation | Actor.Implementation> {
  const document = await entry.load();
  if (!document) throw new Refusal("Browser.gone", { name: entry.name });
  return document;
}

function inQuantity(item: Item.Implementation, quantity: number): Item.Implementation {
  return itemModel(item) instanceof EquipmentModel ? draftItem(withSystem(copyOf(item), { quantity })) : item;
}

/** Gives a copy of each item for nothing, and imports each actor. One that is refused does not stop the others. */
export async function addPicks(holder: HolderModel | undefined, picks: readonly Picked[]): Promise<void> {
  if (!holder && picks.some(({ entry }) => !isActorEntry(entry))) throw new Refusal("Browser.nobody");
  for (const pick of picks) {
    await attempt(async () => {
      const document = await loaded(pick);
      await (document instanceof Actor
        ? inWorld(document)
        : addItem(requireHolder(holder?.parent), inQuantity(document, pick.quantity)));
    });
  }
}

export function costOf(picks: readonly Picked[]): number {
  return sum(picks.map(({ entry, quantity }) => entry.price * quantity));
}

/** Pays the list price and gives the goods, all or nothing, as one entry in the ledger. As in a shop, a refund is the GM's. */
export async function buyPicks({ parent }: HolderModel, picks: readonly Picked[]): Promise<void> {
  const lots: Lot[] = [];
  for (const pick of picks) {
    const document = await loaded(pick);
    const item = document instanceof Item ? itemModel(inQuantity(document, pick.quantity)) : undefined;
    if (!(item instanceof EquipmentModel)) throw new Refusal("Trade.notGoods", { item: pick.entry.name });
    lots.push({ item, quantity: pick.quantity });
  }
  const buyer = requireHolder(parent);
  const price = sum(lots.map(({ item, quantity }) => item.price * quantity));
  const goods = lots
    .map((lot) => goodsFor(buyer, lot))
    .map(({ toId, quantity, after }) => ({ id: toId, quantity, spent: 0, data: after }));
  const side = { uuid: parent.uuid, name: parent.name, money: -price, goods };
  requireMeans(side, parent);
  const names = lots
    .map(({ item, quantity }) => (quantity > 1 ? `${quantity} × ${item.label}` : item.label))
    .join(", ");
  const details = { names, price: moneyText(price) };
  await record(parent, { code: "boughtGoods", details, gmOnly: true, changes: changesOfSide(side, parent) });
  inform(t("Ledger.boughtGoods", details));
}
