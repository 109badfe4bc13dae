import { describe, expect, it } from "vitest";
import * as engine from "../../src/engine/index.ts";

const D20 = { modifier: 2, target: 10 };

describe.each([
  ["skillTwenty", D20],
  ["simpleTwenty", D20],
  ["disciplines", D20],
  ["sanctioned", { rankBonus: 1, attributeBonus: 0, difficulty: 10, level: 1 }],
  ["redux", { skill: 5, stat: 5, target: 9 }],
])("%s", (id, check) => {
  const { resolve, roll, odds } = engine[id];

  it.each([undefined, 7, "7"])("says that %j is no list of faces", (faces) => {
    expect(() => resolve(check, faces)).toThrow("faces must be a list");
  });

  it.each([undefined, null, 7])("says that %j is no check, and no source of random numbers", (value) => {
    for (const call of [() => resolve(value, [7]), () => roll(value, Math.random), () => odds(value)]) {
      expect(call).toThrow("check must be an object");
    }
    expect(() => roll(check, value)).toThrow("random must be a function");
  });

  it("shows that a refused number was text", () => {
    expect(() => resolve(check, ["7"])).toThrow('faces holds "7"');
    expect(() => resolve({ ...check, modifier: "2" }, [7])).toThrow('modifier must be a whole number, but is "2"');
  });
});
