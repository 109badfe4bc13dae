import { describe, expect, it } from "vitest";
import { totalOf } from "../../../src/engine/core/parts.ts";
import * as rules from "../../../src/engine/simpleTwenty/index.ts";
import { character, content, entry, skill } from "./content.ts";

const namesWhere = (test) => content.skills.filter(test).map(({ name }) => name);
const codes = (warnings) => warnings.map(({ code }) => code);

describe("checks", () => {
  it("succeeds on meeting the target number, and gives a natural 1 or 20 no weight", () => {
    expect(rules.resolve({ modifier: 3, target: 15 }, [12])).toEqual({ total: 15, grade: "success" });
    expect(rules.resolve({ modifier: 3, target: 15 }, [11]).grade).toBe("failure");
    expect(rules.resolve({ modifier: 4, target: 5 }, [1]).grade).toBe("success");
    expect(rules.resolve({ modifier: 5, target: 30 }, [20]).grade).toBe("failure");
  });

  it("lets a skilled person take 10 on an average task and 20 on a difficult one, but not do the impossible", () => {
    const target = (key) => rules.DIFFICULTIES.find((step) => step.key === key).target;
    expect(rules.DIFFICULTIES.map((step) => step.target)).toEqual([5, 10, 15, 20, 25, 30]);
    expect(rules.odds({ modifier: 5, target: target("simple") }).grades.success).toBe(1);
    expect(rules.resolve({ modifier: 5, take: 10, target: target("average") }, []).grade).toBe("success");
    expect(rules.resolve({ modifier: 5, take: 20, target: target("difficult") }, []).grade).toBe("success");
    expect(rules.odds({ modifier: 5, target: target("impossible") }).grades.success).toBe(0);
  });

  it("gives the array the modifiers that the text prints", () => {
    expect(rules.SCORE_ARRAY.map(rules.abilityModifier)).toEqual([3, 2, 1, 1, 0, 0]);
  });
});

describe("backgrounds", () => {
  const scores = { str: 16, dex: 14, con: 13, int: 12, wis: 8, cha: 10 };

  it.each([
    // points, hit points, melee, ranged, Defence, initiative, Fortitude, Reflex, Will, base attack
    ["arty", [24, 11, 3, 2, 12, -1, 1, 2, 0, 0]],
    ["boffin", [30, 11, 3, 2, 12, -1, 1, 2, 0, 0]],
    ["jock", [12, 15, 4, 3, 13, -1, 2, 2, -1, 1]],
    ["grunt", [12, 15, 5, 4, 14, 1, 2, 2, -1, 2]],
    ["tealeaf", [18, 13, 3, 2, 13, 0, 1, 3, -1, 0]],
    [null, [6, 11, 3, 2, 12, -1, 1, 2, -1, 0]],
  ])("works out every number for %s", (background, expected) => {
    const hero = character({ background, scores });
    const totals = [
      rules.hitPointParts(hero),
      rules.attackParts(hero, "melee"),
      rules.attackParts(hero, "ranged"),
      rules.defenceParts(hero),
      rules.initiativeParts(hero),
      ...rules.SAVES.map((save) => rules.saveParts(hero, save)),
    ].map(totalOf);
    expect([rules.skillBudget(hero).total, ...totals, rules.baseAttackBonus(hero)]).toEqual(expected);
  });

  it.each([
    ["arty", { 4: "bluff craft diplomacy disguise gatherInformation handleAnimal intimidate perform" }],
    ["boffin", { 4: "knowledge", 2: "profession" }],
    ["jock", { 2: "balance climb escapeArtist jump ride swim tumble" }],
    ["grunt", { 2: "listen search senseMotive spot survival" }],
    ["tealeaf", { 2: "disableDevice disguise forgery hide moveSilently openLock pickPocket readLips" }],
  ])("gives %s a bonus on these skills, once each", (background, expected) => {
    const found = {};
    for (const each of content.skills) {
      const total = totalOf(rules.skillParts(character({ background }), each));
      if (total) found[total] = found[total] ? `${found[total]} ${each.key}` : each.key;
    }
    expect(found).toEqual(expected);
  });

  it("never gives fewer than no skill points, and adds awards after that", () => {
    const dull = character({ background: "jock", scores: { int: 4 }, extras: { skillPoints: 2 } });
    expect(rules.skillBudget(dull).total).toBe(2);
  });
});

