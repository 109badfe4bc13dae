import { describe, expect, it } from "vitest";
import { healthOf, currentHitPoints, damageAfter, healingOver } from "../../../src/engine/core/hit-points.ts";
import { totalOf } from "../../../src/engine/core/parts.ts";
import * as st from "../../../src/engine/skillTwenty/index.ts";
import { NO_MODIFIERS, skill } from "./characters.ts";

const gun = { weaponClass: "firearm", reach: "ranged", thrown: false, lethal: true };
const pistol = { ...gun, skill: "rangedWeapons", subskill: "Standard Firearms", damage: "2d4" };
const dagger = { ...gun, skill: "meleeWeapons", subskill: "Daggers", damage: "1d4", reach: "melee" };
const suit = (name, primitive, firearm, laser) => ({
  name,
  defence: { primitive, firearm, laser, energy: 0 },
  equipped: true,
});

it("plays George's shot at Harry", () => {
  const george = [skill("rangedWeapons", { subskill: "standard firearms", ranks: 8 })];
  const harry = [skill("defence", { ranks: 4 }), skill("toughness", { ranks: 1 })];
  const target = totalOf(st.defenceParts(harry, NO_MODIFIERS));
  const max = totalOf(st.hitPointParts(harry, NO_MODIFIERS));
  expect([target, max]).toEqual([14, 11]);

  const attack = st.skillCheck(st.weaponSkill(pistol, george), NO_MODIFIERS);
  expect(st.resolve({ ...attack, target }, [7])).toEqual({ total: 15, grade: "success" });
  expect(st.damageParts(pistol, NO_MODIFIERS)).toEqual([]);
  expect(currentHitPoints({ max, damage: damageAfter(0, 5) })).toBe(6);
});

describe("weapons", () => {
  const modifiers = { ...NO_MODIFIERS, str: 2, dex: 3 };
  const attack = (weapon, held) => st.skillCheck(st.weaponSkill(weapon, held), modifiers).modifier;

  it("are at −2 without their own subskill", () => {
    expect(attack(pistol, [])).toBe(1);
    expect(attack(pistol, [skill("rangedWeapons", { subskill: "Bows", ranks: 8 })])).toBe(1);
    expect(attack(st.UNARMED, [skill("unarmedCombat", { ranks: 4 })])).toBe(6);
  });

  it("go by their reach when the skill is unknown", () => {
    expect([attack({ ...pistol, skill: "gone" }, []), attack({ ...dagger, skill: "" }, [])]).toEqual([1, 0]);
  });

  it("add Strength in melee and when thrown", () => {
    const damage = (weapon, str) => totalOf(st.damageParts(weapon, { ...NO_MODIFIERS, str }));
    expect(damage(dagger, 2)).toBe(2);
    expect(damage(dagger, -1)).toBe(-1);
    expect(damage({ ...dagger, reach: "ranged", thrown: true }, 2)).toBe(2);
    expect(damage(pistol, 2)).toBe(0);
    expect(damage(st.UNARMED, 1)).toBe(1);
  });
});

describe("Defence", () => {
  const [chainmail, kevlar] = [suit("Chainmail", 6, 2, 0), suit("Kevlar", 2, 6, 0)];

  it("counts the best suit worn against each weapon", () => {
    const against = (weaponClass) => st.armourParts([chainmail, kevlar], weaponClass);
    expect(against("primitive")).toEqual([{ key: "armour", name: "Chainmail", value: 6 }]);
    expect(against("firearm")).toEqual([{ key: "armour", name: "Kevlar", value: 6 }]);
    expect(against("laser")).toEqual([]);
    expect(totalOf(st.armourParts([chainmail, { ...kevlar, equipped: false }], "firearm"))).toBe(2);
  });

  it("works without the skill, as do hit points and initiative", () => {
    const modifiers = { ...NO_MODIFIERS, str: -1, dex: 2 };
    const totals = [st.defenceParts, st.hitPointParts, st.initiativeParts].map((parts) =>
      totalOf(parts([], modifiers)),
    );
    expect(totals).toEqual([12, 9, 2]);
  });
});

describe("wounds", () => {
  it.each([
    ["heroic", ["standing", "outOfAction", "outOfAction", "dead"]],
    ["important", ["standing", "outOfAction", "outOfAction", "dead"]],
    ["ordinary", ["standing", "dead", "dead", "dead"]],
  ])("leave a %s character with Toughness 5, at 1, 0, −14 and −15: %j", (tier, conditions) => {
    const max = totalOf(st.hitPointParts([skill("toughness", { ranks: 5 })], NO_MODIFIERS));
    expect([14, 15, 29, 30].map((damage) => healthOf({ max, damage }, st.diesAtZero(tier)))).toEqual(conditions);
  });

  it.each([
    [10, true, true],
    [10, false, false],
    [9, true, false],
    [20, true, false],
  ])("of %i out of 10 (lethal: %s) need surgery: %s", (amount, lethal, needed) => {
    expect(st.woundNeedsSurgery(healthOf({ max: 10, damage: amount }, false), lethal)).toBe(needed);
  });

  it("heal 1 a day from below 0, or faster", () => {
    const after = (perDay) => currentHitPoints({ max: 10, damage: damageAfter(12, -healingOver(3, perDay)) });
    expect([after(st.DEFAULT_SETTINGS.healingPerDay), after(5)]).toEqual([1, 10]);
  });
});
