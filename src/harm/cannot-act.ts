import type { Warning } from "../engine/core/problems.ts";
import type { HarmableModel } from "./harmable.ts";

/** Beside ours, Foundry's own `dead` and `unconscious`. */
const DISABLING = ["dead", "outOfAction", "unconscious"];

/** The statuses that keep an actor from acting, whether its wounds brought them or someone set them by hand. */
export function disablingStatuses({ ruleset, parent, woundStatuses }: HarmableModel): string[] {
  const disabling = new Set([...ruleset.disablingStatuses, ...DISABLING]);
  return [...disabling].filter((id) => parent.statuses.has(id) || woundStatuses.includes(id));
}

export function cannotActWarnings(actor: HarmableModel): Warning[] {
  return disablingStatuses(actor).map((id) => ({ code: "cannotAct", details: { status: id } }));
}
