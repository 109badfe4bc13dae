import { budgetStep } from "../core/creation.ts";
import type { Budget, CreationStep } from "../core/creation.ts";
import { sum } from "../core/numbers.ts";
import type { Warning } from "../core/problems.ts";
import { ATTRIBUTE_RANGE, ATTRIBUTES, capOf, pointPoolOf, pointsSpentOn, priceOf } from "./skills.ts";
import type { Attributes, PointPool, Profession, Skill } from "./skills.ts";
import { familyRanksOf, rankOf } from "./totals.ts";

export const ATTRIBUTE_POINTS = 10;

export const SKILL_POINTS: Record<PointPool, { start: number; perLevel: number }> = {
  primary: { start: 24, perLevel: 4 },
  secondary: { start: 8, perLevel: 2 },
};

export interface Character {
  careerLevel: number;
  attributes: Attributes;
  profession?: Profession | undefined;
  /** A name, where there is one, is used in warnings. */
  skills: readonly (Skill & { name?: string })[];
  /** Points that the GM has given beyond those of the career level. */
  awarded?: Partial<Record<PointPool | "attributes", number>>;
}

export function pointsAtLevel(pool: PointPool, careerLevel: number): number {
  const { start, perLevel } = SKILL_POINTS[pool];
  return start + perLevel * (careerLevel - 1);
}

/** The total is everything earned since level 1, which is how unspent points carry over. */
export function pointBudget({ careerLevel, profession, skills, awarded }: Character, pool: PointPool): Budget {
  const bought = skills.filter((skill) => pointPoolOf(skill) === pool);
  return {
    spent: sum(bought.map((skill) => pointsSpentOn(skill, profession))),
    total: pointsAtLevel(pool, careerLevel) + (awarded?.[pool] ?? 0),
  };
}

export function attributeBudget({ attributes, awarded }: Character): Budget {
  return { spent: sum(ATTRIBUTES.map((key) => attributes[key])), total: ATTRIBUTE_POINTS + (awarded?.attributes ?? 0) };
}

function attributeWarnings({ attributes }: Character): Warning[] {
  const { min, max } = ATTRIBUTE_RANGE;
  return ATTRIBUTES.filter((key) => attributes[key] < min || attributes[key] > max).map((key) => ({
    code: "attributeOutOfRange",
    details: { attribute: key, value: attributes[key], min, max },
  }));
}

function capWarnings({ careerLevel, profession, skills }: Character, pool: PointPool): Warning[] {
  const familyRanks = familyRanksOf(skills);
  return skills.flatMap((skill) => {
    const rank = rankOf(skill, familyRanks);
    const cap = capOf(skill, careerLevel, profession);
    if (pointPoolOf(skill) !== pool || rank <= cap) return [];
    return [{ code: "rankOverCap", details: { skill: skill.name ?? skill.key, rank, cap } }];
  });
}

/** Points too few to buy anything are carried over, so they do not hold the step open. */
export function pointStep(character: Character, pool: PointPool): CreationStep {
  const budget = pointBudget(character, pool);
  const step = budgetStep(`${pool}Skills`, budget, capWarnings(character, pool));
  const familyRanks = familyRanksOf(character.skills);
  const { careerLevel, profession, skills } = character;
  const open = skills.filter((skill) => pointPoolOf(skill) === pool && skill.kind !== "family");
  const canBuy = open.some(
    (skill) =>
      priceOf(skill, profession) <= budget.total - budget.spent &&
      rankOf(skill, familyRanks) < capOf(skill, careerLevel, profession),
  );
  return { ...step, done: step.done || (open.length > 0 && !canBuy) };
}

export function creationSteps(character: Character): CreationStep[] {
  return [
    { key: "profession", done: character.profession !== undefined, warnings: [] },
    budgetStep("attributes", attributeBudget(character), attributeWarnings(character)),
    pointStep(character, "primary"),
    pointStep(character, "secondary"),
  ];
}
