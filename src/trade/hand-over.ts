import { cardModel } from "../cards/card.ts";
import type { Posted } from "../checks/roll.ts";
import type { Source } from "../contract/harm.ts";
import { sum } from "../engine/core/numbers.ts";
import { requireFit } from "../items/add-item.ts";
import { EquipmentModel, WeaponModel } from "../items/equipment.ts";
import { holderModel, type HolderModel } from "../items/holder.ts";
import { isSameItem } from "../items/same-item.ts";
import {
  draftItem,
  findActor,
  requireId,
  sourceOf,
  uuidOf,
  withValues,
  type ItemData,
  type Someone,
} from "../platform/documents.ts";
import { currentVisibility, postCard, type Visibility } from "../platform/messages.ts";
import { Refusal } from "../platform/notify.ts";
import { Queue } from "../platform/queue.ts";
import { t } from "../platform/text.ts";
import { publicName, tokenOf } from "../platform/tokens.ts";
import { isHidden } from "../table/secrets.ts";
import { requireMeans, sidesOf, type Deal, type Goods } from "./deal.ts";
import { hasFallen, mayDeal, unitPrice } from "./permission.ts";
import { requireWritable, settled } from "./settle.ts";
import { ShopModel, StashModel, StoreModel } from "./stores.ts";
import { TradeCard, type TRADE_KINDS } from "./trade-card.ts";

export interface Lot {
  item: EquipmentModel;
  quantity: number;
}

/** What one receiver is to get. */
export interface Order {
  to: HolderModel;
  lots?: Lot[];
  money?: number;
}

export function requireHolder(someone: Someone): HolderModel {
  const holder = holderModel(findActor(uuidOf(someone)));
  if (!holder) throw new Refusal("Trade.nobody");
  if (holder.parent.pack) throw new Refusal("Trade.inPack", { name: holder.parent.name });
  return holder;
}

/** Rounds and spent uses would be lost in a stack. */
function stacksWith(held: EquipmentModel, item: ItemData): boolean {
  const rounds = (data: ItemData) => foundry.utils.getProperty(data, "system.ammunition.value");
  return (
    !held.charges.spent && rounds(sourceOf(held.parent)) === rounds(item) && isSameItem(held.parent, draftItem(item))
  );
}

export function goodsFor(to: HolderModel, { item, quantity }: Lot): Goods {
  if (item.natural) throw new Refusal("Trade.notGoods", { item: item.label });
  requireFit(to, item);
  const before = sourceOf(item.parent);
  const { max, spent } = item.charges;
  const after = withValues(before, {
    // The giver keeps the used ones, as far as they keep any.
    "system.charges.spent": Math.max(0, spent - max * (item.quantity - quantity)),
    "system.equipped": item instanceof WeaponModel && !(to instanceof StoreModel),
    "system.favourite": false,
    sort: Math.max(0, ...to.parent.items.map(({ sort }) => sort)) + CONST.SORT_INTEGER_DENSITY,
  });
  const stack = to.itemsOf(EquipmentModel).find((held) => stacksWith(held, after));
  return {
    fromId: requireId(item.parent),
    toId: stack?.parent.id ?? foundry.utils.randomID(),
    quantity,
    before,
    after,
  };
}

function sourceFor({ parent }: HolderModel): Source {
  return { uuid: parent.uuid, name: publicName(parent) };
}

/** The deal that these orders make, or the reason why it cannot be made. In a sale the receiver pays for the goods. */
export function dealFor(from: HolderModel, orders: readonly Order[], isSale = false): Deal {
  const shares = orders.map(({ to, lots = [], money = 0 }) => {
    if (to.parent === from.parent) throw new Refusal("Trade.self");
    const price = isSale ? sum(lots.map(({ item, quantity }) => quantity * unitPrice(from, to, item))) : 0;
    return { ...sourceFor(to), money: money - price, goods: lots.map((lot) => goodsFor(to, lot)) };
  });
  const deal = { giver: sourceFor(from), shares: shares.filter(({ money, goods }) => money || goods.length) };
  if (!deal.shares.length) throw new Refusal("Trade.nothing");
  if (!mayDeal(game.user, deal)) throw new Refusal("Trade.notYours", { name: deal.giver.name });
  for (const side of sidesOf(deal)) requireMeans(side, requireWritable(side));
  return deal;
}

function kindOf(from: HolderModel, isSale: boolean): (typeof TRADE_KINDS)[number] {
  if (isSale) return from instanceof ShopModel ? "buy" : "sell";
  return from instanceof StashModel || hasFallen(from.parent) ? "take" : "give";
}

/** What passes among the GM's own actors, or to or from a hidden token, is the GM's business. */
function visibilityFor(actors: Actor.Implementation[]): Visibility {
  const isOpen =
    actors.some(({ hasPlayerOwner }) => hasPlayerOwner) && !actors.some((actor) => isHidden(tokenOf(actor)));
  const usual = currentVisibility();
  return isOpen && usual === "public" ? usual : "gm";
}

/** Moves goods and money, and resolves to the card once they have arrived. */
export function handOver(from: HolderModel, orders: readonly Order[], isSale = false): Posted {
  // One user's trades take turns, so that each finds the stacks that the one before has made.
  return trades.run("trade", async () => {
    const current = ({ parent }: HolderModel) => requireHolder(parent);
    const deal = dealFor(
      current(from),
      orders.map((order) => ({ ...order, to: current(order.to) })),
      isSale,
    );
    const kind = kindOf(from, isSale);
    const card = { type: "trade", system: { ...deal, kind }, title: t(`Trade.Kind.${kind}`), alias: game.user.name };
    const message = await postCard<TradeCard>(
      card,
      visibilityFor([from, ...orders.map(({ to }) => to)].map(({ parent }) => parent)),
    );
    if (!message) return null;
    await settled(message);
    const posted = cardModel(message);
    if (posted instanceof TradeCard && posted.state === "turnedBack") throw new Refusal("Trade.fellThrough");
    return message;
  });
}

const trades = new Queue();
