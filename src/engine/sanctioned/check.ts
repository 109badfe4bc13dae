import type { Difficulty, Outcome } from "../core/mechanic.ts";
import { optionalInteger, requireInteger, requireObject, RuleError } from "../core/problems.ts";
import type { Range } from "../core/problems.ts";

export const GRADES = ["criticalFailure", "failure", "success", "criticalSuccess", "olympianSuccess"] as const;
export type Grade = (typeof GRADES)[number];

export const SIDES = 20;
export const POOL_LIMIT = 100;
/** The most extra dice that one roll can earn. Fair dice reach it far too seldom to show in the odds. */
export const EXPLOSION_LIMIT = 100;
export const LEVEL_RANGE: Range = { min: 1, max: 4 };
export const DIFFICULTY_RANGE: Range = { min: 1, max: 20 };
export const AVERAGE_DIFFICULTY = 10;
/** Successes beyond the level that make a success Olympian. */
export const OLYMPIAN_MARGIN = 4;

const NOT_NEGATIVE: Range = { min: 0, max: 1_000_000 };

export const DIFFICULTIES: readonly Difficulty[] = [
  { key: "trivial", target: 1 },
  { key: "easy", target: 5 },
  { key: "average", target: AVERAGE_DIFFICULTY },
  { key: "tough", target: 12 },
  { key: "challenging", target: 14 },
  { key: "formidable", target: 16 },
  { key: "epic", target: 18 },
  { key: "nearlyImpossible", target: 20 },
];

export interface Check {
  rankBonus: number;
  attributeBonus: number;
  /** The number that a die must reach. */
  difficulty?: number | null;
  /** How many dice must reach it. */
  level: number;
  /** Sets the threat range. */
  rank?: number | null;
  /** Added to each face. */
  modifier?: number | null;
  /** Dice gained or lost for any other reason. */
  bonusDice?: number | null;
  /** What career level adds to the difficulty. */
  rise?: number | null;
  automaticFailure?: boolean;
}

export interface CheckOutcome extends Outcome<Grade> {
  /** Missing when the check has no difficulty to count against. */
  successes?: number;
}

/** How many dice the check starts with. Every field is checked here, so the functions below may trust them. */
export function poolOf(check: Check): number {
  requireObject("check", check);
  const pool =
    requireInteger("rankBonus", check.rankBonus) +
    requireInteger("attributeBonus", check.attributeBonus) +
    (optionalInteger("bonusDice", check.bonusDice) ?? 0);
  requireInteger("level", check.level, LEVEL_RANGE);
  optionalInteger("difficulty", check.difficulty, DIFFICULTY_RANGE);
  optionalInteger("rank", check.rank, NOT_NEGATIVE);
  optionalInteger("modifier", check.modifier);
  optionalInteger("rise", check.rise, NOT_NEGATIVE);
  if (pool <= POOL_LIMIT) return Math.max(0, pool);
  throw new RuleError(
    "poolTooLarge",
    { pool, limit: POOL_LIMIT },
    `rankBonus, attributeBonus and bonusDice make a pool of ${pool} dice, and the limit is ${POOL_LIMIT}.`,
  );
}

/** The lowest natural face that explodes. */
export function threatOf(rank: number): number {
  if (rank >= 200) return 17;
  if (rank >= 140) return 18;
  return rank >= 75 ? 19 : 20;
}

export function risenDifficulty(difficulty: number, rise: number): number {
  return Math.min(DIFFICULTY_RANGE.max, difficulty + rise);
}

/** The lowest natural face that succeeds. A natural 20 always does, unless the check fails whatever is rolled. */
export function faceNeeded(check: Check): number | undefined {
  if (check.automaticFailure) return SIDES + 1;
  if (check.difficulty === undefined || check.difficulty === null) return undefined;
  return Math.max(1, Math.min(SIDES, risenDifficulty(check.difficulty, check.rise ?? 0) - (check.modifier ?? 0)));
}

export function gradeOf(successes: number, level: number): Grade {
  const margin = successes - level;
  if (margin < 0) return margin <= -3 ? "criticalFailure" : "failure";
  if (margin === 0) return "success";
  return margin < OLYMPIAN_MARGIN ? "criticalSuccess" : "olympianSuccess";
}

export function isSuccess(grade: Grade): boolean {
  return grade !== "failure" && grade !== "criticalFailure";
}

/** The grades whose results a roll brings. An Olympian success brings all that a critical one does. */
export function gradesEarned(grade: Grade): Grade[] {
  return grade === "olympianSuccess" ? ["criticalSuccess", grade] : [grade];
}
