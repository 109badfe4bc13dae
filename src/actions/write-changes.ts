import type { Edit } from "../models/actor.ts";
import { createItems, update, updateItems } from "../platform/documents.ts";
import { Queue } from "../platform/queue.ts";

/** Whatever reads an actor and then writes to it waits its turn here, by the actor's uuid. */
export const actorWrites = new Queue();

export async function writeEdit(
  actor: Actor.Implementation,
  { actor: own, items = [], newItems = [] }: Edit,
): Promise<void> {
  if (newItems.length) await createItems(actor, newItems);
  await updateItems(actor, items);
  if (own) await update(actor, own);
}
