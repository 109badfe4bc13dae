import type { Condition } from "../core/hit-points.ts";
import type { Part } from "../core/parts.ts";
import type { Modifiers } from "./abilities.ts";
import { passiveParts } from "./checks.ts";
import { CORE_SKILLS } from "./skill-list.ts";
import { coreSkillParts } from "./skills.ts";
import type { Skill } from "./skills.ts";
import type { Tier } from "./tiers.ts";

export function hitPointParts(held: readonly Skill[], modifiers: Modifiers): Part[] {
  return passiveParts(coreSkillParts(held, CORE_SKILLS.hitPoints, modifiers));
}

/** Player characters are heroic. */
export function diesAtZero(tier: Tier): boolean {
  return tier === "ordinary";
}

/** A lethal blow that leaves its victim Out of Action is a critical wound. */
export function woundNeedsSurgery(after: Condition, lethal: boolean): boolean {
  return lethal && after === "outOfAction";
}
