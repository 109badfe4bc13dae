import { splitKey, subskillKey } from "../core/keys.ts";
import { withoutZeros } from "../core/parts.ts";
import type { Part } from "../core/parts.ts";
import type { Range } from "../core/problems.ts";
import { stem } from "../core/spelling.ts";
import type { Ability, Modifiers } from "./abilities.ts";
import { SKILLS } from "./skill-list.ts";
import type { SkillDefinition } from "./skill-list.ts";

/** A skill as a character holds it. */
export interface Skill extends Pick<SkillDefinition, "key" | "ability" | "untrained" | "takesSubskill"> {
  /** Display text, or blank. */
  subskill: string;
  ranks: number;
  /** Given by the story, so outside the budget and the caps. */
  grantedRanks: number;
  specialty: boolean;
}

export const RANK_RANGE: Range = { min: 0, max: 100 };
export const UNTRAINED_PENALTY = -2;

export function fullKeyOf({ key, subskill }: { key: string; subskill?: string }): string {
  return subskillKey(key, subskill);
}

/** A skill of the list as it is first held, with no ranks. */
export function unranked(
  { key, ability, untrained, takesSubskill }: Pick<Skill, "key" | "ability" | "untrained" | "takesSubskill">,
  subskill = "",
): Skill {
  return { key, ability, untrained, takesSubskill, subskill, ranks: 0, grantedRanks: 0, specialty: false };
}

export function isTrained(skill: Skill): boolean {
  return skill.ranks + skill.grantedRanks > 0;
}

export function failsUntrained(skill: Skill): boolean {
  return skill.untrained === "fails" && !isTrained(skill);
}

/** The skill held under `fullKey`, or else that skill untrained, if the character or the list knows of it. */
export function findSkill(
  held: readonly Skill[],
  fullKey: string,
  list: readonly SkillDefinition[] = SKILLS,
): Skill | undefined {
  const exact = held.find((skill) => fullKeyOf(skill) === fullKey);
  if (exact) return exact;
  const { key, subskill } = splitKey(fullKey);
  const respelt = held.find((skill) => skill.key === key && subskill && stem(skill.subskill) === stem(subskill));
  if (respelt) return respelt;
  const kin = held.find((skill) => skill.key === key) ?? list.find((skill) => skill.key === key);
  if (!kin) return undefined;
  return subskill && !kin.takesSubskill ? findSkill(held, key, list) : unranked(kin, subskill);
}

/** The skill modifier. Any roll may swap the skill's own ability for another. */
export function skillParts(skill: Skill, modifiers: Modifiers, ability: Ability = skill.ability): Part[] {
  const penalised = skill.untrained === "penalty" && !isTrained(skill);
  return [
    { key: ability, value: modifiers[ability] },
    ...withoutZeros([
      { key: "ranks", value: skill.ranks },
      { key: "grantedRanks", value: skill.grantedRanks },
      { key: "untrained", value: penalised ? UNTRAINED_PENALTY : 0 },
    ]),
  ];
}

/** The modifier of Defence, Toughness or Reactions, whether or not it is held or on the campaign's list. */
export function coreSkillParts(held: readonly Skill[], key: string, modifiers: Modifiers): Part[] {
  const skill = findSkill(held, key);
  return skill ? skillParts(skill, modifiers) : [];
}
