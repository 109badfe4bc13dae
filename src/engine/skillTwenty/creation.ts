import { budgetStep } from "../core/creation.ts";
import type { Budget, CreationStep } from "../core/creation.ts";
import { sum } from "../core/numbers.ts";
import type { Warning } from "../core/problems.ts";
import { ABILITIES, scoreCost, STARTING_SCORES } from "./abilities.ts";
import { rankCap, skillBudget, SPECIALTY_COUNT, startingScore } from "./advancement.ts";
import type { Character } from "./advancement.ts";
import { DEFAULT_SETTINGS } from "./settings.ts";
import type { StartingPoints } from "./settings.ts";
import { fullKeyOf } from "./skills.ts";
import type { Skill } from "./skills.ts";

/** Warnings name a skill by `name` where it has one, so that they can be shown as they are. */
type NamedSkill = Skill & { name?: string };

export function abilityBudget(character: Character, points: StartingPoints = DEFAULT_SETTINGS): Budget {
  const spent = sum(ABILITIES.map((ability) => scoreCost(startingScore(character, ability))));
  return { spent, total: points.abilityPoints };
}

/** True for Knowledge itself, as against Knowledge (Science). */
export function lacksSubskill(skill: Skill): boolean {
  return skill.takesSubskill && fullKeyOf(skill) === skill.key;
}

export function skillWarnings(skill: NamedSkill, totalSkillPoints: number): Warning[] {
  const { ranks, specialty } = skill;
  const cap = rankCap(totalSkillPoints, specialty);
  const details = { key: fullKeyOf(skill), name: skill.name ?? fullKeyOf(skill) };
  return [
    ...(ranks > cap ? [{ code: "overCap", details: { ...details, ranks, cap } }] : []),
    ...(lacksSubskill(skill) && (ranks > 0 || specialty) ? [{ code: "needsSubskill", details }] : []),
  ];
}

function scoreWarnings(character: Character): Warning[] {
  const { min, max } = STARTING_SCORES;
  return ABILITIES.map((ability) => ({ ability, score: startingScore(character, ability), min, max }))
    .filter(({ score }) => score < min || score > max)
    .map((details) => ({ code: "scoreOutOfRange", details }));
}

export function creationSteps(
  character: Character<NamedSkill>,
  points: StartingPoints = DEFAULT_SETTINGS,
): CreationStep[] {
  const specialties = character.skills.filter(({ specialty }) => specialty).length;
  const ranks = skillBudget(character, points);
  return [
    budgetStep("abilities", abilityBudget(character, points), scoreWarnings(character)),
    budgetStep("specialties", { spent: specialties, total: SPECIALTY_COUNT }),
    budgetStep(
      "skills",
      ranks,
      character.skills.flatMap((skill) => skillWarnings(skill, ranks.total)),
    ),
  ];
}
