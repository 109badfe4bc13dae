import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../../src/engine/disciplines/index.ts";
import { wound } from "./cast.ts";

const { ABILITIES, changeWounds, reversed, woundsOn } = rules;
const tally = (wounds) => ABILITIES.map((track) => woundsOn(wounds, track));

describe("undo", () => {
  it("takes back one blow and keeps a later one, with its causer", () => {
    const [first, second] = [wound("con", 3, "orc"), wound("con", 2, "wolf")];
    expect(changeWounds([first, second], reversed([first]))).toEqual([second]);
  });

  it("takes nothing from a later blow by the same hand when the first has healed", () => {
    const [first, second] = [wound("str", 3, "orc"), wound("str", 2, "orc")];
    const rested = changeWounds([first], rules.resting([first], 0));
    expect(changeWounds(changeWounds(rested, [second]), reversed([first]))).toEqual([second]);
  });

  it("gives back exactly what a rest healed", () => {
    const dealt = fc.tuple(fc.constantFrom(...ABILITIES), fc.integer({ min: 1, max: 9 }), fc.constantFrom("", "orc"));
    fc.assert(
      fc.property(fc.array(dealt), fc.nat(12), (blows, nights) => {
        const wounds = blows.map((blow) => wound(...blow));
        const changes = rules.resting(wounds, nights);
        expect(new Set(changeWounds(changeWounds(wounds, changes), reversed(changes)))).toEqual(new Set(wounds));
      }),
      { seed: 2 },
    );
  });
});

describe("healing", () => {
  const wounds = [wound("con", 2, "orc"), wound("dex", 1), wound("con", 1, "wolf"), wound("cha", 4)];

  it.each([
    [0, 3],
    [1, 2],
    [2, 1],
    [30, 0],
  ])("a rest of %i nights leaves %i Constitution wounds and no others", (nights, con) => {
    expect(tally(changeWounds(wounds, rules.resting(wounds, nights)))).toEqual([con, 0, 0, 0, 0, 0]);
  });

  it("sets a track by hand, taking the newest wounds first", () => {
    const set = (count) => changeWounds(wounds, rules.settingTrack(wounds, "con", count, "edit"));
    const causers = (list) => list.filter(({ track }) => track === "con").map(({ causer, count }) => [causer, count]);
    expect(causers(set(1))).toEqual([["orc", 1]]);
    expect(causers(set(5)).at(-1)).toEqual(["", 2]);
    expect(set(3)).toEqual(wounds);
  });

  it.each([-1, 0.5, NaN, 1001])("refuses a count of %s by name", (count) => {
    expect(() => rules.settingTrack(wounds, "con", count, "edit")).toThrow(/^count/);
  });
});
