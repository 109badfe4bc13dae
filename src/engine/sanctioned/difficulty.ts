import { clamp } from "../core/numbers.ts";
import { totalOf, withoutZeros } from "../core/parts.ts";
import type { Part } from "../core/parts.ts";
import { DIFFICULTY_RANGE } from "./check.ts";
import type { SkillTotal } from "./totals.ts";

/** Attacks and opposed checks need one success. */
export const OPPOSED_LEVEL = 1;

/** Adds the part that brings a difficulty back onto the die, so that the working still adds up. */
export function withinDie(parts: readonly Part[]): Part[] {
  const total = totalOf(parts);
  return [...parts, ...withoutZeros([{ key: "dieLimit", value: clamp(total, DIFFICULTY_RANGE) - total }])];
}

/** The difficulty that a character's skill sets for whoever acts against it. */
export function opposedDifficulty(opponent: Pick<SkillTotal, "parts">, base = 0): Part[] {
  return withinDie([...withoutZeros([{ key: "base", value: base }]), ...opponent.parts]);
}

/** What career level adds to a task's difficulty. With 0 levels to a step, nothing. */
export function difficultyRise(careerLevel: number, levelsPerStep: number): number {
  return levelsPerStep > 0 ? Math.floor(careerLevel / levelsPerStep) : 0;
}
