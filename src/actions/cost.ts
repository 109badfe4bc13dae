import { ownerOf } from "../characters/owner.ts";
import type { Change } from "../engine/core/changes.ts";
import { usesLeft } from "../engine/core/goods.ts";
import { leftInPool, poolChange } from "../harm/pools.ts";
import { add } from "../history/changes.ts";
import { pendingValue } from "../history/steps.ts";
import type { Action } from "../items/action-fields.ts";
import { EquipmentModel, WeaponModel } from "../items/equipment.ts";
import type { ItemModel } from "../items/item.ts";
import { Refusal } from "../platform/notify.ts";
import { poolName } from "./action-wording.ts";

type Cost = Action["cost"];

/** How many of what an action costs its item has left, once this tab's writes have arrived. */
export function leftFor(item: ItemModel, { kind, pool }: Cost): number {
  const pending = (path: string) => Number(pendingValue(item.parent, `system.${path}`));
  const quantity = item instanceof EquipmentModel ? pending("quantity") : 1;
  if (kind === "pool") return leftInPool(ownerOf(item), pool);
  if (kind === "uses") return usesLeft({ max: item.charges.max, spent: pending("charges.spent") }, quantity);
  if (kind === "ammunition") return item instanceof WeaponModel && quantity ? pending("ammunition.value") : 0;
  return kind === "quantity" || !quantity ? quantity : Infinity;
}

export function requireAffordable(item: ItemModel, cost: Cost): void {
  const left = leftFor(item, cost);
  if (item.stackSize === 0) throw new Refusal("Action.noneLeft", { item: item.label });
  if (cost.kind === "none" || left >= cost.amount) return;
  throw new Refusal(`Action.TooFew.${cost.kind}`, {
    item: item.label,
    left,
    amount: cost.amount,
    pool: poolName(ownerOf(item), cost.pool),
  });
}

export function costChanges(item: ItemModel, { kind, amount, pool }: Cost): Change[] {
  if (kind === "pool") return [poolChange(ownerOf(item), pool, amount)];
  if (kind === "uses") return [add(item, "charges.spent", amount)];
  if (kind === "ammunition" && item instanceof WeaponModel) return [add(item, "ammunition.value", -amount)];
  return kind === "quantity" && item instanceof EquipmentModel ? [add(item, "quantity", -amount)] : [];
}
