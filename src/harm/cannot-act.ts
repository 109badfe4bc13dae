import { conditionsOn } from "../conditions/campaign-conditions.ts";
import type { Warning } from "../engine/core/problems.ts";
import type { HarmableModel } from "./harmable.ts";

/** Beside ours, Foundry's own `dead` and `unconscious`. */
export const DISABLING = ["dead", "outOfAction", "unconscious"];

/** The statuses that keep an actor from acting, whether its wounds brought them or someone set them by hand. */
export function disablingStatuses({ ruleset, parent, woundStatuses }: HarmableModel): string[] {
  const byCondition = conditionsOn(parent).flatMap(({ id, disables }) => (disables ? id : []));
  const disabling = new Set([...byCondition, ...ruleset.disablingStatuses, ...DISABLING]);
  return [...disabling].filter((id) => parent.statuses.has(id) || woundStatuses.includes(id));
}

export function cannotActWarnings(actor: HarmableModel): Warning[] {
  return disablingStatuses(actor).map((id) => ({ code: "cannotAct", details: { status: id } }));
}
