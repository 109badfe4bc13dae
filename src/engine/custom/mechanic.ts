import type { Likely, Random } from "../core/mechanic.ts";
import { requireObject, RuleError, shown } from "../core/problems.ts";
import { isExtreme, readDice, rollFaces, settleGroups, type SettledGroup } from "./dice-groups.ts";
import { expressionOf, expressionOver, type Expression, type Formula, type Scope } from "./expression.ts";
import { readingsOf, requireFewSteps } from "./fold.ts";
import { checkSchema, shaped, type CheckSpec, type Fault } from "./schema.ts";

export type Inputs = Readonly<Record<string, number>>;

export interface CustomOutcome {
  grade: string;
  /** The readings of the dice, and the check's named results. */
  values: Record<string, number>;
  /** The ids of those that hold. */
  flags: string[];
}

/** The names that each part of a check may use. */
export function namesInCheck({ inputs, dice, results = {} }: CheckSpec) {
  const read = [...inputs, ...dice.flatMap((group) => Object.keys(group.read))];
  const all = [...read, ...Object.keys(results)];
  return { reading: [...inputs, "face"], all, result: (place: number) => all.slice(0, read.length + place) };
}

/** Each formula of a check with its path, and the names that it may use. */
export function formulasOfCheck(check: CheckSpec, diceMayUse = check.inputs): FormulaAt[] {
  const names = namesInCheck(check);
  const ofDice = check.dice.flatMap(({ count, sides, keep, read }, place): FormulaAt[] => [
    ...Object.entries({ count, sides, ...(keep && { "keep.count": keep.count }) }).map(([field, formula]) => ({
      path: `dice.${place}.${field}`,
      formula,
      names: diceMayUse,
    })),
    ...Object.entries(read).flatMap(([name, formula]) =>
      isExtreme(formula) ? [] : { path: `dice.${place}.read.${name}`, formula, names: names.reading },
    ),
  ]);
  return [
    ...ofDice,
    ...Object.entries(check.results ?? {}).map(([name, formula], place) => ({
      path: `results.${name}`,
      formula,
      names: names.result(place),
    })),
    ...check.grades
      .slice(0, -1)
      .map(({ when = "" }, place) => ({ path: `grades.${place}.when`, formula: when, names: names.all })),
    ...(check.flags ?? []).map(({ when }, place) => ({ path: `flags.${place}.when`, formula: when, names: names.all })),
  ];
}

export interface FormulaAt {
  path: string;
  formula: Formula;
  names: readonly string[];
}

/** What is wrong with a check beside its formulas. */
export function checkFaults(check: CheckSpec): Fault[] {
  const names = namesInCheck(check).all.map((name) => name.toLowerCase());
  const twice = names.find((name, place) => names.indexOf(name) < place);
  const mixed = check.dice.findIndex(({ keep, explode }) => keep && explode === "extra");
  return [
    ...(twice
      ? [{ path: "dice", error: new RuleError("nameTwice", { name: twice }, `"${twice}" names two things.`) }]
      : []),
    ...(mixed < 0
      ? []
      : [
          {
            path: `dice.${mixed}.explode`,
            error: new RuleError("keepsExtraDice", {}, "Dice that add dice cannot also be kept or dropped."),
          },
        ]),
  ];
}

/** A check as data, ready to resolve, to roll and to give its exact odds. Its dice may be of several sizes. */
export class CustomMechanic {
  readonly #check: CheckSpec;
  readonly #results: [name: string, Expression][];
  readonly #grades: { id: string; when?: Expression }[];
  readonly #flags: { id: string; when: Expression }[];
  /** Each name's place among the values, which are a list because the odds read them many times. */
  readonly #places: Map<string, number>;

