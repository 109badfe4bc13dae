import { UNITS } from "../platform/durations.ts";
import { choice, count, decimal, group, integer, integerOrBlank, text } from "../platform/fields.ts";

/** `own` is the roll that the item makes anyway: a weapon's attack or a spell's casting. */
export const ACTION_ROLLS = ["none", "own", "check", "attack"] as const;
export const AFFECTED = ["self", "targets"] as const;
export const HARM_KINDS = ["none", "damage", "healing"] as const;
export const SAVE_RESULTS = ["none", "half"] as const;
export const COSTS = ["none", "uses", "quantity", "ammunition", "pool"] as const;
export const SPANS = ["none", ...UNITS] as const;
export const AREA_SHAPES = ["none", "burst", "cone", "line"] as const;
export const DISTANCE_UNITS = ["m", "ft"] as const;

/** Up to `near` there is no penalty, and `far` is the limit. With only `near` it is a reach, and with neither there is no range. */
export function rangeField() {
  return group({
    near: decimal(0, { max: 1e6 }),
    far: decimal(0, { max: 1e6 }),
    units: choice(DISTANCE_UNITS, "m", "Map.Units"),
  });
}

export type ItemRange = ReturnType<typeof rangeField>["valueType"];

/** One thing that an item can be used for. */
export function actionField() {
  return group({
    /** Blank for the item's own. */
    name: text(),
    affects: choice(AFFECTED, "self", "Action.Affects"),
    roll: choice(ACTION_ROLLS, "none", "Action.Roll"),
    /** The key of the check or the attack, and the check's target number. */
    key: text(),
    target: integerOrBlank(),
    /** Each one affected rolls it, if there is a key. `result` is the share of the harm that a success leaves. */
    save: group({ key: text(), target: integer(), result: choice(SAVE_RESULTS, "none", "Action.SaveResult") }),
    /** `type` is a word such as "fire". */
    harm: group({ kind: choice(HARM_KINDS, "none", "Action.Harm"), formula: text(), type: text() }),
    /** The id of a condition, the key of a bonus, or both. */
    effect: group({
      condition: text(),
      key: text(),
      amount: integer(1),
      length: count(1),
      units: choice(SPANS, "none", "Bonus.Span"),
    }),
    cost: group({ kind: choice(COSTS, "none", "Action.Cost"), amount: count(1), pool: text() }),
    range: rangeField(),
    /** Its radius or length, in the range's units. */
    area: group({ shape: choice(AREA_SHAPES, "none", "Map.Shape"), size: decimal(0, { max: 1e6 }) }),
  });
}

export type Action = ReturnType<typeof actionField>["valueType"];
