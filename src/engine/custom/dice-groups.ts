import { type Dice, type Random, requireFaceCount, requirePossibleFaces, rollFace } from "../core/mechanic.ts";
import { sum } from "../core/numbers.ts";
import { RuleError } from "../core/problems.ts";
import { expressionOf, type Formula, type Scope, wholeOf } from "./expression.ts";
import type { DiceGroup } from "./schema.ts";

export const DICE_LIMITS = { dice: 100, sides: 1000, explosions: 100 } as const;

/** A group of dice, once the inputs are known. */
export interface SettledGroup extends Dice {
  explode: DiceGroup["explode"];
  keep?: { count: number; highest: boolean };
  names: string[];
  /** What one die gives each reading. */
  read(face: number): number[];
  /** The readings of two sets of dice together. Null is no dice. */
  join(a: readonly number[] | null, b: readonly number[]): readonly number[];
}

const JOINS = new Map([
  ["highest", Math.max],
  ["lowest", Math.min],
]);

export function isExtreme(reading: Formula): boolean {
  return JOINS.has(String(reading).trim().toLowerCase());
}

export function settleGroups(groups: readonly DiceGroup[], inputs: Scope): SettledGroup[] {
  const countOf = (formula: Formula) => Math.max(0, wholeOf(expressionOf(formula).evaluate(inputs)));
  const settled = groups.map(({ count, sides, explode, keep, read }): SettledGroup => {
    const joins = Object.values(read).map((reading) => JOINS.get(String(reading).trim().toLowerCase()));
    const formulas = Object.values(read).map((reading) => expressionOf(isExtreme(reading) ? "face" : reading));
    return {
      count: countOf(count),
      sides: countOf(sides),
      explode,
      keep: keep && { count: countOf(keep.count), highest: keep.which === "highest" },
      names: Object.keys(read),
      read: (face) => formulas.map(({ evaluate }) => evaluate((name) => (name === "face" ? face : inputs(name)))),
      join: (a, b) => a?.map((value, place) => joins[place]?.(value, b[place] ?? 0) ?? value + (b[place] ?? 0)) ?? b,
    };
  });
  const dice = sum(settled.map(({ count }) => count));
  if (dice > DICE_LIMITS.dice)
    throw new RuleError(
      "tooManyDice",
      { dice, limit: DICE_LIMITS.dice },
      `The check calls for ${dice} dice, and the limit is ${DICE_LIMITS.dice}.`,
    );
  for (const { sides, explode } of settled.filter(({ count }) => count)) {
    const details = { sides, min: explode ? 2 : 1, max: DICE_LIMITS.sides };
    if (sides < details.min || sides > details.max)
      throw new RuleError("badSides", details, `This die cannot have ${sides} sides.`);
  }
  return settled;
}

/** One face that has been rolled, or is due. `die` is the place of the face that began it. */
export interface Throw {
  group: number;
  die: number;
  sides: number;
  exploded: boolean;
}

/** Faces come in the order rolled: every group's starting dice, and then one for each explosion in turn. */
export function throwsOf(groups: readonly SettledGroup[], faces: readonly number[]): Throw[] {
  const throws: Throw[] = [];
  for (const [group, { count, sides }] of groups.entries()) {
    for (let made = 0; made < count; made++) throws.push({ group, die: throws.length, sides, exploded: false });
  }
  const most = throws.length + DICE_LIMITS.explosions;
  for (const [place, each] of throws.entries()) {
    const explode = groups[each.group]?.explode;
    if (!explode || faces[place] !== each.sides || throws.length >= most) continue;
    throws.push({ ...each, die: explode === "extra" ? throws.length : each.die });
    each.exploded = true;
  }
  return throws;
}

/** Every group's readings by name, and the dice that were not kept. */
export function readDice(groups: readonly SettledGroup[], faces: readonly number[]) {
  const throws = throwsOf(groups, faces);
  requirePossibleFaces(faces, DICE_LIMITS.sides);
  requireFaceCount(faces, throws.length);
  const values = groups.map(() => new Map<number, number>());
  for (const [place, { group, die, sides }] of throws.entries()) {
    requirePossibleFaces(faces.slice(place, place + 1), sides);
    values[group]?.set(die, (values[group].get(die) ?? 0) + (faces[place] ?? 0));
  }

  const readings: Record<string, number> = {};
  const dropped = new Set<number>();
  for (const [place, group] of groups.entries()) {
    const dice = [...(values[place] ?? [])].sort(([, a], [, b]) => (group.keep?.highest ? b - a : a - b));
    for (const [die] of dice.splice(group.keep?.count ?? dice.length)) dropped.add(die);
    const read = dice.reduce<readonly number[] | null>((all, [, face]) => group.join(all, group.read(face)), null);
    for (const [index, name] of group.names.entries()) readings[name] = read?.[index] ?? 0;
  }
  return { readings, throws, dropped };
}

export function rollFaces(groups: readonly SettledGroup[], random: Random): number[] {
  const faces: number[] = [];
  for (let due; (due = throwsOf(groups, faces).slice(faces.length)).length;)
    faces.push(...due.map(({ sides }) => rollFace(sides, random)));
  return faces;
}
