import { parseDamage } from "../core/formula.ts";
import { type Details, RuleError } from "../core/problems.ts";
import { readRange } from "../lists/figures.ts";
import type { Progression } from "./creation.ts";
import { settleGroups } from "./dice-groups.ts";
import { expressionOf, expressionOver, type Formula, FUNCTION_NAMES, type Scope, scopeOf } from "./expression.ts";
import { characterNames, Figures } from "./figures.ts";
import { CHECK_INPUTS, checkOfGame } from "./game-mechanic.ts";
import { checkFaults, type FormulaAt, formulasOfCheck, namesInCheck } from "./mechanic.ts";
import { type Additions, additionsSchema, type Fault, type Game, gameSchema, shaped } from "./schema.ts";

export const NO_PROGRESSION: Progression = { experience: 0, spent: 0, skillPoints: 0, raised: {} };

/** These mean something in some formula, or in every script. */
const RESERVED = [
  ...CHECK_INPUTS,
  ...FUNCTION_NAMES,
  ..."face highest lowest value bonus damage specialty skillPoints initiative true false null this prototype".split(
    " ",
  ),
];

export function isReservedName(name: string): boolean {
  return name in {} || RESERVED.some((each) => each.toLowerCase() === name.toLowerCase());
}

function fault(path: string, code: string, details: Details = {}): Fault[] {
  return [{ path, error: new RuleError(code, details, `${path}: ${code} ${JSON.stringify(details)}`) }];
}

function tried(path: string, work: () => unknown): Fault[] {
  try {
    work();
    return [];
  } catch (error) {
    if (error instanceof RuleError) return [{ path, error }];
    throw error;
  }
}

function each<Entry>(
  list: string,
  entries: readonly Entry[],
  field: keyof Entry & string,
  names: readonly string[],
): FormulaAt[] {
  return entries.map((entry, place) => ({
    path: `${list}.${place}.${field}`,
    formula: entry[field] as Formula,
    names,
  }));
}

export function formulasOfAdditions({ pools }: Additions, names: readonly string[]): FormulaAt[] {
  return [
    ...each("pools", pools, "max", names),
    ...each("pools", pools, "rest", [...names, ...pools.map(({ key }) => `${key}Max`)]),
  ];
}

/** Every formula of a game, with the names that it may use. */
export function formulasOf(game: Game): FormulaAt[] {
  const names = characterNames(game);
  const { check, combat, creation, prices } = game;
  const spec = { ...check, inputs: [...CHECK_INPUTS, ...names] };
  const at = (path: string, formula: Formula, known: readonly string[] = names) => ({ path, formula, names: known });
  const ofCheck = namesInCheck(spec).all;
  return [
    at("attributeBonus", game.attributeBonus, ["value"]),
    ...each("derived", game.derived, "formula", names),
    ...formulasOfAdditions(game, names),
    ...each("states", game.states, "at", names),
    ...each("skills", game.skills, "base", names),
    // The modifier and the target can change after the roll, and the dice cannot.
    ...formulasOfCheck(spec, ["skill", ...names]).map((found) => ({ ...found, path: `check.${found.path}` })),
    at("check.score", check.score, ofCheck),
    at("check.attribute", check.attribute, ["value", "bonus"]),
    at("check.passive", check.passive, ["skill"]),
    at("combat.initiative", combat.initiative),
    at("combat.defence", combat.defence),
    at("combat.damage", combat.damage, [
      "damage",
      ...ofCheck.slice(spec.inputs.length),
      ...[...check.grades, ...(check.flags ?? [])].map(({ id }) => id),
    ]),
    at("creation.attributePoints", creation.attributePoints, []),
    at("creation.attributeCost", creation.attributeCost, ["value"]),
    at("creation.skillPoints", creation.skillPoints),
    at("creation.rankCap", creation.rankCap, ["skillPoints", "specialty", ...names]),
    at("prices.attribute", prices.attribute, ["value"]),
  ];
}