  constructor(check: CheckSpec) {
    this.#check = check;
    this.#results = Object.entries(check.results ?? {}).map(([name, formula]) => [name, expressionOf(formula)]);
    this.#grades = check.grades.map(({ id, when = "" }, place) => ({
      id,
      when: place < check.grades.length - 1 ? expressionOf(when) : undefined,
    }));
    this.#flags = (check.flags ?? []).map(({ id, when }) => ({ id, when: expressionOf(when) }));
    this.#places = new Map(namesInCheck(check).all.map((name, place) => [name.toLowerCase(), place]));
  }

  #given(inputs: Inputs): number[] {
    requireObject("inputs", inputs);
    return this.#check.inputs.map((name) => {
      const value = inputs[name];
      if (typeof value === "number" && Number.isFinite(value)) return value;
      throw new RuleError("notInteger", { field: name }, `${name} must be a number, but is ${shown(value)}.`);
    });
  }

  #scopeOf(values: readonly number[]): Scope {
    return (name) => values[this.#places.get(name) ?? -1] ?? 0;
  }

  groups(inputs: Inputs): SettledGroup[] {
    return settleGroups(this.#check.dice, this.#scopeOf(this.#given(inputs)));
  }

  /** Adds the results to the inputs and the readings, and grades them. */
  #gradeOf(values: number[], scope: Scope): string {
    for (const [, { evaluate }] of this.#results) values.push(evaluate(scope));
    for (const { id, when } of this.#grades) if (!when || when.evaluate(scope)) return id;
    return "";
  }

  #outcomeOf(all: number[]): CustomOutcome {
    const scope = this.#scopeOf(all);
    const grade = this.#gradeOf(all, scope);
    const flags = this.#flags.filter(({ when }) => when.evaluate(scope)).map(({ id }) => id);
    const named = namesInCheck(this.#check).all.map((name, place) => [name, all[place] ?? 0] as const);
    return { grade, values: Object.fromEntries(named.slice(this.#check.inputs.length)), flags };
  }

  /** Crosses the groups, and gives each set of inputs and readings with its chance. */
  #forEachReading(inputs: Inputs, visit: (values: number[], chance: number) => void): void {
    const groups = this.groups(inputs).map((group) => ({
      blank: group.names.map(() => 0),
      readings: readingsOf(group),
    }));
    requireFewSteps(groups.reduce((steps, { readings }) => steps * readings.length, 1));
    const cross = (place: number, values: number[], chance: number): void => {
      const group = groups[place];
      if (!group) {
        visit(values, chance);
        return;
      }
      for (const each of group.readings)
        cross(place + 1, [...values, ...(each.values ?? group.blank)], chance * each.chance);
    };
    cross(0, this.#given(inputs), 1);
  }

  readonly resolve = (inputs: Inputs, faces: readonly number[]): CustomOutcome => {
    const { readings } = readDice(this.groups(inputs), faces);
    return this.#outcomeOf([...this.#given(inputs), ...Object.values(readings)]);
  };

  readonly roll = (inputs: Inputs, random: Random): CustomOutcome & { faces: number[] } => {
    const faces = rollFaces(this.groups(inputs), random);
    return { ...this.resolve(inputs, faces), faces };
  };

  readonly odds = (inputs: Inputs): { grades: Record<string, number>; flags: Record<string, number> } => {
    const [grades, flags] = [
      new Map(this.#grades.map(({ id }) => [id, 0])),
      new Map(this.#flags.map(({ id }) => [id, 0])),
    ];
    // One scope serves every reading, and no outcome is built.
    let current: number[] = [];
    const scope: Scope = (name) => current[this.#places.get(name) ?? -1] ?? 0;
    this.#forEachReading(inputs, (values, chance) => {
      current = values;
      const grade = this.#gradeOf(values, scope);
      grades.set(grade, (grades.get(grade) ?? 0) + chance);
      for (const { id, when } of this.#flags) if (when.evaluate(scope)) flags.set(id, (flags.get(id) ?? 0) + chance);
    });
    return { grades: Object.fromEntries(grades), flags: Object.fromEntries(flags) };
  };

  results(inputs: Inputs): Likely<CustomOutcome>[] {
    const all: Likely<CustomOutcome>[] = [];
    this.#forEachReading(inputs, (values, chance) => all.push({ value: this.#outcomeOf(values), chance }));
    return all;
  }
}

/** Throws a `RuleError` for a check that cannot be used. */
export function mechanic(given: unknown): CustomMechanic {
  const { value: check, faults } = shaped(checkSchema, given);
  const [fault] = check ? checkFaults(check) : faults;
  if (fault || !check) throw fault?.error ?? new TypeError("The check cannot be read.");
  for (const { formula, names } of formulasOfCheck(check)) expressionOver(formula, names);
  return new CustomMechanic(check);
}
