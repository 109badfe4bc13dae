import { RuleError, shown } from "./problems.ts";

/** Returns a number in [0, 1). */
export type Random = () => number;

export interface Dice {
  count: number;
  sides: number;
}

/** What became of one die. */
export interface DieMark {
  face: number;
  /** Set only where the dice of a check differ in size. */
  sides?: number;
  dropped?: boolean;
  exploded?: boolean;
  /** Set only by mechanics that count successes, and only when there is a target number. */
  success?: boolean;
}

export interface Outcome<Grade extends string = string> {
  /** Missing when the check has no target number. */
  grade?: Grade;
}

export interface Odds<Grade extends string = string> {
  grades: Record<Grade, number>;
}

/** A ruleset's way from a check and its dice to an outcome. Faces are always natural, and in the order rolled. */
export interface Mechanic<Check, Result extends Outcome<Grade>, Grade extends string = string> {
  /** From worst to best. */
  readonly grades: readonly Grade[];
  startingDice(this: void, check: Check): Dice;
  /** How many more dice the faces so far call for. */
  extraDiceDue(this: void, check: Check, faces: readonly number[]): number;
  markDice(this: void, check: Check, faces: readonly number[]): DieMark[];
  resolve(this: void, check: Check, faces: readonly number[]): Result;
  roll(this: void, check: Check, random: Random): Result & { faces: number[] };
  odds(this: void, check: Check): Odds<Grade>;
  isSuccess(this: void, grade: Grade): boolean;
  /** Every result with its chance, for a mechanic that has too many dice to go through their faces. */
  results?(this: void, check: Check): Likely<Result>[];
}

export interface Likely<Value> {
  value: Value;
  chance: number;
}

export function rollFace(sides: number, random: Random): number {
  if (typeof random !== "function") {
    throw new RuleError("badRandom", { value: shown(random) }, `random must be a function, but is ${shown(random)}.`);
  }
  const value = random();
  if (!(value >= 0 && value < 1)) {
    throw new RuleError("badRandom", { value }, `random must return a number in [0, 1), but returned ${value}.`);
  }
  return Math.floor(value * sides) + 1;
}

/** Makes a mechanic's `roll`, which draws each die that the check calls for and resolves the faces. */
export function roller<Check, Result extends Outcome>(
  steps: Pick<Mechanic<Check, Result>, "startingDice" | "extraDiceDue" | "resolve">,
): Mechanic<Check, Result>["roll"] {
  return (check, random) => {
    const { count, sides } = steps.startingDice(check);
    const faces: number[] = [];
    for (let due = count; due > 0; due = steps.extraDiceDue(check, faces)) {
      for (let drawn = 0; drawn < due; drawn++) faces.push(rollFace(sides, random));
    }
    return { ...steps.resolve(check, faces), faces };
  };
}

export function requirePossibleFaces(faces: readonly number[], sides: number): void {
  const isList: boolean = Array.isArray(faces);
  if (!isList) throw new RuleError("notFaces", {}, "faces must be a list of the numbers rolled.");
  for (const face of faces) {
    if (!Number.isInteger(face) || face < 1 || face > sides) {
      throw new RuleError(
        "impossibleFace",
        { face, sides },
        `faces holds ${shown(face)}, which a d${sides} cannot show.`,
      );
    }
  }
}

export function requireFaceCount(faces: readonly number[], expected: number): void {
  if (faces.length === expected) return;
  const details = { expected, actual: faces.length };
  const fault = faces.length < expected ? "few" : "many";
  throw new RuleError(
    "faceCount",
    details,
    `Too ${fault} faces: the check calls for ${expected}, not ${faces.length}.`,
  );
}

/** For `odds`, which has nothing to say without a target number. */
export function requireTarget(field: string, target: number | undefined): number {
  if (target === undefined) throw new RuleError("noTarget", { field }, `${field} is needed to work out the odds.`);
  return target;
}

/** A named step of a ruleset's difficulty ladder. */
export interface Difficulty {
  key: string;
  target: number;
}
