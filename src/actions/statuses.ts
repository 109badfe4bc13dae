import { actorModel } from "../models/owner.ts";
import { flagsOf, requireId, update } from "../platform/documents.ts";
import { createEffects, statusData } from "../platform/effects.ts";
import { Queue } from "../platform/queue.ts";

const queue = new Queue();

/** Brings an actor's statuses in line with its wounds. One that a user switched on by hand is left alone. */
export function syncStatuses(actor: Actor.Implementation): Promise<void> {
  return queue.run(actor.uuid, async () => {
    const due = actorModel(actor)?.conditions;
    if (!due || !actor.isOwner || actor.pack) return;
    const automatic = actor.effects.filter((effect) => flagsOf(effect).automatic === true);
    const isShown = (id: string) => actor.statuses.has(id) || automatic.some((effect) => effect.statuses.has(id));
    const stale = automatic.filter((effect) => !due.some((id) => effect.statuses.has(id)));
    const missing = await Promise.all(
      due.filter((id) => !isShown(id)).map((id) => statusData(id, { automatic: true })),
    );

    // Turning one status into the next is one write, where deleting and creating would be two.
    const [outgoing, incoming] = [stale[0], missing[0]];
    if (outgoing && incoming && stale.length + missing.length === 2) {
      const { name, img, statuses, flags } = incoming;
      return update(outgoing, { name, img, statuses, flags });
    }
    if (stale.length) await actor.deleteEmbeddedDocuments("ActiveEffect", stale.map(requireId));
    if (missing.length) await createEffects(actor, missing);
  });
}
