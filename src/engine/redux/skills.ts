import { tidy } from "../core/numbers.ts";
import type { Part } from "../core/parts.ts";
import { requireInteger, RuleError, type Range, type Warning } from "../core/problems.ts";

export { tidy };

/** The skills that other rules ask for by key. */
export const SKILL_KEYS = { reactions: "reactions", dodge: "dodge", study: "study" } as const;

export const COMPLEXITIES = { simple: 5, language: 15, standard: 100, academic: 300 } as const;
export const COMPLEXITY_RANGE: Range = { min: 1, max: 10_000 };
export const LEVEL_RANGE: Range = { min: 0, max: 100 };
export const IP_RANGE: Range = { min: 0, max: 100_000_000 };

export const RANKS = ["newb", "pro", "master"] as const;
export type Rank = (typeof RANKS)[number];

export interface Training {
  /** All the Improvement Points that the skill holds, fractions kept. */
  ip: number;
  complexity: number;
}

export interface Progress {
  level: number;
  rank: Rank;
  /** Missing in classic play, which has none. */
  cap?: number;
  capped: boolean;
  /** IP held beyond the cap, which count as soon as the Stat rises. */
  banked: number;
  /** IP towards the next level, and what that level costs. */
  earned: number;
  cost: number;
  warnings: Warning[];
}

export function requireAmount(field: string, value: number, { min, max }: Range): number {
  if (Number.isFinite(value) && value >= min && value <= max) return value;
  throw new RuleError("outOfRange", { field, value, min, max }, `${field} must be ${min} to ${max}, but is ${value}.`);
}

/** What it costs to go from `level` to the next. */
export function levelCost(complexity: number, level: number): number {
  return requireInteger("complexity", complexity, COMPLEXITY_RANGE) * (level + 1);
}

/** All the IP that `level` needs. */
export function ipForLevel(complexity: number, level: number): number {
  return (levelCost(complexity, level) * requireInteger("level", level, { min: 0, max: 100_000 })) / 2;
}

/** The level that the IP pay for, before any cap. */
export function levelForIp({ ip, complexity }: Training): number {
  const wholeSteps = Math.floor(requireAmount("ip", ip, IP_RANGE) / levelCost(complexity, 0));
  return Math.floor((Math.sqrt(1 + 8 * wholeSteps) - 1) / 2);
}

export function skillCap(stat: number): number {
  return Math.max(0, 2 * stat);
}

export function rankOf(level: number): Rank {
  if (level >= 10) return "master";
  return level >= 5 ? "pro" : "newb";
}

export function progressOf(skill: Training, cap?: number): Progress {
  const paidFor = levelForIp(skill);
  const level = Math.min(paidFor, cap ?? paidFor);
  const beyond = tidy(skill.ip - ipForLevel(skill.complexity, level));
  const capped = level === cap;
  return {
    level,
    rank: rankOf(level),
    cap,
    capped,
    banked: capped ? beyond : 0,
    earned: capped ? 0 : beyond,
    cost: levelCost(skill.complexity, level),
    warnings: paidFor > level ? [{ code: "levelsBanked", details: { cap: level, level: paidFor } }] : [],
  };
}

export function skillParts(level: number, bonuses: readonly Part[] = []): Part[] {
  return [{ key: "skill", value: level }, ...bonuses];
}

/** The IP after a gain or a loss. */
export function ipAfter(ip: number, change: number): number {
  return requireAmount("ip", Math.max(0, tidy(ip + change)), IP_RANGE);
}

/** What a skill loses at the end of a year: a tenth of what it held before that year's gains. */
export function deterioration(ip: number, gainedThisYear = 0): number {
  return Math.round(Math.max(0, tidy(ip - gainedThisYear)) / 10);
}
