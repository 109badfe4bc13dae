import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FILE_LIMITS, readCampaign } from "../../../src/engine/custom/campaign-file.ts";
import { finishedCharacter, stepsOfCreation } from "../../../src/engine/custom/creation.ts";
import { Figures, unranked } from "../../../src/engine/custom/figures.ts";
import { gameMechanic } from "../../../src/engine/custom/game-mechanic.ts";
import { chainRule } from "../../../src/engine/custom/pools.ts";
import { NO_PROGRESSION, plainFigures, readAdditions, readGame } from "../../../src/engine/custom/validate.ts";
import { starterFile, STARTERS } from "./starters.ts";
import PUBLISHED from "../../../game.schema.json";
import { gameJsonSchema } from "../../../tools/build/schema.ts";

const codesOf = ({ faults }) => faults.map(({ path, error }) => `${path} ${error.code}`.trim());

function withValue(data: object, path: string, value: unknown) {
  const steps = path.split(".");
  steps.slice(0, -1).reduce((inner, step) => inner[step], data)[steps.at(-1)] = value;
  return data;
}

it.each(STARTERS)("the starter %s is a game, whose budgets can be spent to the last point", (name) => {
  const { value: game, faults } = readGame(starterFile(name));
  expect(faults).toEqual([]);
  expect(readGame(JSON.parse(JSON.stringify(game))).value).toEqual(game);
  const blank = new Figures(game, { attributes: {}, spent: {}, skills: game.skills.map(unranked) });
  const finished = new Figures(game, finishedCharacter(blank, NO_PROGRESSION, []));
  for (const { key, budget, warnings } of stepsOfCreation(finished, NO_PROGRESSION))
    expect({ spent: budget.spent, warnings }, key).toEqual({ spent: budget.total, warnings: [] });
});

it.each(Object.keys(starterFile("dice")))("with the dice %s, skill helps and each difficulty is harder", (id) => {
  const game = readGame({ ...starterFile("d20"), ...starterFile("dice")[id] }).value;
  const { odds, isSuccess } = gameMechanic(game);
  const chance = (skill: number, target: number) =>
    Object.entries(odds({ edition: "", skill, modifier: 0, target, values: {} }).grades).reduce(
      (total, [grade, share]) => total + (isSuccess(grade) ? share : 0),
      0,
    );
  const skill = game.check.usualTarget === 0 ? 10 : 3;
  const chances = game.ladder.map(({ target }) => chance(skill, target));
  for (const [place, each] of chances.slice(1).entries()) expect(each).toBeLessThan(chances[place]);
  expect(chance(skill + 1, game.ladder[2].target)).toBeGreaterThan(chances[2]);
});

const chainOf = (length: number) =>
  Array.from({ length }, (_, place) => ({
    key: `step${place}`,
    name: "Step",
    base: place < length - 1 ? `${"-".repeat(380)}step${place + 1}` : 1,
  }));

it.each([
  ["pools.0.max", "conn", "pools.0.max unknownName"],
  ["pools.0.max", "hp + 1", "pools.0.max formulaCircle"],
  ["pools.0.max", "100 / (con - 20)", "pools.0.max divisionByZero"],
  ["pools.0.takesHarm", false, "pools noHarmPool"],
  ["pools.1.key", "strMod", "pools.1.name nameTwice"],
  ["pools.1.key", "constructor", "pools.1.name nameTwice"],
  ["attributes.0.max", 5, "attributes.0.max maxBelowMin"],
  ["attributes.0.start", 99, "attributes.0.start startOutOfRange"],
  ["weapons.0.skill", "gone", "weapons.0.skill goneEntry"],
  ["weapons.0.damage", "lots", "weapons.0.damage badDamage"],
  ["check.dice.0.count", "str * 2", "check.dice tooManyDice"],
  ["check.dice.0.count", "modifier", "check.dice.0.count unknownName"],
  ["check.grades.1.when", "", "check.grades.1.when blankFormula"],
  ["look", "url(x)", "look Shape.wrongKind"],
  ["script", "alert(1)", "script Shape.unknown"],
])("a game with %s of %j is refused", (path, value, fault) => {
  expect(codesOf(readGame(withValue(starterFile("d100"), path, value)))).toEqual([fault]);
});

it("refuses a chain of formulas that is too long to follow, in whatever order they stand", () => {
  const game = starterFile("d100");
  const faultsWith = (chain) => codesOf(readGame({ ...game, skills: [...chain, ...game.skills] })).join();
  expect(faultsWith(chainOf(10))).toBe("");
  expect(faultsWith(chainOf(250))).toMatch(/formulaChain$/);
  expect(faultsWith(chainOf(250).toReversed())).toMatch(/formulaChain$/);
});