/** Keys that are reserved, or that two entries share. Those of one call share their names. */
function keyFaults(lists: Record<string, readonly { key: string }[]>, taken: readonly string[] = []): Fault[] {
  const seen = new Set(taken.map((name) => name.toLowerCase()));
  return Object.entries(lists).flatMap(([list, entries]) =>
    entries.flatMap(({ key }, place) => {
      const own = [key, ...(list === "attributes" ? [`${key}Mod`] : list === "pools" ? [`${key}Max`] : [])].map(
        (name) => name.toLowerCase(),
      );
      const isTaken = isReservedName(key) || own.some((name) => seen.has(name));
      for (const name of own) seen.add(name);
      return isTaken ? fault(`${list}.${place}.name`, "nameTwice", { name: key }) : [];
    }),
  );
}

function listFaults({ ladder, groups, weaponClasses, texts }: Additions): Fault[] {
  return Object.entries({ ladder, groups, weaponClasses, texts }).flatMap(([list, entries]) =>
    keyFaults({ [list]: entries }),
  );
}

function formulaFaults(formulas: readonly FormulaAt[]): Fault[] {
  return formulas.flatMap(({ path, formula, names }) => tried(path, () => expressionOver(formula, names)));
}

function referenceFaults(game: Game): Fault[] {
  const among = (path: string, key: string, entries: readonly { key: string }[]) =>
    !key || entries.some((entry) => entry.key === key) ? [] : fault(path, "goneEntry", { name: key });
  const succeeding = game.check.grades.filter(({ succeeds }) => succeeds).length;
  return [
    ...game.skills.flatMap(({ attribute }, place) => among(`skills.${place}.attribute`, attribute, game.attributes)),
    ...game.states.flatMap(({ pool }, place) => among(`states.${place}.pool`, pool, game.pools)),
    ...game.attributes.flatMap(({ start, min, max }, place) => {
      if (min > max) return fault(`attributes.${place}.max`, "maxBelowMin");
      return start < min || start > max ? fault(`attributes.${place}.start`, "startOutOfRange", { min, max }) : [];
    }),
    ...game.weapons.flatMap(({ skill, weaponClass, damage, range }, place) => [
      ...among(`weapons.${place}.skill`, skill, game.skills),
      ...among(`weapons.${place}.weaponClass`, weaponClass, game.weaponClasses),
      ...tried(`weapons.${place}.damage`, () =>
        parseDamage(damage).values?.forEach(({ name }) =>
          expressionOver(
            name,
            [...game.attributes, ...game.derived, ...game.skills].map(({ key }) => key),
          ),
        ),
      ),
      ...(range && tried("", () => readRange(range, "")).length
        ? fault(`weapons.${place}.range`, "badWeaponRange", { value: range })
        : []),
    ]),
    ...(game.pools.some(({ takesHarm }) => takesHarm) ? [] : fault("pools", "noHarmPool")),
    ...(succeeding && succeeding < game.check.grades.length ? [] : fault("check.grades", "oneSidedGrades")),
  ];
}

/** Values are worked out by recursion, which a longer chain of long formulas would overflow. */
const LONGEST_CHAIN = 12;