describe("skills", () => {
  it("has the 34 of the text, with their abilities and tags", () => {
    const count = (ability) => namesWhere((each) => each.ability === ability).length;
    expect(rules.ABILITIES.map(count)).toEqual([3, 9, 0, 7, 8, 7]);
    expect(namesWhere((each) => each.armourPenalty).join(", ")).toBe(
      "Balance, Climb, Escape Artist, Hide, Jump, Move Silently, Pick Pocket, Tumble",
    );
    expect(namesWhere((each) => each.trainedOnly).join(", ")).toBe(
      "Disable Device, Handle Animal, Innuendo, Intuit Direction, Knowledge, Open Lock, Pick Pocket, Profession, " +
        "Read Lips, Tumble",
    );
    expect(namesWhere((each) => each.takesSubskill)).toEqual(["Craft", "Knowledge", "Profession"]);
  });

  it("shows the working, with the armour check penalty only where it is tagged", () => {
    const jock = character({ background: "jock", scores: { str: 16 }, armour: ["kevlarPlates", "helm"] });
    expect(rules.skillParts(jock, skill("climb", 4))).toEqual([
      { key: "points", value: 4 },
      { key: "str", value: 3 },
      { key: "background", name: "Jock", value: 2 },
      { key: "armour", name: "Kevlar Plates", value: -5 },
    ]);
    expect(totalOf(rules.skillParts(jock, skill("swim", 4)))).toBe(9);
  });

  it("keeps a skill's groups when its ability is swapped", () => {
    const arty = character({ background: "arty", scores: { str: 14, cha: 16 } });
    expect(totalOf(rules.skillParts(arty, skill("intimidate"), "str"))).toBe(6);
  });

  it("warns of missing training, the wrong background and the cap, which is on points alone", () => {
    const tealeaf = character({ background: "tealeaf", scores: { dex: 16 } });
    expect(codes(rules.checkWarnings(tealeaf, skill("openLock")))).toEqual(["trainedOnly"]);
    expect(rules.checkWarnings(tealeaf, skill("readLips", 1))).toEqual([]);
    expect(codes(rules.checkWarnings(character({ background: "arty" }), skill("readLips", 1)))).toEqual([
      "wrongBackground",
    ]);
    expect(rules.pointWarnings(tealeaf, skill("hide", 5))).toEqual([]);
    expect(codes(rules.pointWarnings(tealeaf, skill("hide", 6)))).toEqual(["overSkillCap"]);
    expect(codes(rules.pointWarnings(tealeaf, skill("craft", 1)))).toEqual(["needsSubskill"]);
  });
});

describe("weapons and armour", () => {
  it("has the text's damage dice", () => {
    expect(content.weapons.map(({ name, damage }) => `${name} ${damage}`).join(", ")).toBe(
      "Club 1d3, Stick 1d3, Dagger 1d4, Knife 1d4, Machete 1d6, Axe 1d6, Small Gun 2d6, Bow 2d6, Heavy Gun 3d6, " +
        "Rifle 3d6, Explosive 4d6",
    );
  });

  it.each([
    [[], 0, 0],
    [["normalClothes"], 1, 0],
    [["heavyWorkClothes"], 2, -1],
    [["lightBodyArmour"], 3, -2],
    [["kevlarPlates"], 4, -5],
    [["helm"], 1, 0],
    [["kevlarPlates", "helm"], 5, -5],
    [["normalClothes", "helm", "lightBodyArmour", "helm"], 4, -2],
  ])("counts %j as reduction %i and penalty %i", (keys, reduction, penalty) => {
    const worn = keys.map((key) => entry("armour", key));
    expect([totalOf(rules.reductionParts(worn)), totalOf(rules.penaltyParts(worn))]).toEqual([reduction, penalty]);
    expect(rules.armourWarnings(worn)).toHaveLength(keys.length > 2 ? 2 : 0);
  });

  it("absorbs a dagger's 2 in reduction 4, and heals nothing", () => {
    const reduction = totalOf(rules.reductionParts([entry("armour", "kevlarPlates")]));
    expect(rules.damageDealt(2, reduction, 0)).toBe(0);
  });

  it("adds Strength to damage only by setting, and only in melee", () => {
    const strong = character({ scores: { str: 16 } });
    expect(rules.damageParts(strong, "melee")).toEqual([]);
    expect(rules.damageParts(strong, "melee", true)).toEqual([{ key: "str", value: 3 }]);
    expect(rules.damageParts(strong, "ranged", true)).toEqual([]);
  });
});

describe("quick NPCs", () => {
  it.each([
    ["weak", 9, 0],
    ["average", 11, 2],
    ["strong", 16, 5],
  ])("makes a %s gunman with %i hit points and attack %i", (toughness, hitPoints, attack) => {
    const { scores, bonuses } = rules.quickNpc(toughness, "ranged");
    const npc = character({ scores });
    expect(totalOf(rules.hitPointParts(npc)) + (bonuses.hitPoints ?? 0)).toBe(hitPoints);
    expect(totalOf(rules.attackParts(npc, "ranged")) + (bonuses.attack ?? 0)).toBe(attack);
  });

  it("names the field when the toughness is unknown", () => {
    expect(() => rules.quickNpc("mighty")).toThrow(/toughness/);
  });
});
