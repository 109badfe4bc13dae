import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { keyFromName, splitKey, subskillKey } from "../../../src/engine/core/keys.ts";
import { oneLine, probablyMeant, squash, stem } from "../../../src/engine/core/spelling.ts";

describe("keys", () => {
  it.each([
    ["Sense Motive", "senseMotive"],
    ["  SENSE   MOTIVE ", "senseMotive"],
    ["sense-motive", "senseMotive"],
    ["SenseMotive", "senseMotive"],
    ["Épée", "epee"],
    ["Thieves’ Cant", "thievesCant"],
    ["Colt .45", "colt45"],
    ["Plan B X", "planBX"],
    ["Ближний бой", "ближнииБои"],
    ["剣術", "剣術"],
    ["?!", ""],
  ])("makes %j into %j", (name, key) => {
    expect(keyFromName(name)).toBe(key);
  });

  it("gives keys with no dot, colon or space, which are their own key", () => {
    const names = fc.string({ unit: fc.constantFrom(..."abAB1 .:-'éЖж剣") });
    const property = fc.property(names, (name) => {
      expect(keyFromName(name)).not.toMatch(/[.:\s]/);
      expect(keyFromName(keyFromName(name))).toBe(keyFromName(name));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("joins and splits subskills", () => {
    expect(subskillKey("knowledge", "Earth Science")).toBe("knowledge:earthScience");
    expect(subskillKey("climb", " ")).toBe("climb");
    expect(splitKey("knowledge:earthScience")).toEqual({ key: "knowledge", subskill: "earthScience" });
    expect(splitKey("climb")).toEqual({ key: "climb", subskill: "" });
  });
});

describe("spelling", () => {
  it("looks past case, accents, spacing and plurals", () => {
    expect(squash(" Forté-Skill ")).toBe("forteskill");
    expect(stem("Melee Weapons")).toBe(stem("melee weapon"));
    expect(stem("Armor Defense")).toBe(stem("armour defence"));
    expect(oneLine(" a\n\tb\u00a0 c ")).toBe("a b c");
  });

  it.each([
    ["intimdate", "Intimidate"],
    ["CLIBM", "Climb"],
    ["Sense Motives", "Sense Motive"],
    ["Basket Weaving", undefined],
    ["", undefined],
  ])("takes %j for %j", (typed, meant) => {
    expect(probablyMeant(typed, ["Climb", "Intimidate", "Sense Motive"])).toBe(meant);
  });

  it("suggests nothing from nothing", () => {
    expect(probablyMeant("Climb", [])).toBeUndefined();
  });
});
