import { requireFaceCount, requirePossibleFaces, requireTarget, roller } from "./mechanic.ts";
import type { Dice, Mechanic, Outcome } from "./mechanic.ts";
import { sum } from "./numbers.ts";
import { optionalInteger, requireChoice, requireInteger, requireObject } from "./problems.ts";

const GRADES = ["failure", "success"] as const;
export type D20Grade = (typeof GRADES)[number];

export const D20_DICE = ["d20", "2d10"] as const;
export const TAKES = [10, 20] as const;

export interface D20Check {
  modifier: number;
  target?: number | null;
  /** Stands in for the dice, so that none are rolled. */
  take?: (typeof TAKES)[number] | null;
  dice?: (typeof D20_DICE)[number];
  naturalTwentySucceeds?: boolean;
  automaticFailure?: boolean;
  automaticSuccess?: boolean;
}

export interface D20Outcome extends Outcome<D20Grade> {
  total: number;
}

const NO_DICE: Dice = { count: 0, sides: 20 };
const ONE_D20: Dice = { count: 1, sides: 20 };
const TWO_D10: Dice = { count: 2, sides: 10 };

function startingDice(check: D20Check): Dice {
  requireInteger("modifier", requireObject("check", check).modifier);
  optionalInteger("target", check.target);
  const dice = check.dice === undefined ? "d20" : requireChoice("dice", check.dice, D20_DICE);
  if (check.take === undefined || check.take === null) return dice === "d20" ? ONE_D20 : TWO_D10;
  requireChoice("take", check.take, TAKES);
  return NO_DICE;
}

const extraDiceDue = () => 0;

function gradeOf(check: D20Check, natural: number): D20Grade | undefined {
  if (check.automaticFailure) return "failure";
  if (check.automaticSuccess) return "success";
  if (check.target === undefined || check.target === null) return undefined;
  const naturalSuccess = check.naturalTwentySucceeds && natural === 20 && !check.take;
  return naturalSuccess || natural + check.modifier >= check.target ? "success" : "failure";
}

function resolve(check: D20Check, faces: readonly number[]): D20Outcome {
  const { count, sides } = startingDice(check);
  requirePossibleFaces(faces, sides);
  requireFaceCount(faces, count);
  const natural = check.take ?? sum(faces);
  const total = natural + check.modifier;
  const grade = gradeOf(check, natural);
  return grade ? { total, grade } : { total };
}

/** Every equally likely sum of the dice. */
export function naturalResults({ count, sides }: Dice): number[] {
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  return count === 1 ? faces : faces.flatMap((first) => faces.map((second) => first + second));
}

/** A die plus a modifier against a target number, shared by the three d20 rulesets. */
export const d20: Mechanic<D20Check, D20Outcome, D20Grade> = {
  grades: GRADES,
  startingDice,
  extraDiceDue,
  markDice: (_check, faces) => faces.map((face) => ({ face })),
  resolve,
  roll: roller({ startingDice, extraDiceDue, resolve }),
  odds(check) {
    const dice = startingDice(check);
    requireTarget("target", check.target ?? undefined);
    const results = check.take ? [check.take] : naturalResults(dice);
    const successes = results.filter((natural) => gradeOf(check, natural) === "success").length;
    return { grades: { failure: (results.length - successes) / results.length, success: successes / results.length } };
  },
  isSuccess: (grade) => grade === "success",
};

export function abilityModifier(score: number): number {
  return Math.floor((requireInteger("score", score) - 10) / 2);
}

/** The result of taking 10, which is also the target number that a character sets for others. */
export function passiveValue(modifier: number): number {
  return 10 + modifier;
}