/** The first value that depends on itself, with the way round, or on too long a chain of others. */
function circleFaults(game: Game): Fault[] {
  const nodes = new Map<string, { path: string; name: string; needs: string[] }>();
  const add = (key: string, path: string, name: string, formula: Formula) =>
    nodes.set(key.toLowerCase(), { path, name, needs: expressionOf(formula).names });
  for (const [place, { key, name, formula }] of game.derived.entries())
    add(key, `derived.${place}.formula`, name, formula);
  for (const [place, { key, name, base }] of game.skills.entries()) add(key, `skills.${place}.base`, name, base);
  for (const [place, { key, name, max }] of game.pools.entries())
    for (const own of [key, `${key}Max`]) add(own, `pools.${place}.max`, name, max);

  const depths = new Map<string, number>();
  const visit = (key: string, trail: string[]): Fault[] => {
    const node = nodes.get(key);
    if (!node || depths.has(key)) return [];
    if (trail.includes(key))
      return fault(node.path, "formulaCircle", {
        names: [...trail.slice(trail.indexOf(key)), key].map((step) => nodes.get(step)?.name).join(" → "),
      });
    for (const need of node.needs) {
      const found = visit(need.toLowerCase(), [...trail, key]);
      if (found.length) return found;
    }
    const depth = 1 + Math.max(0, ...node.needs.map((need) => depths.get(need.toLowerCase()) ?? 0));
    if (depth > LONGEST_CHAIN) return fault(node.path, "formulaChain", { limit: LONGEST_CHAIN });
    depths.set(key, depth);
    return [];
  };
  return firstOf(...Array.from(nodes.keys(), (key) => () => visit(key, [])));
}

/** A character with every attribute at its start, its least or its most. */
export function plainFigures(game: Game, level: "start" | "min" | "max" = "start"): Figures {
  return new Figures(game, {
    attributes: Object.fromEntries(game.attributes.map((attribute) => [attribute.key, attribute[level]])),
    spent: {},
    skills: [],
  });
}

/** What goes wrong for some legal character, such as a division by zero or a hundred dice. */
function trialFaults(game: Game): Fault[] {
  return (["start", "min", "max"] as const).flatMap((level) => {
    const { scope } = plainFigures(game, level);
    const own = new Set(characterNames(game).map((name) => name.toLowerCase()));
    const value = game.attributes[0]?.[level] ?? 1;
    const lenient: Scope = (name) => (own.has(name) ? scope(name) : name === "value" ? value : 1);
    const skill = Math.max(0, ...game.skills.map(({ key }) => lenient(key.toLowerCase())));
    const ofFormulas = formulasOf(game).flatMap(({ path, formula }) =>
      tried(path, () => expressionOf(formula).evaluate(lenient)),
    );
    return ofFormulas.length
      ? ofFormulas
      : tried("check.dice", () => settleGroups(game.check.dice, scopeOf({ skill }, lenient)));
  });
}

function firstOf(...stages: (() => Fault[])[]): Fault[] {
  for (const stage of stages) {
    const faults = stage();
    if (faults.length)
      return faults.filter(({ path }, place) => faults.findIndex((other) => other.path === path) === place);
  }
  return [];
}

/** Reads a game from untrusted data. There is a `value` only if nothing is wrong. */
export function readGame(data: unknown): { value?: Game; faults: Fault[] } {
  const { value: game, faults: misshapen } = shaped(gameSchema, data);
  if (!game) return { faults: misshapen };
  const { attributes, derived, pools, skills, weapons, armour } = game;
  const faults = firstOf(
    () => [
      ...keyFaults({ attributes, derived, pools, skills }),
      ...keyFaults({ weapons }),
      ...keyFaults({ armour }),
      ...listFaults(game),
    ],
    () => [
      ...checkFaults(checkOfGame(game, characterNames(game))).map((found) => ({
        ...found,
        path: `check.${found.path}`,
      })),
      ...formulaFaults(formulasOf(game)),
      ...referenceFaults(game),
    ],
    () => circleFaults(game),
    () => trialFaults(game),
  );
  return faults.length ? { faults } : { value: game, faults };
}

/** The same for what is added to another ruleset, whose characters have these names. */
export function readAdditions(data: unknown, names: readonly string[]): { value?: Additions; faults: Fault[] } {
  const { value, faults: misshapen } = shaped(additionsSchema, data);
  if (!value) return { faults: misshapen };
  const formulas = formulasOfAdditions(value, names);
  const faults = firstOf(
    () => [...keyFaults({ pools: value.pools }, names), ...listFaults(value), ...formulaFaults(formulas)],
    () => formulas.flatMap(({ path, formula }) => tried(path, () => expressionOf(formula).evaluate(() => 1))),
  );
  return faults.length ? { faults } : { value, faults };
}
