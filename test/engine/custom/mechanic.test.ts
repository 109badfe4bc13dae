import { describe, expect, it } from "vitest";
import { custom } from "../../../src/engine/index.ts";
import GAMES from "../../fixtures/mechanics.json";
import { seeded } from "../../support/chance.ts";
import { everyThrow, OTHER_GAMES } from "./other-games.ts";

const near = (chances: object) =>
  Object.fromEntries(Object.entries(chances).map(([grade, chance]) => [grade, expect.closeTo(chance, 9)]));
const refusal = (code: string) => expect.objectContaining({ name: "RuleError", code });
const atLeast = (...dice: object[]) =>
  custom.mechanic({ inputs: ["need"], dice, grades: [{ id: "yes", when: "roll >= need" }, { id: "no" }] });
const read = { roll: "face" };

describe.each(GAMES)("$game", ({ check, cases }) => {
  const mechanic = custom.mechanic(check);

  it("has the odds that were calculated apart", () => {
    for (const { inputs, grades } of cases) expect(mechanic.odds(inputs).grades).toEqual(near(grades));
  });

  it("rolls each grade about as often as that, and resolves its own faces alike", () => {
    const [random, { inputs, grades }, rolls] = [seeded(1), cases[1], 2000];
    const rolled = Array.from({ length: rolls }, () => mechanic.roll(inputs, random));
    for (const [id, chance] of Object.entries<number>(grades)) {
      const count = rolled.filter(({ grade }) => grade === id).length;
      expect(Math.abs(count - rolls * chance), id).toBeLessThanOrEqual(4 * Math.sqrt(rolls * chance * (1 - chance)));
    }
    for (const { faces, ...outcome } of rolled.slice(0, 50)) expect(mechanic.resolve(inputs, faces)).toEqual(outcome);
  });
});

it.each(OTHER_GAMES)("$game agrees with plain code on every throw, and in its odds", ({ cases, ...game }) => {
  const mechanic = custom.mechanic({ ...game, inputs: Object.keys(cases[0]) });
  for (const inputs of cases) {
    const throws = everyThrow(game.sides(inputs));
    const graded = throws.map((faces) => game.grade(inputs, faces));
    expect(throws.map((faces) => mechanic.resolve(inputs, faces).grade)).toEqual(graded);
    const shares = game.grades.map(({ id }) => [id, graded.filter((grade) => grade === id).length / throws.length]);
    expect(mechanic.odds(inputs).grades).toEqual(near(Object.fromEntries(shares)));
  }
});

describe("dice that explode", () => {
  /** The chance that one exploding d10 comes to at least this. */
  const reaches = (need: number) => 0.1 ** Math.floor((need - 1) / 10) * (1 - ((need - 1) % 10) / 10);

  it.each([5, 10, 11, 27])("are kept by their totals, against %i", (need) => {
    const keeping = (which: string) => atLeast({ count: 3, sides: 10, explode: true, keep: { count: 1, which }, read });
    expect(keeping("highest").odds({ need }).grades.yes).toBeCloseTo(1 - (1 - reaches(need)) ** 3, 11);
    expect(keeping("lowest").odds({ need }).grades.yes).toBeCloseTo(reaches(need) ** 3, 11);
  });

  it("can add a die that counts on its own", () => {
    const mechanic = atLeast({ count: 2, sides: 10, explode: "extra", read: { roll: "face >= 8" } });
    // A die gives none with 0.7, and exactly one with an 8 or 9, or with a 10 and then a miss.
    const [none, one] = [0.7, 0.2 + 0.1 * 0.7];
    expect(mechanic.odds({ need: 2 }).grades.yes).toBeCloseTo(1 - none ** 2 - 2 * none * one, 11);
    expect(mechanic.resolve({ need: 2 }, [10, 3, 10, 8]).values).toEqual({ roll: 3 });
  });

  it("stop, even when the dice show nothing but their highest face", () => {
    expect(atLeast({ count: 1, sides: 6, explode: true, read }).roll({ need: 1 }, () => 0.99).faces).toHaveLength(101);
  });
});

it("gives the odds of a flag beside the grades", () => {
  const flags = [{ id: "double", when: "high == low" }];
  const dice = [{ count: 2, sides: 6, read: { high: "highest", low: "lowest" } }];
  const mechanic = custom.mechanic({ inputs: [], dice, grades: [{ id: "any" }], flags });
  expect(mechanic.odds({}).flags).toEqual(near({ double: 1 / 6 }));
  expect(mechanic.resolve({}, [4, 4]).flags).toEqual(["double"]);
});

it.each([
  ["a sum", [{ count: 100, sides: 1000, read }]],
  ["kept dice", [{ count: 100, sides: 1000, keep: { count: 50, which: "highest" }, read }]],
  [
    "many readings",
    [{ count: 30, sides: 100, read: { ...read, squares: "face * face", cubes: "face * face * face" } }],
  ],
  ["crossed groups", ["roll", "b", "c"].map((name) => ({ count: 1, sides: 1000, read: { [name]: "face" } }))],
])("says that %s can be too large for exact odds, and still rolls", (_name, dice) => {
  const mechanic = atLeast(...dice);
  expect(() => mechanic.odds({ need: 1 })).toThrow(refusal("oddsTooLarge"));
  expect(mechanic.roll({ need: 1 }, seeded(1)).grade).toBe("yes");
});

it.each([
  ["tooManyDice", { count: "need * 101" }, { need: 1 }, [1]],
  ["badSides", { sides: 1001 }, { need: 1 }, [1]],
  ["badSides", { sides: 1, explode: true }, { need: 1 }, [1]],
  ["unknownName", { count: "nead" }, { need: 1 }, [1]],
  ["nameTwice", { read: { ...read, Need: "face" } }, { need: 1 }, [1]],
  ["keepsExtraDice", { explode: "extra", keep: { count: 1, which: "lowest" } }, { need: 1 }, [1]],
  ["Shape.unknown", { explodes: true }, { need: 1 }, [1]],
  ["notInteger", {}, {}, [1]],
  ["impossibleFace", {}, { need: 1 }, [7]],
  ["faceCount", {}, { need: 1 }, [1, 2]],
  ["faceCount", { explode: true }, { need: 1 }, [6]],
  ["notFaces", {}, { need: 1 }, undefined],
])("refuses with %s: %j, %j, %j", (code, group, inputs, faces) => {
  expect(() => atLeast({ count: 1, sides: 6, read, ...group }).resolve(inputs, faces)).toThrow(refusal(code));
});
