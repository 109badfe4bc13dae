import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../../src/engine/disciplines/index.ts";
import { guard, leather, mail, plate, shield, wearing, wounds } from "./cast.ts";

const { ABILITIES, newCharacter, disciplineTotal } = rules;
const row = (character, aspect) => ABILITIES.map((key) => disciplineTotal(character, rules.disciplineKey(key, aspect)));

describe("ranks", () => {
  it("gives a level 12 character ranks 12 and 6, with 4 and 3 points to reach 14 twice and 7 three times", () => {
    const character = newCharacter({
      level: 12,
      abilities: { con: { primary: 2, secondary: 1 }, str: { primary: 2, secondary: 1 }, int: { secondary: 1 } },
    });
    expect(ABILITIES.map((key) => rules.rankOf(character, key, "primary"))).toEqual([14, 14, 12, 12, 12, 12]);
    expect(ABILITIES.map((key) => rules.rankOf(character, key, "secondary"))).toEqual([7, 7, 7, 6, 6, 6]);
    expect([rules.rankCap("primary", 12), rules.rankCap("secondary", 12)]).toEqual([14, 7]);
    expect(rules.creationSteps(character).slice(2)).toEqual([
      { key: "primaryPoints", done: true, budget: { spent: 4, total: 4 }, warnings: [] },
      { key: "secondaryPoints", done: true, budget: { spent: 3, total: 3 }, warnings: [] },
    ]);
  });

  it.each([0, 1.5, NaN, 101])("refuses level %s by name", (level) => {
    expect(() => rules.baseRank("primary", level)).toThrow(/^level/);
  });

  it("uses the primary skill only for a discipline that is held", () => {
    const fighter = newCharacter({ level: 7, abilities: { str: { value: 2, magic: 1 } }, disciplines: ["strOffense"] });
    expect(rules.disciplineParts(fighter, "strOffense")).toEqual([
      { key: "primaryRanks", value: 7 },
      { key: "str", value: 2 },
      { key: "magic", value: 1 },
    ]);
    expect([disciplineTotal(fighter, "strUse"), disciplineTotal(fighter, "dexOffense")]).toEqual([6, 3]);
  });

  it("names a bonus in the working", () => {
    const ring = { key: "effect", name: "Ring", value: 2 };
    expect(rules.disciplineParts(newCharacter({ bonuses: { wisUse: [ring] } }), "wisUse")).toContainEqual(ring);
  });

  it("swaps the ability's bonus and keeps the ranks", () => {
    const brute = newCharacter({ level: 4, abilities: { str: { value: 3 }, cha: { value: -1, secondary: 1 } } });
    expect(rules.disciplineParts(brute, "chaOffense", "str").map(({ value }) => value)).toEqual([3, 3]);
  });

  it("reads a discipline's name as people write it", () => {
    const names = ["Strength Defence", "dex offense", "chaState", "WISDOM-USE", "Street Use"];
    expect(names.map(rules.disciplineNamed)).toEqual(["strDefense", "dexOffense", "chaState", "wisUse", undefined]);
  });

  it("knows 24 disciplines and refuses any other", () => {
    expect(new Set(rules.DISCIPLINE_KEYS).size).toBe(24);
    expect(rules.isDisciplineKey("toString")).toBe(false);
    expect(() => rules.disciplineOf("climb")).toThrow(/discipline must be one of/);
  });
});

describe("gear", () => {
  const sword = { heft: "medium" };
  it.each([
    ["strDefense", wearing(mail, shield), "primary"],
    ["strDefense", wearing(plate, shield), "primary"],
    ["strDefense", wearing(leather, shield), "secondary"],
    ["strDefense", wearing(plate), "secondary"],
    ["conDefense", wearing(plate, shield), "primary"],
    ["conDefense", { armour: [plate], weapons: [sword] }, "primary"],
    ["conDefense", { armour: [plate], weapons: [{ heft: "light" }] }, "secondary"],
    ["conDefense", { armour: [mail, shield], weapons: [sword] }, "secondary"],
    ["dexDefense", wearing(), "primary"],
  ])("%s with %j is %s", (key, gear, tier) => {
    const character = newCharacter({ level: 6, disciplines: [key], gear });
    expect(rules.tierOf(character, key)).toBe(tier);
    expect(rules.gearWarnings(character)).toEqual(tier === "primary" ? [] : [{ code: `${key}Gear` }]);
  });

  it("counts one suit, and warns of a second and of a penalty above the Dexterity state", () => {
    const character = newCharacter({ level: 4, gear: wearing(leather, plate) });
    expect([rules.armourReduction(character.gear), rules.armourPenalty(character.gear)]).toEqual([3, 3]);
    expect(rules.gearWarnings(character)).toEqual([
      { code: "armourTooHeavy", details: { penalty: 3, score: 2 } },
      { code: "armourDoubled" },
    ]);
  });
});

describe("the cascade", () => {
  it.each([
    ["con", [3, 3, 3, 3, 3, 3]],
    ["int", [5, 5, 3, 3, 3, 3]],
    ["dex", [5, 5, 5, 5, 3, 3]],
    ["cha", [5, 5, 5, 5, 5, 3]],
  ])("takes two %s wounds from that ability and those after it", (track, totals) => {
    expect(row(newCharacter({ level: 10, wounds: wounds(track, 2) }), "use")).toEqual(totals);
  });

  it("takes armour from Dexterity and Charisma", () => {
    expect(row(newCharacter({ level: 10, gear: wearing(plate) }), "offense")).toEqual([5, 5, 5, 5, 2, 2]);
  });

  it("never lowers a state score, and never hinders an ability more than the next", () => {
    const blows = fc.array(fc.tuple(fc.constantFrom(...ABILITIES), fc.integer({ min: 1, max: 9 })));
    fc.assert(
      fc.property(blows, (dealt) => {
        const hurt = newCharacter({ level: 8, wounds: dealt.flatMap(([track, count]) => wounds(track, count)) });
        expect(row(hurt, "state")).toEqual([4, 4, 4, 4, 4, 4]);
        expect(row(hurt, "use")).toEqual(row(hurt, "use").toSorted((a, b) => b - a));
      }),
      { seed: 1 },
    );
  });
});

describe("states", () => {
  it("leaves a level 1 wizard standing, with a state score of at least 1", () => {
    const disciplines = ["intOffense", "intState", "intUse", "dexDefense"];
    const wizard = newCharacter({ abilities: { con: { value: -1 }, int: { value: 3 } }, disciplines });
    expect(row(wizard, "state")).toEqual([1, 1, 4, 1, 1, 1]);
    expect(rules.statesOf(wizard)).toEqual([]);
    expect(row({ ...wizard, stateBonus: 3 }, "state")).toEqual([2, 3, 7, 3, 3, 3]);
  });

  it.each([
    ["con", "dying"],
    ["str", "unconscious"],
    ["int", "confused"],
    ["wis", "enraged"],
    ["dex", "knockedDown"],
    ["cha", "susceptible"],
  ])("a full %s track means %s", (track, state) => {
    const after = (count) => rules.statesOf(newCharacter({ level: 6, wounds: wounds(track, count) }));
    expect([after(2), after(3), after(8)]).toEqual([[], [state], [state]]);
  });

  it("needs a real wound as well as armour to knock someone down", () => {
    expect(rules.trackOf(guard(), "dex")).toEqual({ score: 2, wounds: 0, burden: 2, full: false });
    expect(rules.woundsToFill(guard(), "dex")).toBe(1);
    expect(rules.statesOf(guard({ wounds: wounds("dex", 1) }))).toEqual(["knockedDown"]);
  });
});
