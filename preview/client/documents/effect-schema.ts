import { deprecated } from "../core/failures.ts";
import type { Schema } from "../data/container-fields.ts";
import { fields, TypeDataModel } from "../data/index.ts";
import { asData, asList, type Data, isPlainObject } from "../utils/index.ts";
import { reference, wholeNumber } from "./fields.ts";

/** V14's name for each of V13's numeric modes. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const UNITS = ["years", "months", "days", "hours", "minutes", "seconds", "rounds", "turns"];
const V13_UNITS = ["seconds", "rounds", "turns"];
const V13_START = { startTime: "time", startRound: "round", startTurn: "turn", combat: "combat" };

const text = (initial = "") => new fields.StringField({ required: true, initial });

export function v13EffectFields(): Schema {
  const change = { key: text(), value: text(), mode: wholeNumber(2), priority: new fields.NumberField() };
  const counts = [...V13_UNITS, "startTime", "startRound", "startTurn"].map(
    (name) => [name, wholeNumber(null)] as const,
  );
  return {
    changes: new fields.ArrayField(new fields.SchemaField(change)),
    duration: new fields.SchemaField({ ...Object.fromEntries(counts), combat: reference("Combat") }),
    origin: new fields.StringField({ nullable: true, blank: false, initial: null }),
  };
}

export function v14EffectFields(): Schema {
  const start = {
    combat: reference("Combat"),
    combatant: reference("Combatant", { idOnly: true }),
    initiative: new fields.NumberField({ required: true }),
    round: wholeNumber(null),
    turn: wholeNumber(null),
    time: wholeNumber(0),
  };
  return {
    start: new fields.SchemaField(start, { nullable: true }),
    duration: new fields.SchemaField({
      value: wholeNumber(null),
      units: new fields.StringField({ required: true, choices: UNITS, initial: "seconds" }),
      expiry: new fields.StringField({ required: true, blank: false, nullable: true }),
      expired: new fields.BooleanField(),
    }),
    origin: new fields.DocumentUUIDField(),
    showIcon: new fields.NumberField({ required: true, choices: [0, 1, 2], initial: 1 }),
  };
}

export class ActiveEffectTypeDataModel extends TypeDataModel {
  declare changes: Data[];

  static override defineSchema(): Schema {
    const value = new fields.AnyField({ required: true, initial: "" });
    const change = {
      key: text(),
      type: text("add"),
      value,
      phase: text("initial"),
      priority: new fields.NumberField(),
    };
    return { changes: new fields.ArrayField(new fields.SchemaField(change)) };
  }

  override prepareBaseData(): void {
    const get = () => deprecated("The mode of an effect's change", "its type");
    for (const change of this.changes) Object.defineProperty(change, "mode", { get, configurable: true });
  }
}

/** V14 converts V13-shaped effects on the way in. */
export function convertFromV13(source: Data): void {
  if (Array.isArray(source.changes)) {
    const changes = asList(source.changes).map(({ mode, ...change }) => ({
      type: CHANGE_TYPES[Number(mode ?? 2)],
      ...change,
    }));
    const system = asData(source.system);
    // A stored V13 effect that was edited in V14 has both, and the newer is right.
    if (asList(system.changes).length === 0) source.system = { ...system, changes };
    delete source.changes;
  }
  const { duration } = source;
  if (!isPlainObject(duration)) return;
  for (const units of V13_UNITS) {
    if (typeof duration[units] === "number" && duration.value === undefined)
      Object.assign(duration, { value: duration[units], units });
    Reflect.deleteProperty(duration, units);
  }
  for (const [old, name] of Object.entries(V13_START)) {
    if ((duration[old] ?? null) !== null) source.start = { ...asData(source.start), [name]: duration[old] };
    Reflect.deleteProperty(duration, old);
  }
}
