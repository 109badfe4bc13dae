import type { ActorModel } from "../characters/actor.ts";
import type { ContestMode } from "../engine/core/contest.ts";
import type { Difficulty, Mechanic, Outcome } from "../engine/core/mechanic.ts";
import type { Part } from "../engine/core/parts.ts";
import type { Wording } from "../engine/core/phrase.ts";
import type { Range, Warning } from "../engine/core/problems.ts";
import type { Control, FormValues } from "../forms/controls.ts";
import type { Visibility } from "../platform/messages.ts";
import type { Attack, Harm, Hit } from "./attack.ts";
import type { CheckRollClass } from "./check-roll.ts";

/** What a macro or the roll dialog says about a check. A ruleset reads its own fields from here too. */
export interface CheckOptions extends FormValues {
  dialog?: boolean;
  target?: number | null;
  /** Added to what the actor brings. */
  modifier?: number | null;
  /** Keeps the target number from the players. */
  secret?: boolean;
  visibility?: Visibility;
  /** Replaces the skill's usual ability. */
  ability?: string;
  /** Token uuids for an attack, in place of the user's targets. */
  targets?: string[];
  /** The id of the request or contest that this roll answers. */
  answers?: string;
  /** The kind of contest that this roll is part of. */
  opposed?: ContestMode;
  /** A private roll leaves not even a placeholder in the others' chat logs. */
  unseen?: boolean;
}

/** A check as an actor would make it with the given options. */
export interface CheckPlan<Check extends object = object> {
  key: string;
  label: Wording;
  /** For the dialog, where a choice in it changes the label. */
  title?: Wording;
  img?: string;
  parts: Part[];
  /** The engine's check. The shared code adds the target number and the situational modifier. */
  check: Check;
  /** The target number to use when nobody gives one. */
  target?: number;
  /** That target number must be kept from the players. */
  secret?: boolean;
  ladder?: readonly Difficulty[];
  warnings?: Warning[];
  /** Translated reminders for the roll dialog. */
  notes?: string[];
  /** The ruleset's own inputs for the roll dialog. Their values come back as options. */
  controls?: Control[];
  /** Other ways of making this check, whose odds the dialog shows beside its own, and the options that choose each. */
  alternatives?: { label: string; check: Check; options: CheckOptions; isChosen: boolean }[];
  attack?: Attack;
  /** The id of the weapon that spends a round on it. */
  ammunition?: string;
  /** Whatever else the ruleset wants to find on the card. */
  extra?: object;
}

export type Tone = "worst" | "bad" | "nearMiss" | "nearHit" | "good" | "great" | "best";

/** What a request or a contest fixes about its answer, as that stands now. It refuses once no answer is wanted. */
export type Terms = () => CheckOptions;

export interface Remark {
  text: string;
  icon: string;
}

/** How a ruleset's checks are rolled, read and turned into harm. */
export interface CheckRules<Check extends object = object, Result extends Outcome = Outcome> {
  mechanic: Mechanic<Check, Result>;
  Roll: CheckRollClass;
  /** The engine's name for the target number. */
  targetField: string;
  targetRange: Range;
  ladder: readonly Difficulty[];
  /** For a mechanic that has no score without a target number: the one that contests are rolled against. */
  openTarget?: number;
  tones: Record<string, Tone>;
  /** The number that contests and initiative compare. */
  score(result: Result): number | undefined;
  /** True for a roll that fails against any target number, though it has no grade without one. */
  isHopeless?(result: Result): boolean;
  /** The words after the score, such as "against DC 15". */
  describeTarget(check: Check, target: number): string;
  /** What stands beside the grade, such as a Complication. */
  remarks?(check: Check, result: Result, extra: object): Remark[];
  /** The roll to show in place of the check's own, where that one settled the matter. */
  decidingRoll?(check: Check, extra: object): { check: Check; target: number; faces: number[]; parts: Part[] } | null;
  /** Chances that stand beside the grades' odds. */
  sideOdds?(check: Check): { label: string; probability: number }[];
  /** Fields of the check that the GM may correct afterwards. They must not change the dice. */
  correctable?(check: Check): Control[];
  /** True where the amount of harm follows from the target number, and so gives a secret one away. */
  harmRevealsTarget?: boolean;
  /** What an attack does to one target, or null if it does nothing. */
  harm(hit: Hit<Check, Result>): Harm | null;
  /** What an actor's armour takes off damage that comes with no attack. `kind` is a word such as "fire". */
  plainReduction?(actor: ActorModel, kind: string): Part[];
}

export function withTarget(rules: CheckRules, check: object, target: number | null | undefined): object {
  return { ...check, [rules.targetField]: target ?? undefined };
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
