import { add } from "../engine/core/changes.ts";
import type { OwedStep } from "../models/card.ts";
import { WeaponModel } from "../models/equipment.ts";
import { historyOf } from "../models/history.ts";
import type { ItemModel } from "../models/item.ts";
import { findActor, requireId } from "../platform/documents.ts";
import { pendingValue } from "./history.ts";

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
export function roundSpent({ parent, actor: uuid, ammunition }: Shot): OwedStep[] {
  const [actor, id] = [ammunition ? findActor(uuid) : null, `${requireId(parent)}-round`];
  const isTheirs = !!parent.author && actor?.testUserPermission(parent.author, "OWNER");
  if (!actor || !isTheirs || !actor.items.has(ammunition) || historyOf(actor).step(id)) return [];
  return [{ actor, id, draft: { changes: [add(ROUNDS, -1, ammunition)] } }];
}
