import { buyingPrice, sellingPrice } from "../engine/core/money.ts";
import { sum } from "../engine/core/numbers.ts";
import { DISABLING } from "../harm/cannot-act.ts";
import { harmableModel } from "../harm/harmable.ts";
import { EquipmentModel } from "../items/equipment.ts";
import { holderModel, type HolderModel } from "../items/holder.ts";
import { itemModel } from "../items/item.ts";
import { findActor } from "../platform/documents.ts";
import { tokenOf } from "../platform/tokens.ts";
import { isHidden } from "../table/secrets.ts";
import type { Deal, Share } from "./deal.ts";
import { ShopModel, StashModel } from "./stores.ts";

/** An NPC who is dead or out of action, and whom the players can see. */
export function hasFallen(actor: Actor.Implementation): boolean {
  const model = harmableModel(actor);
  const isDown = model && [...model.ruleset.disablingStatuses, ...DISABLING].some((id) => actor.statuses.has(id));
  return !!isDown && model.isRunByGM && !isHidden(tokenOf(actor));
}

function sees(user: User.Implementation, actor: Actor.Implementation): boolean {
  return actor.testUserPermission(user, "LIMITED");
}

function mayTakeFrom(user: User.Implementation, actor: Actor.Implementation): boolean {
  return (
    actor.testUserPermission(user, "OWNER") ||
    hasFallen(actor) ||
    (holderModel(actor) instanceof StashModel && sees(user, actor))
  );
}

/** What the receiver pays for one of an item. It is nothing unless one of the two is a shop. */
export function unitPrice(giver: HolderModel, receiver: HolderModel, { price }: EquipmentModel): number {
  if (giver instanceof ShopModel) return sellingPrice(price, giver.markUp);
  return receiver instanceof ShopModel ? buyingPrice(price, receiver) : 0;
}

function isFairSale(
  user: User.Implementation,
  giver: HolderModel,
  receiver: HolderModel,
  { money, goods }: Share,
): boolean {
  const [shop, customer] = giver instanceof ShopModel ? [giver, receiver] : [receiver, giver];
  const prices = goods.map(({ fromId, quantity }) => {
    const item = itemModel(giver.parent.items.get(fromId));
    return item instanceof EquipmentModel ? quantity * unitPrice(giver, receiver, item) : NaN;
  });
  return (
    shop instanceof ShopModel &&
    sees(user, shop.parent) &&
    customer.parent.testUserPermission(user, "OWNER") &&
    sum(prices) === -money
  );
}

/** Whether a user may make a deal. Others' clients ask this of its card's author before they write for them. */
export function mayDeal(user: User.Implementation, { giver, shares }: Deal): boolean {
  const from = holderModel(findActor(giver.uuid));
  return shares.every((share) => {
    const to = holderModel(findActor(share.uuid));
    const isSound =
      Number.isInteger(share.money) && share.goods.every(({ quantity }) => Number.isInteger(quantity) && quantity > 0);
    if (!from || !to || !isSound) return false;
    return user.isGM || (share.money >= 0 && mayTakeFrom(user, from.parent)) || isFairSale(user, from, to, share);
  });
}

/** The one user who records an actor's side: the card's author if they can, else the GM, else another owner. */
export function writerFor(
  actor: Actor.Implementation,
  author: User.Implementation | null,
): User.Implementation | undefined {
  return [author, game.users.activeGM, ...game.users].find(
    (user): user is User.Implementation => !!user?.active && actor.testUserPermission(user, "OWNER"),
  );
}
