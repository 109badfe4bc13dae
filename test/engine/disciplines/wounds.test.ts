import { describe, expect, it } from "vitest";
import { byRule } from "../../../src/engine/core/changes.ts";
import { replay } from "../../../src/engine/core/history.ts";
import { ABILITIES, healedByRest, healedWounds, woundsOn } from "../../../src/engine/disciplines/index.ts";
import { restRule, woundRule } from "../../../src/engine/disciplines/wounds.ts";
import { wounds } from "./cast.ts";

const FIELD = { path: "wounds" };
const blow = (dealt) => byRule(woundRule, [FIELD], { wound: dealt[0], count: dealt.length, fullAt: null });

function withoutFirst(...changes) {
  const starts = [{ ...FIELD, value: [] }];
  const steps = changes.map((change, order) => ({ id: `s${order}`, order, undone: !order, changes: [change], starts }));
  const [{ value }] = replay(steps, { rules: [woundRule, restRule], rangeOf: () => undefined }).values.values();
  return value;
}

describe("undo", () => {
  it("takes back one blow and keeps a later one, with its causer", () => {
    const [first, second] = [wounds("con", 3, "orc"), wounds("con", 2, "wolf")];
    expect(withoutFirst(blow(first), blow(second))).toEqual(second);
  });

  it("takes nothing from a later blow by the same hand when the first has healed", () => {
    const [first, second] = [wounds("str", 3, "orc"), wounds("str", 2, "orc")];
    expect(withoutFirst(blow(first), byRule(restRule, [FIELD], { nights: 0 }), blow(second))).toEqual(second);
  });
});

describe("healing", () => {
  const taken = [wounds("con", 2, "orc"), wounds("dex", 1), wounds("con", 1, "wolf"), wounds("cha", 4)].flat();

  it.each([
    [0, 0],
    [1, 1],
    [2, 2],
    [30, 3],
  ])("a rest of %i nights heals %i Constitution wounds and all others", (nights, con) => {
    expect(ABILITIES.map((track) => woundsOn(healedByRest(taken, nights), track))).toEqual([con, 0, 0, 0, 1, 4]);
  });

  it("takes the newest wounds first", () => {
    expect(healedWounds(taken, "con", 2).map(({ causer }) => causer)).toEqual(["wolf", "orc"]);
  });

  it.each([-1, 0.5, NaN, 1001])("refuses %s wounds by name", (count) => {
    expect(() => wounds("con", count)).toThrow(/^count/);
  });
});
