import type { Warning } from "../engine/core/problems.ts";
import type { ActorModel } from "./actor.ts";

/** Beside ours, Foundry's own `dead` and `unconscious`. */
const FELLING = ["dead", "outOfAction", "unconscious"];

/** The statuses that keep an actor from acting, whether its wounds brought them or someone set them by hand. */
export function fellingStatuses({ ruleset, parent, conditions }: ActorModel): string[] {
  const felling = new Set([...(ruleset.fellingStatuses ?? []), ...FELLING]);
  return [...felling].filter((id) => parent.statuses.has(id) || conditions.includes(id));
}

export function felledWarnings(actor: ActorModel): Warning[] {
  return fellingStatuses(actor).map((id) => ({ code: "cannotAct", details: { status: id } }));
}
