import { isAuthorsOwn } from "../cards/pending-steps.ts";
import { add } from "../history/changes.ts";
import { historyOf } from "../history/history.ts";
import { pendingValue, type PendingStep } from "../history/steps.ts";
import { WeaponModel } from "../items/equipment.ts";
import type { ItemModel } from "../items/item.ts";
import { findActor, requireId } from "../platform/documents.ts";

const counterOf = ({ isSingleUse }: WeaponModel) => (isSingleUse ? "quantity" : "ammunition.value");

/** Undefined for an item that counts none. */
export function roundsIn(item: ItemModel): number | undefined {
  const isCounted = item instanceof WeaponModel && (item.ammunition.counted || item.isSingleUse);
  return isCounted ? Number(pendingValue(item.parent, `system.${counterOf(item)}`)) : undefined;
}

interface Shot {
  parent: ChatMessage.Implementation;
  actor: string;
  ammunition: string;
}

export const roundStepId = (message: ChatMessage.Implementation) => `${requireId(message)}-round`;

/** The round that an attack's card has yet to take from its weapon. */
export function roundSpent({ parent, actor: uuid, ammunition }: Shot): PendingStep[] {
  const [actor, id] = [ammunition ? findActor(uuid) : null, roundStepId(parent)];

  const weapon = actor?.items.get(ammunition)?.system;
  if (!actor || !isAuthorsOwn(parent, actor) || !(weapon instanceof WeaponModel) || historyOf(actor).step(id))
    return [];
  return [{ actor, id, draft: { changes: [add(weapon, counterOf(weapon), -1)] } }];
}
