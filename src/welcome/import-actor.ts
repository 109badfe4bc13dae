import { openSheet, requireId } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { Queue } from "../platform/queue.ts";
import { createActorWithId, importData, importedCopy, isActorIdFree } from "../platform/world-actors.ts";

const imports = new Queue();

async function worldCopy(original: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  const copy = importedCopy(original);
  if (copy) return copy;
  if (!game.user.can("ACTOR_CREATE")) throw new Refusal("Import.notAllowed", { name: original.name });
  const id = requireId(original);
  return createActorWithId(isActorIdFree(id) ? id : foundry.utils.randomID(), importData(original));
}

/** The actor itself or, for one in a pack, the world's copy of it. */
export function inWorld(actor: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  return actor.pack ? imports.run(actor.uuid, () => worldCopy(actor)) : Promise.resolve(actor);
}

/** Opens the world's copy of a pack's actor, and imports it first if there is none. */
export async function openInWorld(original: Actor.Implementation): Promise<void> {
  const copy = await inWorld(original);
  if (!copy) return;
  if (!copy.visible) throw new Refusal("Import.notAllowed", { name: original.name });
  openSheet(copy);
}
