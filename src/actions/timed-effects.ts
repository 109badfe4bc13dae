import { update } from "../platform/documents.ts";
import { hasRunOut } from "../platform/durations.ts";
import { Queue } from "../platform/queue.ts";

const queue = new Queue();

/** Switches off the effects whose time is up, which V13 would let run on. */
export function endTimedEffects(actors: readonly (Actor.Implementation | null)[]): Promise<void> {
  return queue.run("", async () => {
    const due = new Set(actors.flatMap((actor) => actor?.appliedEffects.filter(hasRunOut) ?? []));
    await Promise.all(Array.from(due, (effect) => update(effect, { disabled: true })));
  });
}
