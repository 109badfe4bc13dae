import type { Difficulty } from "../core/mechanic.ts";
import type { Part } from "../core/parts.ts";
import { optionalInteger, requireInteger, requireObject, RuleError } from "../core/problems.ts";
import { CAREFUL, DEFAULTING, INSPIRED, modeBits, PANICKED, ROUTINE } from "./modes.ts";
import type { Mode } from "./modes.ts";

export const SIDES = 10;
export const MAX_DICE = 100;
/** The most extra dice that one check rolls. The last of them counts its face and does not explode. */
export const EXPLOSION_LIMIT = 100;
export const CAREFUL_BONUS = 3;
const PANICKED_SKILL_BONUS = 1;
const PENALTY_DICE_RANGE = { min: 0, max: MAX_DICE };
const GUT_RANGE = { min: -1, max: 1 };
export const GUT_CORRECTIONS = [-1, 0, 1] as const;
export const TARGET_RANGE = { min: 1, max: 999 };

export const DIFFICULTIES: readonly Difficulty[] = [
  { key: "trivial", target: 3 },
  { key: "basic", target: 6 },
  { key: "challenging", target: 9 },
  { key: "exceptional", target: 12 },
  { key: "desperate", target: 15 },
  { key: "cinematic", target: 18 },
];

export const CLASSIC_DIFFICULTIES: readonly Difficulty[] = [
  { key: "simple", target: 10 },
  { key: "ordinary", target: 15 },
  { key: "hard", target: 20 },
  { key: "extreme", target: 25 },
  { key: "legendary", target: 30 },
];

export interface Check {
  skill: number;
  stat: number;
  target?: number | null;
  /** Personal modifiers, added to the roll. */
  modifier?: number | null;
  /** Added to the target number, so a positive one makes the task harder. */
  circumstance?: number | null;
  /** The GM's correction of the target number: -1, 0 or 1. */
  gut?: number | null;
  modes?: readonly Mode[] | null;
  /** Beyond the one that Defaulting or Panicked brings. */
  penaltyDice?: number | null;
  classic?: boolean;
}

/** A validated check, reduced to what its dice need. */
export interface Plan {
  /** Everything that is added to the dice. */
  base: number;
  /** After circumstances and the gut correction. */
  target: number | undefined;
  dice: number;
  keepsHighest: boolean;
  explodes: boolean;
  classic: boolean;
}

/** The target number after circumstances and the gut correction, or undefined when the check has none. */
export function finalTarget(check: Pick<Check, "target" | "circumstance" | "gut">): number | undefined {
  const target = optionalInteger("target", check.target);
  const circumstance = optionalInteger("circumstance", check.circumstance) ?? 0;
  const gut = optionalInteger("gut", check.gut, GUT_RANGE) ?? 0;
  return target === undefined ? undefined : Math.max(1, target + circumstance + gut);
}

function refuseInClassic(field: string): never {
  throw new RuleError("notInClassic", { field }, `${field} cannot be used in classic play.`);
}

function refusePool(dice: number): never {
  const message = `penaltyDice would make a pool of ${dice} dice, and the limit is ${MAX_DICE}.`;
  throw new RuleError("tooManyPenaltyDice", { field: "penaltyDice", dice, max: MAX_DICE }, message);
}

export function planOf(check: Check): Plan {
  requireObject("check", check);
  const skill = requireInteger("skill", check.skill);
  const stat = requireInteger("stat", check.stat);
  const modifier = optionalInteger("modifier", check.modifier) ?? 0;
  const extraPenalty = optionalInteger("penaltyDice", check.penaltyDice, PENALTY_DICE_RANGE) ?? 0;
  const target = finalTarget(check);
  const modes = modeBits(check.modes);

  if (check.classic) {
    if (modes) refuseInClassic("modes");
    if (extraPenalty) refuseInClassic("penaltyDice");
    return { base: stat + skill + modifier, target, dice: 1, keepsHighest: true, explodes: true, classic: true };
  }

  const usesStat = (modes & (DEFAULTING | PANICKED)) !== 0;
  const bonusDice = (modes & INSPIRED ? 1 : 0) - (usesStat ? 1 : 0) - extraPenalty;
  const dice = modes & ROUTINE ? 0 : 1 + Math.abs(bonusDice);
  if (dice > MAX_DICE) refusePool(dice);
  const base =
    (usesStat ? stat : skill) +
    modifier +
    (modes & CAREFUL ? CAREFUL_BONUS : 0) +
    (modes & PANICKED && skill > stat ? PANICKED_SKILL_BONUS : 0);
  return { base, target, dice, keepsHighest: bonusDice >= 0, explodes: !(modes & CAREFUL), classic: false };
}

/** What a check's numbers are made of, where the caller knows more than their totals. */
export type Working = Partial<Record<"skill" | "stat" | "modifier", readonly Part[]>>;

/** What is added to the dice, term by term. */
export function partsOf(check: Check, working: Working = {}): Part[] {
  const modes = modeBits(check.modes);
  const usesStat = (modes & (DEFAULTING | PANICKED)) !== 0;
  const partsFor = (key: keyof Working) => working[key] ?? [{ key, value: check[key] ?? 0 }];
  return [
    ...(check.classic || usesStat ? partsFor("stat") : []),
    ...(usesStat ? [] : partsFor("skill")),
    ...partsFor("modifier").filter(({ value }) => value !== 0),
    ...(modes & CAREFUL ? [{ key: "careful", value: CAREFUL_BONUS }] : []),
    ...(modes & PANICKED && check.skill > check.stat ? [{ key: "trainedInPanic", value: PANICKED_SKILL_BONUS }] : []),
  ];
}

const USUAL_WAYS: readonly (readonly Mode[])[] = [
  [],
  ["defaulting"],
  ["defaulting", "careful"],
  ["careful"],
  ["routine"],
  ["routine", "careful"],
  ["inspired"],
  ["panicked"],
];

const WAYS_WITHOUT_SKILL: readonly (readonly Mode[])[] = [
  ["defaulting"],
  ["defaulting", "careful"],
  ["defaulting", "inspired"],
  ["panicked"],
];

/** A Stat on its own has no skill to use, so it is Defaulting unless it is Panicked. */
export function modesWithoutSkill(modes: readonly Mode[] | null | undefined): Mode[] {
  const chosen = modes ?? [];
  return modeBits(chosen) & (DEFAULTING | PANICKED) ? [...chosen] : ["defaulting", ...chosen];
}

/** The same check in each of the usual modes, for comparing their odds. None near the limit on dice, which a mode could pass. */
export function alternativesTo(check: Check, hasSkill = true): (Check & { modes: readonly Mode[] })[] {
  if (check.classic || (check.penaltyDice ?? 0) + 2 > MAX_DICE) return [];
  return (hasSkill ? USUAL_WAYS : WAYS_WITHOUT_SKILL).map((modes) => ({ ...check, modes }));
}
