import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCheckLink, readDamageLink } from "../../../src/engine/core/links.ts";
import { RuleError } from "../../../src/engine/core/problems.ts";

const named = (key, ...names) => ({ key, names });
const vocabulary = {
  checks: [
    named("climb", "Climb"),
    named("str", "Strength"),
    named("fortitude", "Fortitude save"),
    named("senseMotive", "Sense Motive"),
    named("computerUse", "Computer Use"),
    named("dexDefense", "Dexterity Defense"),
    named("hardDrinking", "Hard Drinking"),
    named("printing", "3D Printing"),
    named("epee", "Épée"),
    named("lore", "Lore"),
    named("oldLore", "Lore"),
    named("seaCraft", "Sailing"),
    named("landCraft", "Sailing"),
    { ...named("knowledge", "Knowledge"), takesSubskill: true },
  ],
  ladder: [named("hard", "Hard"), named("difficult", "Difficult"), named("veryDifficult", "Very difficult")],
  terms: [named("level", "Level")],
  alias: (words) => (words === "brawn" ? "str" : undefined),
};
const read = (text) => readCheckLink(text, vocabulary);
const fault = (action) => {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return { code: error.code, ...error.details };
  }
};

describe("a check link", () => {
  test.each([
    "climb 15",
    "  CLIMB   15 ",
    "Climb\u00a0DC\u00a015",
    "climb dc15",
    "climb15",
    "DC 15 Climb check",
    "skill=climb dc=15",
    "climb, 15",
    "climb (DC 15)",
    "climb-15",
    "climb vs. １５",
  ])("%j is Climb against 15", (text) => {
    expect(read(text)).toEqual({ key: "climb", subskill: "", difficulty: 15, secret: false, terms: {} });
  });

  test.each([
    ["climb", { key: "climb", difficulty: undefined }],
    ["str −5", { key: "str", difficulty: -5 }],
    ["sense-motive 0", { key: "senseMotive", difficulty: 0 }],
    ["Sense Motive very difficult", { key: "senseMotive", difficulty: "veryDifficult" }],
    ["difficult sensemotive", { key: "senseMotive", difficulty: "difficult" }],
    ["climb (Hard)", { key: "climb", difficulty: "hard" }],
    ["hard drinking hard", { key: "hardDrinking", difficulty: "hard" }],
    ["3d printing 12", { key: "printing", difficulty: 12 }],
    ["EPEE", { key: "epee" }],
    ["dexterity defence", { key: "dexDefense" }],
    ["fortitude save 12 Secret", { key: "fortitude", difficulty: 12, secret: true }],
    ["climb level 2 8", { difficulty: 8, terms: { level: 2 } }],
    ["lore", { key: "lore" }],
    ["brawn 10", { key: "str", difficulty: 10 }],
    ["knowledge:science 20", { key: "knowledge", subskill: "science", difficulty: 20 }],
    ["knowledge computer use hard", { key: "knowledge", subskill: "computer use", difficulty: "hard" }],
    ["Knowledge (Hard Science)", { key: "knowledge", subskill: "Hard Science", difficulty: undefined }],
  ])("%j", (text, expected) => {
    expect(read(text)).toMatchObject(expected);
  });

  test.each([
    ["", { code: "linkNoCheck" }],
    ["dc 15", { code: "linkNoCheck" }],
    ["clmb 15", { code: "linkUnknownCheck", words: "clmb", suggestion: "Climb" }],
    ["juggling", { code: "linkUnknownCheck", words: "juggling", suggestion: "" }],
    ["climb dificult", { code: "linkUnread", words: "dificult", suggestion: "Difficult" }],
    ["climb 15.5", { code: "linkUnread", words: "15.5" }],
    ["climb 15 +2", { code: "linkUnread", words: "+2" }],
    ["climb str 15", { code: "linkUnread", words: "str" }],
    ["knowledge hard science", { code: "linkUnread", words: "science" }],
    ["climb 15 hard", { code: "linkDifficulties" }],
    ["climb 8 level", { code: "linkTerm", key: "level" }],
    ["climb level 2 level 3", { code: "linkTerm", key: "level" }],
    ["sailing", { code: "linkAmbiguous", keys: "seaCraft, landCraft" }],
    [`climb ${"a ".repeat(100)}`, { code: "linkTooLong", limit: 200 }],
  ])("%j is refused", (text, expected) => {
    expect(fault(() => read(text))).toMatchObject(expected);
  });

  test("order, case and spacing make no difference", () => {
    const pieces = fc.shuffledSubarray(["Sense Motive", "DC 17", "secret", "level 3"], { minLength: 4 });
    fc.assert(
      fc.property(pieces, fc.constantFrom(" ", "   ", ", ", "\t"), fc.boolean(), (words, gap, shouts) => {
        const text = words.join(gap);
        const expected = { key: "senseMotive", subskill: "", difficulty: 17, secret: true, terms: { level: 3 } };
        expect(read(shouts ? text.toUpperCase() : text)).toEqual(expected);
      }),
      { seed: 5 },
    );
  });
});

describe("a damage link", () => {
  test.each([
    ["2d6", "2d6", ""],
    [" 2 D 6+1 ", "2d6 + 1", ""],
    ["d8 − 1 Fire damage", "1d8 - 1", "fire"],
    ["2d6[cold]", "2d6", "cold"],
    ["5 hit points", "5", ""],
    ["2 Str wounds", "2", "str"],
  ])("%j", (text, formula, kind) => {
    expect(readDamageLink(text)).toEqual({ formula, kind });
  });

  test.each(["", "fire", "2d6r", "2d6 + str", "2d6 plus str", "2d6 * 2", "-5"])("%j is refused", (text) => {
    expect(fault(() => readDamageLink(text)).code).toBe("badDamage");
  });

  test("one past the limit is refused", () => {
    expect(fault(() => readDamageLink("101d6")).code).toBe("damageTooLarge");
  });
});

test("garbage in a link is read as something sound, or refused with a reason", () => {
  const words = [
    "climb",
    "Knowledge",
    "level",
    "hard",
    "secret",
    "DC",
    "15",
    "2d6",
    "9".repeat(30),
    "__proto__",
    "constructor",
  ];
  const pieces = fc.oneof(fc.constantFrom(...words, ..."()[]+-.,d@ "), fc.string({ unit: "binary", maxLength: 3 }));
  const texts = fc
    .tuple(fc.array(pieces, { maxLength: 5 }), fc.constantFrom("", " "))
    .map(([all, gap]) => all.join(gap));
  const tried = (reader, text) => {
    try {
      return reader(text);
    } catch (error) {
      expect(error).toBeInstanceOf(RuleError);
      expect(error.message).toMatch(/^The (link|damage) .+\.$/s);
    }
  };
  const property = fc.property(texts, (text) => {
    const [check, damage] = [tried(read, text), tried(readDamageLink, text)];
    if (damage) expect(damage.formula).toMatch(/^(\d+d\d+( \+ \d+d\d+)*( [+-] \d+)?|\d+)$/);
    if (!check) return;
    expect(vocabulary.checks.map(({ key }) => key)).toContain(check.key);
    expect([check.difficulty, ...Object.values(check.terms)]).not.toContain(NaN);
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});
