import { abilityModifier } from "../core/d20.ts";
import type { Difficulty } from "../core/mechanic.ts";
import { sum } from "../core/numbers.ts";
import { withoutZeros } from "../core/parts.ts";
import type { Budget } from "../core/creation.ts";
import type { Part } from "../core/parts.ts";
import type { Range, Warning } from "../core/problems.ts";
import { abilityPart } from "./abilities.ts";
import type { Ability } from "./abilities.ts";
import { penaltyParts } from "./armour.ts";
import { bonusParts } from "./bonuses.ts";
import type { Character, Skill } from "./character.ts";

export const DIFFICULTIES: readonly Difficulty[] = [
  { key: "simple", target: 5 },
  { key: "ordinary", target: 10 },
  { key: "average", target: 15 },
  { key: "hard", target: 20 },
  { key: "difficult", target: 25 },
  { key: "impossible", target: 30 },
];

export const POINT_RANGE: Range = { min: 0, max: 99 };

const SKILL_CAP = 5;
const SKILL_POINT_MULTIPLIER = 6;

/** The modifier of a skill check. Swapping the ability leaves the skill in the groups that it was in. */
export function skillParts(character: Character, skill: Skill, ability: Ability = skill.ability): Part[] {
  return withoutZeros([
    { key: "points", value: skill.points },
    abilityPart(character.scores, ability),
    ...bonusParts(character, { statistic: "skill", skill }),
    ...(skill.armourPenalty ? penaltyParts(character.armour) : []),
  ]);
}

/** The most points that one skill may hold. */
export function skillCap({ extras }: Character): number {
  return SKILL_CAP + extras.skillCap;
}

export function skillBudget({ background, scores, skills, extras }: Character): Budget {
  const starting = SKILL_POINT_MULTIPLIER * ((background?.skillPoints ?? 0) + abilityModifier(scores.int));
  return { spent: sum(skills.map(({ points }) => points)), total: Math.max(0, starting) + extras.skillPoints };
}

export function mayLearn({ background }: Character, skill: Skill): boolean {
  return !skill.background || skill.background === background?.key;
}

export function lacksTraining(skill: Skill): boolean {
  return skill.trainedOnly && skill.points < 1;
}

function backgroundWarnings(character: Character, skill: Skill): Warning[] {
  if (mayLearn(character, skill)) return [];
  return [{ code: "wrongBackground", details: { name: skill.name, background: skill.background } }];
}

/** What is wrong with the points in a skill. */
export function pointWarnings(character: Character, skill: Skill): Warning[] {
  if (skill.points === 0) return [];
  const { name, points } = skill;
  const cap = skillCap(character);
  return [
    ...(points > cap ? [{ code: "overSkillCap", details: { name, points, cap } }] : []),
    ...(skill.takesSubskill && !skill.subskill ? [{ code: "needsSubskill", details: { name } }] : []),
    ...backgroundWarnings(character, skill),
  ];
}

/** What is wrong with trying a skill. */
export function checkWarnings(character: Character, skill: Skill): Warning[] {
  const untrained = lacksTraining(skill) ? [{ code: "trainedOnly", details: { name: skill.name } }] : [];
  return [...untrained, ...backgroundWarnings(character, skill)];
}
