import * as v from "valibot";
import { RuleError } from "../core/problems.ts";
import { quoteOf } from "../core/quoting.ts";
import { LONGEST_FORMULA } from "./expression.ts";

export const GAME_FORMAT = 1;
export const TONES = ["worst", "bad", "nearMiss", "nearHit", "good", "great", "best"] as const;
export const LOOKS = ["space", "pulp", "fantasy", "dossier", "neon"] as const;
export const COLOURS = ["blue", "teal", "green", "olive", "amber", "red", "pink", "violet", "slate"] as const;
export const UNTRAINED_USES = ["free", "penalty", "fails"] as const;
export const ARMOUR_ROLES = ["damage", "defence"] as const;

const key = v.pipe(v.string(), v.maxLength(60), v.regex(/^[a-zA-Z\u00c0-\uffff][a-zA-Z\d\u00c0-\uffff]*$/));
const optionalKey = v.optional(v.union([v.literal(""), key]), "");
const name = v.pipe(v.string(), v.trim(), v.minLength(1), v.maxLength(80));
const words = (most: number) => v.optional(v.pipe(v.string(), v.maxLength(most)), "");
const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const formula = v.union([v.pipe(v.string(), v.maxLength(LONGEST_FORMULA)), v.number()]);
const flag = v.optional(v.boolean(), false);
const upTo = <Entry extends v.GenericSchema>(most: number, entry: Entry) => v.pipe(v.array(entry), v.maxLength(most));
const named = <Entries extends v.ObjectEntries>(most: number, entries: Entries) =>
  v.optional(upTo(most, v.strictObject({ key, name, ...entries })), []);

const diceGroup = v.strictObject({
  count: formula,
  sides: formula,
  /** True adds the new roll to the die's face, and `extra` counts it as a die of its own. */
  explode: v.optional(v.union([v.boolean(), v.literal("extra")])),
  /** Only these dice are read. */
  keep: v.optional(v.strictObject({ count: formula, which: v.picklist(["highest", "lowest"]) })),
  read: v.pipe(v.record(key, formula), v.maxEntries(8)),
});

const checkEntries = {
  dice: upTo(6, diceGroup),
  grades: v.pipe(
    upTo(
      12,
      v.strictObject({
        id: key,
        when: v.optional(formula),
        label: v.optional(name),
        succeeds: v.optional(v.boolean()),
        tone: v.optional(v.picklist(TONES)),
      }),
    ),
    v.minLength(1),
  ),
  /** Named numbers, such as a margin, for the grades and the damage to use. */
  results: v.optional(v.pipe(v.record(key, formula), v.maxEntries(8))),
  /** What may stand beside any grade, such as a complication. */
  flags: v.optional(upTo(6, v.strictObject({ id: key, when: formula, label: v.optional(name) }))),
};

export const checkSchema = v.object({ inputs: upTo(200, key), ...checkEntries });

const additionEntries = {
  ladder: named(20, { target: whole(-99, 999) }),
  groups: named(30, { skills: v.optional(upTo(300, key), []) }),
  weaponClasses: named(12, {}),
  pools: named(12, { max: formula, rest: v.optional(formula, 0), boxes: flag, takesHarm: flag }),
  texts: named(12, {}),
};

/** What a GM can add to any ruleset. */
export const additionsSchema = v.strictObject(additionEntries);

const goods = {
  price: v.optional(whole(0, 1e9), 0),
  weight: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1e6)), 0),
};

/** A whole game. Its check knows `skill`, `modifier` and `target`, and any value of the character who rolls. */
export const gameSchema = v.strictObject({
  $schema: v.optional(v.pipe(v.string(), v.maxLength(200))),
  format: v.literal(GAME_FORMAT),
  id: v.pipe(v.string(), v.regex(/^[a-z][a-zA-Z\d]{0,39}$/)),
  name,
  about: words(2000),
  colour: v.picklist(COLOURS),
  look: v.picklist(LOOKS),
  attributes: named(20, { start: whole(-999, 999), min: whole(-999, 999), max: whole(-999, 999) }),
  attributeBonus: formula,
  derived: named(30, { formula }),
  ...additionEntries,
  /** Each holds while its pool is at or below `at`. */
  states: v.optional(
    upTo(
      30,
      v.strictObject({ name, pool: key, at: formula, status: words(60), penalty: v.optional(whole(-99, 99), 0) }),
    ),
    [],
  ),
  skills: named(300, {
    attribute: optionalKey,
    base: v.optional(formula, 0),
    untrained: v.optional(v.picklist(UNTRAINED_USES), "free"),
    subskills: v.optional(upTo(30, name), []),
  }),
  untrainedPenalty: whole(-99, 0),
  check: v.strictObject({
    ...checkEntries,
    /** The number that cards show, and that contests and initiative compare. */
    score: formula,
    /** What a check of an attribute alone has for `skill`, from its `value` and `bonus`. */
    attribute: formula,
    /** The target number that a `skill` sets for others without rolling. */
    passive: formula,
    usualTarget: v.optional(v.nullable(whole(-99, 999)), null),
    /** What one point on a d20 is worth on these dice. */
    pointWorth: v.pipe(v.number(), v.minValue(0), v.maxValue(20)),
  }),
  combat: v.strictObject({ initiative: formula, defence: formula, damage: formula, armour: v.picklist(ARMOUR_ROLES) }),
  creation: v.strictObject({
    attributePoints: formula,
    attributeCost: formula,
    skillPoints: formula,
    specialties: whole(0, 20),
    rankCap: formula,
  }),
  /** In experience points. */
  prices: v.strictObject({ skillPoint: whole(0, 999), attribute: formula }),
  weapons: named(300, {
    skill: key,
    subskill: words(80),
    damage: v.pipe(v.string(), v.maxLength(60)),
    weaponClass: optionalKey,
    range: words(40),
    ...goods,
  }),
  armour: named(100, {
    protection: whole(-100, 100),
    against: v.optional(v.pipe(v.record(key, whole(-100, 100)), v.maxEntries(12)), {}),
    ...goods,
  }),
});

export type CheckSpec = v.InferOutput<typeof checkSchema>;
export type DiceGroup = v.InferOutput<typeof diceGroup>;
export type Additions = v.InferOutput<typeof additionsSchema>;
export type PoolSpec = Additions["pools"][number];
export type Game = v.InferOutput<typeof gameSchema>;
export type GameSkill = Game["skills"][number];

/** Something wrong with a game, and the dotted path to where it is. */
export interface Fault {
  path: string;
  error: RuleError;
}

function faultOf(issue: v.BaseIssue<unknown>): Fault {
  const path = v.getDotPath(issue) ?? "";
  const byType: Partial<Record<string, string>> = {
    max_length: "tooLong",
    max_entries: "tooLong",
    min_length: "missing",
    min_value: "tooLow",
    max_value: "tooHigh",
    regex: "badKey",
  };
  const isStranger = issue.expected === "never";
  const kind = isStranger ? "unknown" : issue.input === undefined ? "missing" : (byType[issue.type] ?? "wrongKind");
  const details = {
    path: quoteOf(path),
    limit: String(issue.requirement),
    expected: quoteOf(issue.expected ?? ""),
    value: quoteOf(issue.received),
  };
  return { path, error: new RuleError(`Shape.${kind}`, details, `${path || "The data"}: ${issue.message}.`) };
}

/** The data with its defaults filled in, or what is wrong with its shape. */
export function shaped<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): { value?: v.InferOutput<Schema>; faults: Fault[] } {
  const result = v.safeParse(schema, data);
  return result.success ? { value: result.output, faults: [] } : { faults: result.issues.map(faultOf) };
}
