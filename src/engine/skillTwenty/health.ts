import { conditionOf, damageAfter, healingOver } from "../core/hit-points.ts";
import type { Condition, HitPoints } from "../core/hit-points.ts";
import type { Part } from "../core/parts.ts";
import type { Modifiers } from "./abilities.ts";
import { passiveParts } from "./checks.ts";
import { DEFAULT_SETTINGS } from "./settings.ts";
import { CORE_SKILLS } from "./skill-list.ts";
import { coreSkillParts } from "./skills.ts";
import type { Skill } from "./skills.ts";
import type { Tier } from "./tiers.ts";

export interface Health extends HitPoints {
  needsSurgery: boolean;
}

export function hitPointParts(held: readonly Skill[], modifiers: Modifiers): Part[] {
  return passiveParts(coreSkillParts(held, CORE_SKILLS.hitPoints, modifiers));
}

/** Player characters are heroic. */
export function diesAtZero(tier: Tier): boolean {
  return tier === "ordinary";
}

export function conditionFor(hitPoints: HitPoints, tier: Tier): Condition {
  return conditionOf(hitPoints, diesAtZero(tier));
}

/** A lethal blow that leaves its victim Out of Action is a critical wound. */
export function woundNeedsSurgery(after: Condition, lethal: boolean): boolean {
  return lethal && after === "outOfAction";
}

export function afterHit(health: Health, tier: Tier, { amount, lethal }: { amount: number; lethal: boolean }): Health {
  const hitPoints = { max: health.max, damage: damageAfter(health.damage, amount) };
  const critical = amount > 0 && woundNeedsSurgery(conditionFor(hitPoints, tier), lethal);
  return { ...hitPoints, needsSurgery: health.needsSurgery || critical };
}

/** Rest heals from negative hit points too, but neither raises the dead nor stands in for surgery. */
export function afterRest(health: Health, tier: Tier, days: number, perDay = DEFAULT_SETTINGS.healingPerDay): Health {
  const healed = healingOver(days, perDay);
  if (conditionFor(health, tier) === "dead") return health;
  return { ...health, damage: damageAfter(health.damage, -healed) };
}
