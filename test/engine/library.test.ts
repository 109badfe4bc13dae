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
  const { resolve } = engine[id];

  it.each([undefined, 7, "7"])("says that %j is no list of faces", (faces) => {
    expect(() => resolve(check, faces)).toThrow("faces must be a list");
  });

  it("shows that a refused number was text", () => {
    expect(() => resolve(check, ["7"])).toThrow('faces holds "7"');
    expect(() => resolve({ ...check, modifier: "2" }, [7])).toThrow('modifier must be a whole number, but is "2"');
  });
});
