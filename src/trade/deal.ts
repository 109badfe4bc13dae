import type { Source } from "../contract/harm.ts";
import { byRule, HELD, type Change, type Json } from "../engine/core/changes.ts";
import { deliveryRule, paymentRule } from "../engine/core/goods.ts";
import { MOST_MONEY } from "../engine/core/money.ts";
import { sum } from "../engine/core/numbers.ts";
import { historyOf } from "../history/history.ts";
import { MOST_IN_STACK } from "../items/equipment.ts";
import { sourceOf, type ItemData } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { moneyText } from "../table/currency.ts";

export interface Goods {
  /** The item's id with the giver, and with the receiver. */
  fromId: string;
  toId: string;
  quantity: number;
  /** The item as the giver had it, and as the receiver gets it. */
  before: ItemData;
  after: ItemData;
}

/** What one receiver gets. Money below 0 is what they pay. */
export interface Share extends Source {
  money: number;
  goods: Goods[];
}

export interface Deal {
  giver: Source;
  shares: Share[];
}

/** One actor's side of a deal. The amounts of all sides add up to nothing. */
export interface Side extends Source {
  money: number;
  /** `spent` is the change to the uses spent of a stack that was held and still is. */
  goods: { id: string; quantity: number; spent: number; data: ItemData }[];
}

/** The spent uses that leave with a part of a stack. A whole stack takes its count along. */
function spentLeaving({ quantity, before, after }: Goods): number {
  const isPart = quantity < Number(before.system?.quantity);
  return isPart ? Number(foundry.utils.getProperty(after, "system.charges.spent")) || 0 : 0;
}

/** The giver's side comes first. */
export function sidesOf({ giver, shares }: Deal): Side[] {
  const given = shares
    .flatMap(({ goods }) => goods)
    .map((each) => ({ id: each.fromId, quantity: -each.quantity, spent: -spentLeaving(each), data: each.before }));
  const received = shares.map((share) => ({
    ...share,
    goods: share.goods.map(({ toId, quantity, after }) => ({ id: toId, quantity, spent: 0, data: after })),
  }));
  return [{ ...giver, money: -sum(shares.map(({ money }) => money)), goods: given }, ...received];
}

export function reversed(side: Side): Side {
  const goods = side.goods.map((each) => ({ ...each, quantity: -each.quantity, spent: -each.spent }));
  return { ...side, money: -side.money, goods };
}

const PURSE = { path: "system.purse" };

export function changesOfSide({ money, goods }: Side, actor: Actor.Implementation): Change[] {
  const deliveries = goods.map(({ id: item, quantity, data }) => {
    const change = byRule(
      deliveryRule,
      [
        { path: "system.quantity", item },
        { path: HELD, item },
      ],
      quantity,
    );
    const held = actor.items.get(item);
    return { ...change, itemData: (held ? sourceOf(held) : data) as Json };
  });
  const uses = goods.flatMap(({ id: item, spent: amount }): Change[] =>
    amount ? [{ kind: "add", path: "system.charges.spent", item, amount }] : [],
  );
  return [...(money ? [byRule(paymentRule, [PURSE], money)] : []), ...deliveries, ...uses];
}

export function quantityHeld(actor: Actor.Implementation, item: string): number {
  const history = historyOf(actor);
  return history.valueAt({ path: HELD, item }) ? Number(history.valueAt({ path: "system.quantity", item })) : 0;
}

export function moneyHeld(actor: Actor.Implementation): number {
  return Number(historyOf(actor).valueAt(PURSE));
}

/** Refuses a side that its actor cannot meet, or has no room for. */
export function requireMeans({ name, money, goods }: Side, actor: Actor.Implementation): void {
  const purse = moneyHeld(actor);
  if (purse + money < 0)
    throw new Refusal("Trade.tooLittleMoney", { name, needed: moneyText(-money), held: moneyText(purse) });
  if (purse + money > MOST_MONEY) throw new Refusal("Trade.noRoom", { name });
  for (const { id, quantity, data } of goods) {
    const held = quantityHeld(actor, id);
    if (held + quantity < 0) throw new Refusal("Trade.tooFew", { name, item: data.name, needed: -quantity, held });
    if (held + quantity > MOST_IN_STACK) throw new Refusal("Trade.noRoom", { name });
  }
}
