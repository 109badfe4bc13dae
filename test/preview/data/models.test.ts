import fc from "fast-check";
import { beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { failures } from "../../../preview/client/core/failures.ts";
import { loadSystem } from "../../../preview/headless.ts";
import { system } from "./fixture.ts";

const beast = (data = {}, rest = {}) =>
  new CONFIG.Actor.documentClass({ name: "Wolf", type: "beast", system: data, ...rest });

function modelOf(schema) {
  return class extends foundry.abstract.DataModel {
    static defineSchema = schema;
  };
}

describe.each([13, 14] as const)("V%i", (core) => {
  beforeAll(() => loadSystem(system, { core }));
  beforeEach(() => {
    failures.length = 0;
    vi.spyOn(console, "error").mockImplementation(() => undefined);
  });

  test("fields have Foundry's defaults", () => {
    const { fields } = foundry.data;
    const Model = modelOf(() => ({
      number: new fields.NumberField(),
      string: new fields.StringField(),
      boolean: new fields.BooleanField(),
      array: new fields.ArrayField(new fields.NumberField()),
      object: new fields.ObjectField(),
      html: new fields.HTMLField(),
      file: new fields.FilePathField({ categories: ["IMAGE"] }),
    }));
    expect(new Model().toObject()).toEqual({ boolean: false, array: [], object: {}, html: "", file: null });
    expect(() => new fields.FilePathField()).toThrow(/categories/);
    expect(() => new Model({ file: "wolf.txt" })).toThrow(/file: does not have a valid file extension/);
  });

  test("cleaning repairs what it can and drops what it does not know", () => {
    const { _source } = beast({ might: "18", bonus: 2.6, secret: "  x ", health: { value: 4 }, mihgt: 3 }).system;
    expect(_source).toMatchObject({ might: 18, bonus: 3, secret: "x", health: { value: 4, max: 10 } });
    expect(_source).not.toHaveProperty("mihgt");
    expect([beast({ might: 99 }).system.might, beast({ might: -1 }).system.might]).toEqual([20, 0]);
  });

  test.each([
    [{ size: "huge" }, /system.size: huge is not a valid choice/],
    [{ size: "" }, /system.size: may not be a blank string/],
    [{ might: "much" }, /system.might: must be a finite number/],
    [{ tricks: [{ level: "high" }] }, /system.tricks.0.level/],
  ])("%j is invalid, and an update to it changes nothing", (data, reason) => {
    expect(() => beast(structuredClone(data))).toThrow(reason);
    const actor = beast();
    const before = actor.toObject();
    expect(() => actor.updateSource({ name: "Changed", system: data })).toThrow(reason);
    expect(actor.toObject()).toEqual(before);
  });

  test("a subtype must be declared, and a field cannot be in two schemas", () => {
    expect(() => beast({}, { type: "plant" })).toThrow(/"plant" is not a valid type/);
    const { NumberField, SchemaField } = foundry.data.fields;
    const shared = new NumberField();
    expect(() => [new SchemaField({ shared }), new SchemaField({ shared })]).toThrow(/already belongs/);
  });

  test("objects merge, arrays are replaced whole, and only the difference is returned", () => {
    const actor = beast({ tricks: [{ name: "Sit", level: 3 }, { name: "Stay" }], tags: ["tame"] });
    expect(actor.updateSource({ "system.health.value": "7", "system.might": 1 })).toEqual({
      system: { health: { value: 7 } },
    });
    actor.updateSource({ "system.tricks.0.name": "Beg" });
    expect(actor.system.tricks).toEqual([{ name: "Beg", level: 1 }]);
    expect(actor.system.health).toEqual({ value: 7, max: 10 });
    expect(actor.system.tags).toEqual(new Set(["tame"]));
  });

  test("keys are deleted and replaced in the generation's own way only", () => {
    const actor = beast({ moods: { calm: 1, wary: 2 } });
    actor.updateSource(core === 14 ? { "system.moods.calm": _del } : { "system.moods.-=calm": null });
    expect(actor.system.moods).toEqual({ wary: 2 });
    actor.updateSource(core === 14 ? { "system.moods": _replace({ glad: 3 }) } : { "system.==moods": { glad: 3 } });
    expect(actor.system.moods).toEqual({ glad: 3 });
    if (core === 14) expect(() => actor.updateSource({ "system.moods.-=glad": null })).toThrow(/deprecated/);
    else expect(() => _del).toThrow(ReferenceError);
  });

  test("migrateData sees whole and partial data", () => {
    const actor = beast({ strength: 7 });
    expect(actor.system.might).toBe(7);
    expect(actor.updateSource({ "system.strength": 9 })).toEqual({ system: { might: 9 } });
  });

  test("a migration that throws or returns nothing is reported", () => {
    for (const migrateData of [(source) => source.absent.key, () => undefined]) {
      const Model = Object.assign(
        modelOf(() => ({})),
        { migrateData },
      );
      expect(new Model().toObject()).toEqual({});
    }
    expect(failures.map(({ kind }) => kind)).toEqual(["error", "error"]);
  });

  test("unknown paths, missing names and deprecated names fail and are collected", () => {
    expect(() => beast().updateSource({ "system.health.vlaue": 1 })).toThrow(/no field system.health.vlaue/);
    expect(() => foundry.utils.invented).toThrow(/foundry.utils.invented/);
    expect(() => renderTemplate).toThrow(/deprecated/);
    expect(() => Hooks.on("renderChatMessage", () => undefined)).toThrow(/deprecated/);
    expect(() => game.settings.get("menagerie", "absent")).toThrow(/not a registered/);
    expect(failures.map(({ kind }) => kind)).toEqual([
      "unknown-path",
      "missing-api",
      "deprecated",
      "deprecated",
      "missing-api",
    ]);
    expect([game.dice3d, typeof mergeObject]).toEqual([undefined, "undefined"]);
  });

  test("any update leaves the source as a document built from the same values has it", () => {
    const values = fc.record(
      {
        might: fc.integer({ min: -50, max: 50 }),
        health: fc.record({ value: fc.integer(), max: fc.integer() }),
        tricks: fc.array(fc.record({ name: fc.string(), level: fc.integer() })),
        secret: fc.string(),
      },
      { requiredKeys: [] },
    );
    const agrees = (first, second) => {
      const actor = beast(structuredClone(first));
      actor.updateSource({ system: structuredClone(second) });
      expect(actor.system.toObject()).toEqual(beast(structuredClone({ ...first, ...second })).system.toObject());
    };
    fc.assert(fc.property(values, values, agrees), { seed: 1 });
  });
});
