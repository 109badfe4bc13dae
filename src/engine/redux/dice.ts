import { requireFaceCount, requirePossibleFaces, roller } from "../core/mechanic.ts";
import type { Dice, DieMark, Outcome as CoreOutcome } from "../core/mechanic.ts";
import { sum } from "../core/numbers.ts";
import { EXPLOSION_LIMIT, planOf, SIDES } from "./check.ts";
import type { Check, Plan } from "./check.ts";
import { gradeOf } from "./grades.ts";
import type { Grade } from "./grades.ts";

export interface Outcome extends CoreOutcome<Grade> {
  total: number;
  /** A natural 1 on any die. It stands beside the grade and does not change it. Never set in classic play. */
  complication: boolean;
  /** Classic play only: the first die showed 1, which fails the check. */
  fumble?: boolean;
}

/** Which of the starting dice counts; the first, among equals. */
function keptIndex(plan: Plan, faces: readonly number[]): number {
  const starting = faces.slice(0, plan.dice);
  return starting.indexOf(plan.keepsHighest ? Math.max(...starting) : Math.min(...starting));
}

/** How many faces the check calls for, as far as the given ones can tell. */
function facesCalledFor(plan: Plan, faces: readonly number[]): number {
  let count = plan.dice;
  if (!plan.explodes || faces.length < count) return count;
  let last = faces[keptIndex(plan, faces)];
  while (last === SIDES && count < plan.dice + EXPLOSION_LIMIT) last = faces[count++];
  return count;
}

export function startingDice(check: Check): Dice {
  return { count: planOf(check).dice, sides: SIDES };
}

export function extraDiceDue(check: Check, faces: readonly number[]): number {
  return Math.max(0, facesCalledFor(planOf(check), faces) - faces.length);
}

export function markDice(check: Check, faces: readonly number[]): DieMark[] {
  const plan = planOf(check);
  const kept = keptIndex(plan, faces);
  const lastAllowed = plan.dice + EXPLOSION_LIMIT - 1;
  return faces.map((face, index) => {
    if (index < plan.dice && index !== kept) return { face, dropped: true };
    return plan.explodes && face === SIDES && index < lastAllowed ? { face, exploded: true } : { face };
  });
}

function classicOutcome(plan: Plan, total: number, fumble: boolean): Outcome {
  if (plan.target === undefined) return { total, complication: false, fumble };
  return { total, grade: fumble ? "failure" : gradeOf(plan, total, plan.target), complication: false, fumble };
}

export function resolve(check: Check, faces: readonly number[]): Outcome {
  const plan = planOf(check);
  requirePossibleFaces(faces, SIDES);
  requireFaceCount(faces, facesCalledFor(plan, faces));
  const total = plan.base + (faces[keptIndex(plan, faces)] ?? 0) + sum(faces.slice(plan.dice));
  if (plan.classic) return classicOutcome(plan, total, faces[0] === 1);
  const complication = faces.includes(1);
  if (plan.target === undefined) return { total, complication };
  return { total, grade: gradeOf(plan, total, plan.target), complication };
}

export const roll = roller({ startingDice, extraDiceDue, resolve });
