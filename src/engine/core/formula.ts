import type { Dice } from "./mechanic.ts";
import { sum } from "./numbers.ts";
import { RuleError } from "./problems.ts";

export const DAMAGE_LIMITS = { length: 60, dice: 100, sides: 1000, flat: 10_000 } as const;

export interface DamageDice extends Dice {
  /** Each die that shows its highest face is rolled again, and added. */
  explodes?: boolean;
  keep?: { count: number; highest: boolean };
}

export interface DamageFormula {
  dice: DamageDice[];
  flat: number;
  /** The owner's values that it adds or takes away, such as `@str`. */
  values?: { name: string; sign: 1 | -1 }[];
}

const TERM =
  /(?<sign>[+-]?)(?:(?<count>\d*)d(?<sides>\d+)(?:(?<x>!|x\k<sides>?)|(?<keep>k[hl]?)(?<kept>\d*))?|(?<flat>\d+)|@(?<name>[a-z]\w*))/giy;

function refuse(code: "badDamage" | "damageTooLarge" | "badExplosion" | "badKeep", formula: string): never {
  const { dice, sides, flat } = DAMAGE_LIMITS;
  const reason = {
    badDamage: "is not dice and whole numbers added up, like 2d6 + 1",
    damageTooLarge: `is past the limit of ${dice} dice, ${sides} sides or a bonus of ${flat}`,
    badExplosion: "would explode on every face",
    badKeep: "must keep at least one die, and no more than it rolls",
  }[code];
  throw new RuleError(code, { formula, dice, sides, flat }, `The damage "${formula}" ${reason}.`);
}

function diceIn({ sign, count, sides, x, keep, kept }: Partial<Record<string, string>>, text: string): DamageDice {
  const dice = { count: count ? Number(count) : 1, sides: Number(sides) };
  if (sign === "-" || dice.count < 1 || dice.sides < 1) refuse("badDamage", text);
  if (x) return dice.sides > 1 ? { ...dice, explodes: true } : refuse("badExplosion", text);
  if (!keep) return dice;
  const keptCount = kept ? Number(kept) : 1;
  if (keptCount < 1 || keptCount > dice.count) refuse("badKeep", text);
  return { ...dice, keep: { count: keptCount, highest: keep.toLowerCase() !== "kl" } };
}

/**
 * Reads `2d6 + 1`, `1d6x` (explodes), `4d6kh3` (keeps the highest three) and `@str`. Only what is understood here ever
 * reaches a dice formula, so users' text cannot act as one.
 */
export function parseDamage(text: string): DamageFormula {
  if (text.length > DAMAGE_LIMITS.length) refuse("damageTooLarge", `${text.slice(0, DAMAGE_LIMITS.length)}…`);
  const compact = text
    .trim()
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s*([+-])\s*/g, "$1")
    .replace(/(?<![a-z])\s*d\s*(?=\d)/gi, "d")
    .replace(/(?<=\d)\s+(?=[!k])/gi, "")
    .replaceAll("+-", "-");
  const terms = [...compact.matchAll(TERM)];
  if (!terms.length || sum(terms.map(([term]) => term.length)) !== compact.length) refuse("badDamage", text);

  const formula: DamageFormula = { dice: [], flat: 0 };
  for (const { groups = {}, index } of terms) {
    const { sign, flat, name } = groups;
    if (index > 0 && !sign) refuse("badDamage", text);
    if (flat) formula.flat += Number(`${sign ?? ""}${flat}`);
    else if (name) (formula.values ??= []).push({ name, sign: sign === "-" ? -1 : 1 });
    else formula.dice.push(diceIn(groups, text));
  }
  const tooLarge =
    sum(formula.dice.map(({ count }) => count)) > DAMAGE_LIMITS.dice ||
    formula.dice.some(({ sides }) => sides > DAMAGE_LIMITS.sides) ||
    Math.abs(formula.flat) > DAMAGE_LIMITS.flat;
  if (tooLarge) refuse("damageTooLarge", text);
  return formula;
}

/** Foundry reads a modifier surely only when it ends in a number. */
function formatDice({ count, sides, explodes, keep }: DamageDice): string {
  return `${count}d${sides}${explodes ? `x${sides}` : ""}${keep ? `k${keep.highest ? "h" : "l"}${keep.count}` : ""}`;
}

export function formatDamage({ dice, flat, values = [] }: DamageFormula): string {
  const terms = [
    ...dice.map((each) => `+ ${formatDice(each)}`),
    ...values.map(({ name, sign }) => `${sign < 0 ? "-" : "+"} @${name}`),
    ...(flat ? [`${flat < 0 ? "-" : "+"} ${Math.abs(flat)}`] : []),
  ];
  return terms.join(" ").replace(/^\+ /, "").replace(/^- /, "-") || "0";
}
