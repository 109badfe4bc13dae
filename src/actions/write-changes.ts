import { valueAfter, type Change } from "../engine/core/changes.ts";
import type { Edit } from "../models/actor.ts";
import { ITEMS } from "../models/ledger.ts";
import { createItems, storedValue, update, updateItems, type Data, type ItemData } from "../platform/documents.ts";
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

async function exchangeItems(actor: Actor.Implementation, change: Change & { kind: "list" }): Promise<void> {
  const lost = (change.removed as ItemData[]).map(({ _id }) => String(_id)).filter((id) => actor.items.has(id));
  if (lost.length) await actor.deleteEmbeddedDocuments("Item", lost);
  if (change.added.length) await createItems(actor, structuredClone(change.added) as ItemData[], { keepId: true });
}

/** Writes the changes, the actor's own in one update with `record`. Those of an item that has gone are passed over. */
export async function writeChanges(
  actor: Actor.Implementation,
  changes: readonly Change[],
  record: Data,
): Promise<void> {
  const own: Data = { ...record };
  const items = new Map<string, Data>();
  for (const change of changes) {
    if (change.kind === "list" && change.path === ITEMS) {
      await exchangeItems(actor, change);
      continue;
    }
    const document = change.item ? actor.items.get(change.item) : actor;
    if (!document) continue;
    const data = change.item ? (items.get(change.item) ?? { _id: change.item }) : own;
    data[change.path] = valueAfter(
      change.path in data ? data[change.path] : storedValue(document, change.path),
      change,
    );
    if (change.item) items.set(change.item, data);
  }
  await writeEdit(actor, { actor: own, items: [...items.values()] });
}
