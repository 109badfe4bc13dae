import { budgetStep } from "../core/creation.ts";
import type { CreationStep } from "../core/creation.ts";
import { ABILITIES, allocationOf, SCORE_ARRAY, STARTING_SCORE } from "./abilities.ts";
import type { Character } from "./character.ts";
import { featBudget, featWarnings, openChoices } from "./feats.ts";
import { pointWarnings, skillBudget } from "./skills.ts";

function abilitiesStep({ scores }: Character): CreationStep {
  const placed = ABILITIES.filter((ability) => scores[ability] !== STARTING_SCORE).length;
  // The last ability keeps the 10 that it started with.
  const done = placed >= SCORE_ARRAY.length - 1;
  const warnings = allocationOf(scores).outside.map((ability) => ({
    code: "scoreOutsideArray",
    details: { ability, score: scores[ability] },
  }));
  const total = SCORE_ARRAY.length;
  return { key: "abilities", done, budget: { spent: done ? total : placed, total }, warnings };
}

function skillsStep(character: Character): CreationStep {
  const warnings = character.skills.flatMap((skill) => pointWarnings(character, skill));
  const step = budgetStep("skills", skillBudget(character), warnings);
  // The points come from the background, so with none there is only an empty budget.
  return { ...step, done: step.done && character.background !== null };
}

function featsStep(character: Character): CreationStep {
  const warnings = character.feats.flatMap((feat) => featWarnings(character, feat));
  const step = budgetStep("feats", featBudget(character), warnings);
  return { ...step, done: step.done && character.feats.every((feat) => openChoices(feat) === 0) };
}

/** The steps of making a character, in order. Awards reopen the last two. */
export function creationSteps(character: Character): CreationStep[] {
  return [
    { key: "background", done: character.background !== null, warnings: [] },
    abilitiesStep(character),
    skillsStep(character),
    featsStep(character),
  ];
}
