import type { Data } from "./documents.ts";
import { ownWrite } from "./own-writes.ts";

interface EmbeddedChanges {
  /** Each has the `_id` that it must get. */
  create?: Data[];
  update?: Data[];
  remove?: string[];
}

/** Foundry refuses to create what exists or to delete what has gone, which is no failure when another tab was first. */
async function unlessDone(write: Promise<unknown>, isDone: () => boolean): Promise<void> {
  try {
    await write;
  } catch (error) {
    if (!isDone()) throw error;
  }
}

/** Changes an actor's items or effects in a way that two tabs may both do at once. */
export async function changeEmbedded(
  actor: Actor.Implementation,
  name: "Item" | "ActiveEffect",
  { create = [], update = [], remove = [] }: EmbeddedChanges,
): Promise<void> {
  const has = (id: unknown) => (name === "Item" ? actor.items : actor.effects).has(String(id));
  await Promise.all([
    ...create.map((data) =>
      unlessDone(actor.createEmbeddedDocuments(name, [data] as never[], { ...ownWrite(), keepId: true }), () =>
        has(data._id),
      ),
    ),
    update.length &&
      unlessDone(
        actor.updateEmbeddedDocuments(name, update as never[], ownWrite()),
        () => !update.every(({ _id }) => has(_id)),
      ),
    ...remove.map((id) => unlessDone(actor.deleteEmbeddedDocuments(name, [id], ownWrite()), () => !has(id))),
  ]);
}
