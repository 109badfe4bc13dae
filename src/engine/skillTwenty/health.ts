import type { ChangeRule } from "../core/changes.ts";
import { abilityModifier } from "../core/d20.ts";
import { healthOf, damageAfterBlow, maximumHitPoints, type Blow, type Health } from "../core/hit-points.ts";
import type { Part } from "../core/parts.ts";
import type { Modifiers } from "./abilities.ts";
import { passiveParts } from "./checks.ts";
import { CORE_SKILLS } from "./skill-list.ts";
import { coreSkillParts, type Skill } from "./skills.ts";
import type { Tier } from "./tiers.ts";

export function hitPointParts(held: readonly Skill[], modifiers: Modifiers): Part[] {
  return passiveParts(coreSkillParts(held, CORE_SKILLS.hitPoints, modifiers));
}

/** Player characters are heroic. */
export function diesAtZero(tier: Tier): boolean {
  return tier === "ordinary";
}

/** A lethal blow that leaves its victim Out of Action is a critical wound. */
export function woundNeedsSurgery(after: Health, lethal: boolean): boolean {
  return lethal && after === "outOfAction";
}

/** `bought` and `effective` are the score of Toughness's ability at the time, without and with effects. */
type CriticalBlow = Blow & { lethal: boolean; bought: number; effective: number };

/** A blow that may be a critical wound. Undoing an earlier change of the ability moves the maximum that it met. */
export const criticalBlowRule: ChangeRule<[damage: number, criticalWounds: number, score: number], CriticalBlow> = {
  name: "criticalBlow",
  run([before, criticalWounds, score], { lethal, bought, effective, ...blow }) {
    const max = maximumHitPoints(blow.max + abilityModifier(effective + score - bought) - abilityModifier(effective));
    const damage = damageAfterBlow(before, { ...blow, max });
    const isCritical = blow.amount > 0 && woundNeedsSurgery(healthOf({ max, damage }, blow.diesAtZero), lethal);
    return [damage, criticalWounds + Number(isCritical)];
  },
};
