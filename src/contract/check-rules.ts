import type { Difficulty, Outcome } from "../engine/core/mechanic.ts";
import type { Part } from "../engine/core/parts.ts";
import type { Range } from "../engine/core/problems.ts";
import type { Control } from "../forms/controls.ts";
import type { Hit } from "./attack.ts";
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
  /** For a mechanic that has no score without a target number: the one that contests are rolled against. */
  contestTargetNumber?: number;
  tones: Record<GradeOf<Types>, Tone>;
  /** The number that contests and initiative compare. */
  score(result: Types["result"]): number | undefined;
  /** True for a roll that fails against any target number, though it has no grade without one. */
  isHopeless?(result: Types["result"]): boolean;
  /** The words after the score, such as "against DC 15". */
  describeTargetNumber(check: Types["check"], target: number): string;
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

/** True for a failure, and for a result with no grade that could only be one. */
export function failsAnyway(rules: CheckRules, result: Outcome): boolean {
  return result.grade === undefined ? (rules.isHopeless?.(result) ?? false) : !succeeded(rules, result);
}
