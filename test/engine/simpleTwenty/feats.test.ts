import { describe, expect, it } from "vitest";
import { totalOf } from "../../../src/engine/core/parts.ts";
import * as rules from "../../../src/engine/simpleTwenty/index.ts";
import { bonus, character, entry, feat, skill } from "./content.ts";

const codes = (warnings) => warnings.map(({ code }) => code);
const warningsOf = (hero) => codes(hero.feats.flatMap((each) => rules.featWarnings(hero, each)));

describe("the eight feats", () => {
  it("Dodge adds 1 against the named opponent alone, and needs Dexterity 13", () => {
    const hero = character({ scores: { dex: 13 }, feats: [feat("dodge", "thug")] });
    const against = (attacker) => totalOf(rules.defenceParts(hero, attacker));
    expect([against("thug"), against("boss"), against(undefined)]).toEqual([12, 11, 11]);
    expect(warningsOf(hero)).toEqual([]);
    const clumsy = character({ scores: { dex: 12 }, feats: [feat("dodge", "thug")] });
    expect(warningsOf(clumsy)).toEqual(["prerequisite"]);
    expect(totalOf(rules.defenceParts(clumsy, "thug"))).toBe(12);
  });

  it("Fame offers 3 on Charisma skills and stays out of the total", () => {
    const star = character({ feats: [feat("fame")] });
    const offered = (key) => rules.situationalParts(star, { statistic: "skill", skill: skill(key) });
    expect(offered("bluff")).toEqual([{ key: "feat", name: "Fame", source: "fame", value: 3 }]);
    expect(offered("climb")).toEqual([]);
    expect(rules.skillParts(star, skill("bluff"))).toEqual([]);
  });

  it("Improve Skills adds 2 to the two skills chosen", () => {
    const hero = character({ feats: [feat("improveSkills", "climb", "knowledge:science")] });
    const skills = [skill("climb"), skill("knowledge", 0, "Science"), skill("knowledge", 0, "Law"), skill("jump")];
    expect(skills.map((each) => totalOf(rules.skillParts(hero, each)))).toEqual([2, 2, 0, 0]);
    expect(rules.openChoices(feat("improveSkills", "climb"))).toBe(1);
    expect(rules.skillParts(character({ feats: [feat("improveSkills")] }), skill("climb"))).toEqual([]);
  });

  it("Focused Hit trades one for one up to the base attack bonus", () => {
    const grunt = character({ background: "grunt", scores: { str: 13 }, feats: [feat("focusedHit")] });
    expect(rules.focusLimit(grunt, "melee")).toBe(2);
    const { attack, damage, warnings } = rules.focusedHit(grunt, "melee", 2);
    expect([totalOf(attack), totalOf(damage), warnings]).toEqual([-2, 2, []]);
    expect(codes(rules.focusedHit(grunt, "melee", 3).warnings)).toEqual(["overFocusLimit"]);
    expect(rules.focusedHit(grunt, "ranged", 0)).toEqual({ attack: [], damage: [], warnings: [] });
    expect(rules.focusLimit(character({ background: "grunt" }), "melee")).toBe(0);
    for (const bad of [-1, 1.5, NaN]) expect(() => rules.focusedHit(grunt, "melee", bad)).toThrow(/focus/);
  });

  it("Focused Hit needs Strength in melee and Dexterity at range", () => {
    const strong = character({ background: "grunt", scores: { str: 13 }, feats: [feat("focusedHit")] });
    expect(warningsOf(strong)).toEqual([]);
    expect(rules.focusedHit(strong, "ranged", 1).warnings).toEqual([
      { code: "attackPrerequisite", details: { name: "Focused Hit", of: "dex", minimum: 13, attack: "ranged" } },
    ]);
    expect(warningsOf(character({ feats: [feat("focusedHit")] }))).toHaveLength(2);
  });

  it("Quick Draw needs a base attack bonus, which Weapon Focus is not", () => {
    const feats = [feat("quickDraw"), feat("weaponFocus", "melee")];
    expect(warningsOf(character({ background: "jock", feats }))).toEqual([]);
    expect(warningsOf(character({ background: "arty", feats }))).toEqual(["prerequisite"]);
  });

  it("Save Focus adds 2 to one save, and may be taken again for another", () => {
    const hero = character({ feats: [feat("saveFocus", "will"), feat("saveFocus", "reflex")] });
    expect(rules.SAVES.map((save) => totalOf(rules.saveParts(hero, save)))).toEqual([0, 2, 2]);
    expect(warningsOf(hero)).toEqual([]);
  });

  it("Toughness stacks, and nothing else does", () => {
    const tough = character({ feats: [feat("toughness"), feat("toughness")] });
    expect([totalOf(rules.hitPointParts(tough)), warningsOf(tough)]).toEqual([16, []]);
    const stubborn = character({ feats: [feat("saveFocus", "will"), feat("saveFocus", "will")] });
    expect([totalOf(rules.saveParts(stubborn, "will")), warningsOf(stubborn)]).toEqual([2, ["featRepeated"]]);
    expect(warningsOf(character({ feats: [feat("fame"), feat("fame")] }))).toEqual(["featRepeated"]);
  });

  it("Weapon Focus adds 1 to the attack and damage of one kind", () => {
    const hero = character({ feats: [feat("weaponFocus", "ranged")] });
    const totals = (kind) => [rules.attackParts(hero, kind), rules.damageParts(hero, kind)].map(totalOf);
    expect([totals("ranged"), totals("melee")]).toEqual([
      [1, 1],
      [0, 0],
    ]);
  });
});

describe("a GM's own content", () => {
  it("plays a feat with a group of its own, a whole skill and a penalty", () => {
    const bonuses = [
      bonus({ statistic: "skillGroup", only: "nautical", value: 3 }),
      bonus({ statistic: "skill", only: "knowledge", value: 1 }),
      bonus({ statistic: "skill", only: "ride", value: -2 }),
      bonus({ statistic: "save", value: 1 }),
    ];
    const sailor = character({ feats: [entry("feats", "fame", { key: "sailor", name: "Sailor", bonuses })] });
    const skills = [entry("skills", "useRope", { groups: ["nautical"] }), skill("knowledge", 0, "Law"), skill("ride")];
    expect(skills.map((each) => totalOf(rules.skillParts(sailor, each)))).toEqual([3, 1, -2]);
    expect(rules.SAVES.map((save) => totalOf(rules.saveParts(sailor, save)))).toEqual([1, 1, 1]);
  });

  it("gives a background that favours one kind of attack that base attack bonus", () => {
    const bonuses = [bonus({ statistic: "attack", only: "ranged", value: 3 })];
    const sniper = character({ background: entry("backgrounds", "grunt", { bonuses }), feats: [feat("focusedHit")] });
    expect([rules.focusLimit(sniper, "ranged"), rules.focusLimit(sniper, "melee")]).toEqual([3, 0]);
  });
});
