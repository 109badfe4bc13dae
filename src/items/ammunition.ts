import { add } from "../history/changes.ts";
import { historyOf } from "../history/history.ts";
import { type PendingStep, pendingValue } from "../history/steps.ts";
import { findActor, requireId } from "../platform/documents.ts";
import { WeaponModel } from "./equipment.ts";
import type { ItemModel } from "./item.ts";

const ROUNDS = "system.ammunition.value";

/** Undefined for an item that counts none. */
export function roundsIn(item: ItemModel): number | undefined {
  return item instanceof WeaponModel && item.ammunition.counted ? Number(pendingValue(item.parent, ROUNDS)) : undefined;
}

interface Shot {
  parent: ChatMessage.Implementation;
  actor: string;
  ammunition: string;
}

/** The round that an attack's card has yet to take from its weapon. */
export function roundSpent({ parent, actor: uuid, ammunition }: Shot): PendingStep[] {
  const [actor, id] = [ammunition ? findActor(uuid) : null, `${requireId(parent)}-round`];
  const isTheirs = !!parent.author && actor?.testUserPermission(parent.author, "OWNER");
  const weapon = actor?.items.get(ammunition)?.system;
  if (!actor || !isTheirs || !(weapon instanceof WeaponModel) || historyOf(actor).step(id)) return [];
  return [{ actor, id, draft: { changes: [add(weapon, "ammunition.value", -1)] } }];
}
