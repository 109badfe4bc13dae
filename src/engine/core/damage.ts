import type { Dice } from "./mechanic.ts";
import { sum } from "./numbers.ts";
import { RuleError } from "./problems.ts";

export const DAMAGE_LIMITS = { length: 60, dice: 100, sides: 1000, flat: 10_000 } as const;

export interface DamageFormula {
  dice: Dice[];
  flat: number;
}

const TERM = /([+-]?)(?:(\d*)d(\d+)|(\d+))/gy;

function refuse(code: "badDamage" | "damageTooLarge", formula: string): never {
  const { dice, sides, flat } = DAMAGE_LIMITS;
  const reason =
    code === "badDamage"
      ? "is not dice and whole numbers added up, like 2d6 + 1"
      : `is past the limit of ${dice} dice, ${sides} sides or a bonus of ${flat}`;
  throw new RuleError(code, { formula, dice, sides, flat }, `The damage "${formula}" ${reason}.`);
}

/** Reads `2d6 + 1`. Only what is understood here ever reaches a dice formula, so users' text cannot act as one. */
export function parseDamage(text: string): DamageFormula {
  if (text.length > DAMAGE_LIMITS.length) refuse("damageTooLarge", `${text.slice(0, DAMAGE_LIMITS.length)}…`);
  const compact = text
    .trim()
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s*([+d-])\s*/g, "$1")
    .replaceAll("+-", "-");
  const terms = [...compact.matchAll(TERM)];
  if (!terms.length || sum(terms.map(([term]) => term.length)) !== compact.length) refuse("badDamage", text);

  const formula: DamageFormula = { dice: [], flat: 0 };
  for (const { 1: sign, 2: count, 3: sides, 4: flat, index } of terms) {
    if (index > 0 && !sign) refuse("badDamage", text);
    if (flat) {
      formula.flat += Number(`${sign}${flat}`);
      continue;
    }
    const dice = { count: count ? Number(count) : 1, sides: Number(sides) };
    if (sign === "-" || dice.count < 1 || dice.sides < 1) refuse("badDamage", text);
    formula.dice.push(dice);
  }

  const tooLarge =
    sum(formula.dice.map(({ count }) => count)) > DAMAGE_LIMITS.dice ||
    formula.dice.some(({ sides }) => sides > DAMAGE_LIMITS.sides) ||
    Math.abs(formula.flat) > DAMAGE_LIMITS.flat;
  if (tooLarge) refuse("damageTooLarge", text);
  return formula;
}

export function formatDamage({ dice, flat }: DamageFormula): string {
  const rolled = dice.map(({ count, sides }) => `${count}d${sides}`).join(" + ");
  if (!rolled) return String(flat);
  return flat === 0 ? rolled : `${rolled} ${flat < 0 ? "-" : "+"} ${Math.abs(flat)}`;
}

/** What a hit deals once armour has taken its share. `minimum` is 0, or 1 where every hit must hurt. */
export function damageDealt(rolled: number, reduction: number, minimum: number): number {
  return Math.max(minimum, rolled - reduction);
}

/** The kinds of damage that reach the body without passing through what it wears. */
const PAST_ARMOUR =
  /^(direct|poison|venom|disease|psychic|mental|fall(ing)?|drowning|suffocation|hunger|thirst|bleed(ing)?)$/;

/** Takes the word for the kind of damage in a link, which may be blank. */
export function armourStops(kind: string): boolean {
  return !PAST_ARMOUR.test(kind);
}

export const SCALES = ["full", "half", "double"] as const;
export type Scale = (typeof SCALES)[number];

export function scaleDamage(amount: number, scale: Scale): number {
  // Healing is negative, and half of it rounds down too. Adding 0 turns -0 into 0.
  if (scale === "half") return Math.trunc(amount / 2) + 0;
  return scale === "double" ? amount * 2 : amount;
}
