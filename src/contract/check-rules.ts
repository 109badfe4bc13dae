import type { Difficulty, Outcome } from "../engine/core/mechanic.ts";
import type { Part } from "../engine/core/parts.ts";
import type { Range } from "../engine/core/problems.ts";
import type { Control } from "../forms/controls.ts";
import type { AttackRange, Defence, Hit } from "./attack.ts";
import type { CheckRollClass, DiceReader } from "./check-roll.ts";
import type { Harm } from "./harm.ts";
import type { GradeOf, RulesetTypes } from "./types.ts";

export type Tone = "worst" | "bad" | "nearMiss" | "nearHit" | "good" | "great" | "best";

export interface Remark {
  text: string;
  icon: string;
}

/** How a ruleset's checks are rolled, read and turned into harm. */
export interface CheckRules<Types extends RulesetTypes = RulesetTypes> {
  mechanic: DiceReader<Types["check"], Types["result"]>;
  Roll: CheckRollClass<Types["check"], Types["result"]>;
  /** The engine's name for the target number. */
  targetNumberField: object extends Types["check"] ? string : keyof Types["check"] & string;
  targetNumberRange: Range;
  ladder: readonly Difficulty[];
  /** What one point on a d20 is worth on its dice, for the modifiers that every ruleset shares. The default is 1. */
  pointWorth?: number;
  /** For a mechanic that has no score without a target number: the one that contests are rolled against. */
  contestTargetNumber?: number;
  tones: Record<GradeOf<Types>, Tone>;
  /** The number that contests and initiative compare. */
  score(result: Types["result"]): number | undefined;
  /** True for a roll that fails against any target number, though it has no grade without one. */
  isHopeless?(result: Types["result"]): boolean;
  /** The words after the score, such as "against DC 15". */
  describeTargetNumber(check: Types["check"], target: number): string;
  /** How a row of the sheet sums up a check. The default is its dice formula. */
  describeCheck?(check: Types["check"]): string;
  /** What stands beside the grade, such as a Complication. */
  remarks?(check: Types["check"], result: Types["result"], extra: Types["extra"]): Remark[];
  /** The roll to show in place of the check's own, where that one settled the matter. */
  decidingRoll?(
    check: Types["check"],
    extra: Types["extra"],
  ): { check: Types["check"]; target: number; faces: number[]; parts: Part[] } | null;
  /** Chances that stand beside the grades' odds. */
  sideOdds?(check: Types["check"]): { label: string; probability: number }[];
  /** Fields of the check that the GM may correct afterwards. They must not change the dice. */
  correctable?(check: Types["check"]): Control[];
  /** True where the amount of harm follows from the target number, and so gives a secret one away. */
  harmRevealsTargetNumber?: boolean;
  /** True where armour makes its wearer harder to hit, and takes nothing off the damage. */
  armourRaisesDefence?: boolean;
  /** By how much a success beat its target number. The default is the score less that number. */
  margin?(check: Types["check"], result: Types["result"]): number;
  /** For a ruleset whose target number goes by range. The others take a penalty at long range. */
  bands?: {
    /** From the nearest. Their names are under `Part`. */
    ids: readonly string[];
    at(metres: number, range: AttackRange): string;
    defenceAt(defence: Defence, band: string, check: Types["check"]): Defence;
  };
  /** What an attack does to one target, or null if it does nothing. */
  harm(hit: Hit<Types>): Harm | null;
}

export function withTargetNumber(rules: CheckRules, check: object, target: number | null | undefined): object {
  return { ...check, [rules.targetNumberField]: target ?? undefined };
}

export function withModifier(check: { modifier?: unknown }, modifier: number): object {
  if (modifier === 0) return check;
  return { ...check, modifier: (typeof check.modifier === "number" ? check.modifier : 0) + modifier };
}

export function succeeded(rules: CheckRules, { grade }: Outcome): boolean {
  return grade !== undefined && rules.mechanic.isSuccess(grade);
}

/** 0 for a failure. */
export function marginOf(rules: CheckRules, check: object, result: Outcome, target: number): number {
  if (!succeeded(rules, result)) return 0;
  return Math.max(0, rules.margin?.(check, result) ?? (rules.score(result) ?? target) - target);
}

/** True for a failure, and for a result with no grade that could only be one. */
export function failsAnyway(rules: CheckRules, result: Outcome): boolean {
  return result.grade === undefined ? (rules.isHopeless?.(result) ?? false) : !succeeded(rules, result);
}

/** A modifier given in points of a d20, on this ruleset's dice. */
export function scaledPoints({ pointWorth = 1 }: CheckRules, points: number): number {
  return Math.sign(points) * Math.round(Math.abs(points) * pointWorth);
}

/** A step on the easy side of the middle of a ruleset's ladder. */
export function middlingTargetNumber({ rules: { ladder } }: { rules: CheckRules }): number {
  return ladder[Math.floor((ladder.length - 1) / 3)]?.target ?? 0;
}
