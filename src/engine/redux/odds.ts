import { requireTarget } from "../core/mechanic.ts";
import type { Odds as CoreOdds } from "../core/mechanic.ts";
import { recordOf } from "../core/numbers.ts";
import { EXPLOSION_LIMIT, planOf, SIDES } from "./check.ts";
import type { Check, Plan } from "./check.ts";
import { gradeOf, GRADES } from "./grades.ts";
import type { Grade } from "./grades.ts";

export interface Odds extends CoreOdds<Grade> {
  complication: number;
  /** Classic play only. */
  fumble?: number;
}

/** The chance that `dice` dice all show one of `faces` given faces. */
function allWithin(faces: number, dice: number): number {
  return (faces / SIDES) ** dice;
}

function chanceOfKeeping(plan: Plan, face: number): number {
  const allowed = plan.keepsHighest ? face : SIDES + 1 - face;
  return allWithin(allowed, plan.dice) - allWithin(allowed - 1, plan.dice);
}

function gradeOdds(plan: Plan, target: number): Record<Grade, number> {
  const grades = recordOf(GRADES, () => 0);
  if (plan.dice === 0) return { ...grades, [gradeOf(plan, plan.base, target)]: 1 };

  for (let face = 1; face < SIDES; face++) {
    const grade = plan.classic && face === 1 ? "failure" : gradeOf(plan, plan.base + face, target);
    grades[grade] += chanceOfKeeping(plan, face);
  }

  // `reach` is the chance of an unbroken run of tens. Past twice the target, further dice cannot change the grade.
  let reach = chanceOfKeeping(plan, SIDES);
  let total = plan.base + SIDES;
  for (let extra = 0; plan.explodes && extra < EXPLOSION_LIMIT && total < 2 * target; extra++) {
    reach /= SIDES;
    for (let face = 1; face < SIDES; face++) grades[gradeOf(plan, total + face, target)] += reach;
    total += SIDES;
  }
  grades[gradeOf(plan, total, target)] += reach;
  return grades;
}

function complicationOdds(plan: Plan): number {
  const noStartingOne = allWithin(SIDES - 1, plan.dice);
  if (plan.dice === 0 || !plan.explodes) return 1 - noStartingOne;
  const cleanTen = plan.keepsHighest ? noStartingOne - allWithin(SIDES - 2, plan.dice) : allWithin(1, plan.dice);
  // A run of tens ends on each of the other nine faces equally often.
  return 1 - noStartingOne + cleanTen / (SIDES - 1);
}

export function odds(check: Check): Odds {
  const plan = planOf(check);
  const grades = gradeOdds(plan, requireTarget("target", plan.target));
  return plan.classic
    ? { grades, complication: 0, fumble: 1 / SIDES }
    : { grades, complication: complicationOdds(plan) };
}
