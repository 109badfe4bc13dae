import type { Posted } from "../checks/roll.ts";
import { MOST_MONEY } from "../engine/core/money.ts";
import { optionalInteger, requireInteger } from "../engine/core/problems.ts";
import { readOptions } from "../forms/options.ts";
import { EquipmentModel, MOST_IN_STACK } from "../items/equipment.ts";
import type { HolderModel } from "../items/holder.ts";
import { itemModel } from "../items/item.ts";
import { requireId, type Someone } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { publicName } from "../platform/tokens.ts";
import { quantityHeld } from "./deal.ts";
import { handOver, type Lot, requireHolder } from "./hand-over.ts";

interface GiveOptions {
  from?: Someone;
  to?: Someone;
  /** One of the giver's items, its id or its uuid. */
  item?: string | { id: string | null };
  /** All of it, if left out. */
  quantity?: number;
  /** In the smallest coin. */
  money?: number;
}

function lotOf(from: HolderModel, { item: given, quantity }: GiveOptions): Lot {
  const id = typeof given === "string" ? given.split(".").at(-1) : given?.id;
  const item = itemModel(from.parent.items.get(id ?? ""));
  if (!item) throw new Refusal("Trade.noSuchItem", { name: publicName(from.parent) });
  if (!(item instanceof EquipmentModel)) throw new Refusal("Trade.notGoods", { item: item.label });
  const count = quantity ?? Math.max(1, quantityHeld(from.parent, requireId(item.parent)));
  return { item, quantity: requireInteger("quantity", count, { min: 1, max: MOST_IN_STACK }) };
}

/** For macros: hands over an item, money or both, for nothing. */
export async function give(given?: GiveOptions): Posted {
  const options = readOptions(given);
  const [from, to] = [requireHolder(options.from), requireHolder(options.to)];
  const money = optionalInteger("money", options.money, { min: 1, max: MOST_MONEY });
  return handOver(from, [{ to, money, lots: "item" in options ? [lotOf(from, options)] : [] }]);
}
