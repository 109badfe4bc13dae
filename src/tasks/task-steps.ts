import type { CheckCard } from "../checks/check-card.ts";
import type { Grading } from "../contract/card-parts.ts";
import { marginOf, scaledPoints, succeeded, withTargetNumber, type CheckRules } from "../contract/check-rules.ts";
import type { Likely } from "../engine/core/mechanic.ts";
import type { Part } from "../engine/core/parts.ts";
import { ASSIST_POINTS, endsWell, progressAfter, startOfTask, type Task, type TaskStep } from "../engine/core/tasks.ts";
import { Tally } from "../engine/forecast/chances.ts";
import { resultsOf } from "../engine/forecast/results.ts";
import { phrase } from "../platform/phrases.ts";

export const ROLES = ["roll", "assist", "oppose"] as const;
export type Role = (typeof ROLES)[number];

export function stepOf(rules: CheckRules, { check, result, target }: Grading): TaskStep {
  return { succeeded: succeeded(rules, result), points: marginOf(rules, check, result, target ?? 0) };
}

/** What one more roll of this check may do. */
export function stepOdds(rules: CheckRules, own: object, target: number): Likely<TaskStep>[] {
  const check = withTargetNumber(rules, own, target);
  const steps = new Tally<TaskStep>();
  for (const { value: result, chance } of resultsOf(rules.mechanic, check)) {
    const step = stepOf(rules, { check, result, target });
    steps.add(step, chance, JSON.stringify(step));
  }
  return steps.all;
}

/** The help that is waiting after these rolls: one part for each who has assisted since the last, and not themselves. */
export function assistsAfter(rules: CheckRules, rolls: readonly CheckCard[], roller = ""): Part[] {
  const standing = rolls.filter(({ undone }) => !undone);
  const since = standing.slice(standing.findLastIndex(({ role }) => role === "roll") + 1);
  const tries = since.filter(({ role, actor }) => role === "assist" && actor !== roller);
  // Only a helper's first try counts.
  const helps = tries.filter((card) => tries.find(({ actor }) => actor === card.actor) === card);
  return helps
    .filter(({ descriptor, grading }) => succeeded(descriptor.rules, grading.result))
    .map(({ speakerName: name }) => ({
      key: "assist",
      wording: phrase("Task.assistedBy", { name }),
      value: scaledPoints(rules, ASSIST_POINTS),
    }));
}

/** Plays the rolls in order. Any that came after the end, as when two users roll at once, does not count. */
export function playTask(task: Task, rolls: readonly CheckCard[]) {
  let progress = startOfTask(task);
  const rows = rolls.map((card) => {
    const isLate = endsWell(task, progress) !== undefined;
    const step = stepOf(card.descriptor.rules, card.grading);
    const own = card.role === "oppose" ? { ...step, succeeded: !step.succeeded } : step;
    if (!isLate && !card.undone && card.role !== "assist") progress = progressAfter(task, progress, own);
    return { card, step, isLate };
  });
  return { rows, progress, end: endsWell(task, progress) };
}
