import { flagsOf, requireId } from "../platform/documents.ts";
import { statusData } from "../platform/effects.ts";
import { changeEmbedded } from "../platform/embedded.ts";
import { recordedModel } from "./recorded.ts";

/** The same on every client, so that two tabs cannot both create it. Ids have 16 letters or digits. */
function effectId(status: string): string {
  return `sw${status.replace(/[^a-z\d]/gi, "")}`.padEnd(16, "0").slice(0, 16);
}

/** Brings an actor's statuses in line with its wounds. One that a user switched on by hand is left alone. */
export async function syncStatuses(actor: Actor.Implementation): Promise<void> {
  const due = recordedModel(actor)?.woundStatuses;
  if (!due || actor.pack) return;
  const automatic = actor.effects.filter((effect) => flagsOf(effect).automatic === true);
  const isShown = (id: string) =>
    actor.statuses.has(id) || actor.effects.has(effectId(id)) || automatic.some((effect) => effect.statuses.has(id));
  const missing = due.filter((id) => !isShown(id));
  await changeEmbedded(actor, "ActiveEffect", {
    create: await Promise.all(
      missing.map(async (id) => ({ ...(await statusData(id, { automatic: true })), _id: effectId(id) })),
    ),
    remove: automatic.filter((effect) => !due.some((id) => effect.statuses.has(id))).map(requireId),
  });
}
