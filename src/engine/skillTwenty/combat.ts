import { subskillKey } from "../core/keys.ts";
import { withoutZeros } from "../core/parts.ts";
import type { Part } from "../core/parts.ts";
import type { Range } from "../core/problems.ts";
import { stem } from "../core/spelling.ts";
import type { Modifiers } from "./abilities.ts";
import { passiveParts } from "./checks.ts";
import { CORE_SKILLS, SKILLS } from "./skill-list.ts";
import type { SkillDefinition } from "./skill-list.ts";
import { coreSkillParts, findSkill, isTrained, unranked } from "./skills.ts";
import type { Skill } from "./skills.ts";

export const WEAPON_CLASSES = ["primitive", "firearm", "laser", "energy"] as const;
export type WeaponClass = (typeof WEAPON_CLASSES)[number];

export const REACHES = ["melee", "ranged"] as const;
export type Reach = (typeof REACHES)[number];

export const ARMOUR_RANGE: Range = { min: -100, max: 100 };

export interface Weapon {
  skill: string;
  subskill: string;
  damage: string;
  weaponClass: WeaponClass;
  reach: Reach;
  thrown: boolean;
  lethal: boolean;
}

export interface Armour {
  name: string;
  defence: Record<WeaponClass, number>;
  equipped: boolean;
}

/** House rule: the text has the skill but gives it no damage. */
export const UNARMED: Readonly<Weapon> = {
  skill: "unarmedCombat",
  subskill: "",
  damage: "1d3",
  weaponClass: "primitive",
  reach: "melee",
  thrown: false,
  lethal: false,
};

type Wielded = Pick<Weapon, "skill" | "subskill"> & { weaponClass?: WeaponClass; label?: string };

/** Whether a subskill covers a weapon: as its own subskill however that is typed, as its name, or as its class. */
export function trains({ key, subskill = "" }: { key: string; subskill?: string }, weapon: Wielded): boolean {
  if (key !== weapon.skill) return false;
  const names = [weapon.subskill, ...[weapon.label, weapon.weaponClass].flatMap((name) => name ?? [])];
  return names.some((name) => stem(name) === stem(subskill));
}

/** A subskill of the user's own that has ranks, held by someone who is untrained in this weapon of the same skill. */
export function straySubskill(weapon: Wielded, held: readonly (Skill & SkillDefinition)[]): string | undefined {
  const kin = held.filter((skill) => skill.key === weapon.skill && skill.subskill && isTrained(skill));
  if (kin.some((skill) => trains(skill, weapon))) return undefined;
  return kin.find(({ subskill, suggestions }) => !suggestions.some((usual) => stem(usual) === stem(subskill)))
    ?.subskill;
}

/** The skill that attacks with a weapon. One that nobody has heard of is untrained, on Str or Dex by its reach. */
export function weaponSkill(
  weapon: Wielded & Pick<Weapon, "reach">,
  held: readonly Skill[],
  list: readonly SkillDefinition[] = SKILLS,
): Skill {
  const ability = weapon.reach === "melee" ? "str" : "dex";
  const ranksIn = ({ ranks, grantedRanks }: Skill) => ranks + grantedRanks;
  const [best] = held
    .filter((skill) => isTrained(skill) && trains(skill, weapon))
    .sort((a, b) => ranksIn(b) - ranksIn(a));
  return (
    best ??
    findSkill(held, subskillKey(weapon.skill, weapon.subskill), list) ??
    unranked({ key: weapon.skill, ability, untrained: "penalty", takesSubskill: true }, weapon.subskill)
  );
}

/** What is added to the weapon's own dice. */
export function damageParts({ reach, thrown }: Pick<Weapon, "reach" | "thrown">, modifiers: Modifiers): Part[] {
  return withoutZeros([{ key: "str", value: reach === "melee" || thrown ? modifiers.str : 0 }]);
}

/** Suits do not add up: the one worn that is best against this class of weapon counts. */
export function armourParts(armours: readonly Armour[], against: WeaponClass): Part[] {
  const worn = armours
    .filter((armour) => armour.equipped)
    .map(({ name, defence }) => ({ key: "armour", name, value: defence[against] }));
  return withoutZeros(worn.sort((a, b) => b.value - a.value).slice(0, 1));
}

/** The Defence score before armour. An attack's DC is this and `armourParts`. */
export function defenceParts(held: readonly Skill[], modifiers: Modifiers): Part[] {
  return passiveParts(coreSkillParts(held, CORE_SKILLS.defence, modifiers));
}

export function initiativeParts(held: readonly Skill[], modifiers: Modifiers): Part[] {
  return coreSkillParts(held, CORE_SKILLS.initiative, modifiers);
}