it("counts a formula that fails for one character as 0, and says so", () => {
  const game = readGame(withValue(starterFile("d100"), "pools.1.max", "100 / (will - 21)")).value;
  expect(plainFigures(game).named("luckMax")).toBe(3);
  const figures = new Figures(game, { attributes: { will: 21 }, spent: {}, skills: [] });
  expect([figures.named("luckMax"), figures.faults.map(({ code }) => code)]).toEqual([0, ["divisionByZero"]]);
});

it("holds house rules to the names of their ruleset", () => {
  const pool = (key: string, max: string) => codesOf(readAdditions({ pools: [{ key, name: "A", max }] }, ["wis"]));
  expect([pool("sanity", "5 * wis"), pool("sanity", "con"), pool("wis", "1")]).toEqual([
    [],
    ["pools.0.max unknownName"],
    ["pools.0.name nameTwice"],
  ]);
});

it.each([
  [[0, 0], 7, [5, 2]],
  [[5, 2], 9, [5, 11]],
  [[5, 2], -3, [4, 0]],
  [[1, 0], -9, [0, 0]],
  [[5, 7], -3, [5, 7]],
])("a chain of pools at %j takes %i, and the dead do not heal", (spent, amount, after) => {
  const chain = [
    { max: 5, deadAt: null },
    { max: 4, deadAt: -3 },
  ];
  expect(chainRule.run(spent, { amount, chain, revives: false })).toEqual(after);
});

describe("a file", () => {
  it.each([
    ["notJson", "{"],
    ["notOurFile", "null"],
    ["notOurFile", "[1]"],
    ["newerFile", '{ "format": 2 }'],
    ["newerFile", '{ "campaign": 2 }'],
    ["fileTooDeep", `{ "campaign": 1, "games": ${"[".repeat(20)}${"]".repeat(20)} }`],
    ["fileTooDeep", "[".repeat(500_000) + "]".repeat(500_000)],
    ["fileTooLarge", " ".repeat(FILE_LIMITS.bytes + 1)],
    ["games.1.id nameTwice", JSON.stringify({ campaign: 1, games: [starterFile("d20"), starterFile("d20")] })],
  ])("is refused as %s", (code, text) => expect(codesOf(readCampaign(text))).toEqual([code]));

  it("loses pictures from elsewhere, the flags of modules and prototypes", () => {
    const effects = [{ name: "A", flags: { macros: { run: "alert(1)" } } }];
    const item = { name: "A", type: "gear", img: "https://example.com/a.png", system: { proto: { a: 1 } }, effects };
    const text = JSON.stringify({ campaign: 1, items: [item] }).replace("proto", "__proto__");
    const [read] = readCampaign(`\ufeff${text}`).value.items;
    expect([read.img, read.effects[0].flags, Object.keys(read.system), read.system.a]).toEqual([
      undefined,
      {},
      [],
      undefined,
    ]);
  });

  it("with any part spoilt is either refused with a reason, or can be played", () => {
    const pathsIn = (data: unknown): string[] =>
      data instanceof Object
        ? Object.entries(data).flatMap(([key, inner]) => [key, ...pathsIn(inner).map((path) => `${key}.${path}`)])
        : [];
    const words = [
      "",
      "hp",
      "skill",
      "roll",
      "str",
      "highest",
      "toString",
      "__proto__",
      "1 / 0",
      "<img src=x>",
      "9999",
    ];
    const junk = fc.oneof(fc.constantFrom(undefined, ...words), fc.integer({ min: -3, max: 120 }), fc.jsonValue());
    const spoilt = fc
      .constantFrom("d100", "pool", "two-d6")
      .chain((name) => fc.tuple(fc.constant(name), fc.constantFrom(...pathsIn(starterFile(name))), junk));
    let played = 0;
    fc.assert(
      fc.property(spoilt, ([name, path, value]) => {
        const { value: campaign, faults } = readCampaign(JSON.stringify(withValue(starterFile(name), path, value)));
        if (!campaign) return faults.length > 0;
        const [game] = campaign.games;
        played++;
        gameMechanic(game);
        return game.skills.every(({ key }) => Number.isInteger(plainFigures(game).named(key)));
      }),
      { seed: 1, numRuns: 1500 },
    );
    expect(played).toBeGreaterThan(100);
  });
});

it("the published schema is the one that files are read by", () => {
  expect(PUBLISHED).toEqual(JSON.parse(JSON.stringify(gameJsonSchema())));
});
