import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import * as st from "../../../src/engine/skillTwenty/index.ts";
import { abilities, skill } from "./characters.ts";

const pack = (kind) => parse(readFileSync(new URL(`../../../packs/skillTwenty/${kind}.yml`, import.meta.url), "utf8"));
const FIELDS = ["skill", "subskill", "damage", "weaponClass", "reach", "thrown", "lethal", "defence"];
const entries = (file, kind) =>
  pack(file).map(({ name, system }) => ({
    ...{ kind, name, quantity: 1, equipped: true },
    ...Object.fromEntries(Object.entries(system).filter(([field]) => FIELDS.includes(field))),
  }));
const ARMOURY = [...entries("weapons", "weapon"), ...entries("armour", "armour")];
const listed = (name) => ARMOURY.find((item) => item.name === name);

const read = (parts) => st.parseStatBlock(`Thug (+Str, -Int, ${parts})`, st.SKILLS, ARMOURY);
const itemsIn = (parts) => st.itemsOf(read(parts), ARMOURY);
const warningsIn = (parts) => st.statBlockWarnings(read(parts), st.SKILLS, ARMOURY).map(({ code }) => code);

describe("weapons in a line", () => {
  it.each([
    ["Melee Weapon (mace) +5", { name: "Mace", subskill: "Mace", damage: "1d6", weaponClass: "primitive" }],
    ["Melee Weapon (bite) +5", { name: "Bite", skill: "meleeWeapons", damage: "1d6", reach: "melee" }],
    ["Ranged Weapon (shotgun) +4", { name: "Shotgun", damage: "2d6", weaponClass: "firearm", reach: "ranged" }],
    ["Ranged Weapon (sling) +4", { name: "Sling", damage: "1d6", weaponClass: "primitive", reach: "ranged" }],
  ])("%s gives a stand-in, and says so", (parts, weapon) => {
    expect(itemsIn(parts)).toMatchObject([weapon]);
    expect(warningsIn(parts)).toEqual(["standInWeapon"]);
  });

  it.each(['"Mace" (1d8 + 1)', "“Mace” (1d8+1)", "mace (1d8+1)"])("%s gives the figures", (part) => {
    const mace = { name: "Mace", skill: "meleeWeapons", subskill: "Maces", damage: "1d8 + 1" };
    expect(itemsIn(`Melee Weapon (maces) +5, ${part}`)).toMatchObject([mace]);
  });

  it("a named weapon takes the place of the one that its skill would bring", () => {
    expect(itemsIn("Ranged (standard firearm) +4, Melee (dagger) +5, rifle")).toEqual(["Dagger", "Rifle"].map(listed));
    expect(itemsIn("Ranged (firearms) +4")).toMatchObject([{ name: "Pistol" }]);
    expect(warningsIn("Melee (dagger) +5, Rifle")).toEqual(["untrainedWeapon"]);
  });
});

describe("armour in a line", () => {
  it.each([
    ...["Kevlar", "kevlar armour", "Armour (Kevlar)", "Armor: kevlar", "wearing Kevlar", "Kevlar +6"].map((part) => [
      part,
      "Kevlar",
    ]),
    ["chain mail", "Chainmail"],
    ["reflective armor", "Reflective Armour"],
    ["Armour (reflective)", "Reflective Armour"],
  ])("%s", (part, name) => {
    expect(itemsIn(`${part}, Climb +5`)).toEqual([listed(name)]);
    expect(itemsIn(`Climb +5, ${part}`)).toEqual([listed(name)]);
  });

  it("may be the GM's own", () => {
    const all = { primitive: 2, firearm: 2, laser: 2, energy: 2 };
    expect(itemsIn("leather armour +2")).toMatchObject([{ name: "Leather Armour", defence: all }]);
    expect(itemsIn("Vest (firearm +4)")).toMatchObject([{ defence: { primitive: 0, firearm: 4 } }]);
  });

  it.each([
    ["leather armour", "unknownArmour"],
    ["Kevlar +3", "armourDiffers"],
    ['"Mace" (heavy)', "badItemDetail"],
    ['"Mace" (1d8, firearm +2)', "badItemDetail"],
    ['"Vest" (firearm +999)', "badModifier"],
  ])("%s is refused", (part, code) => {
    expect(() => read(part)).toThrow(expect.objectContaining({ code }));
  });
});

it("warns of more than three skills, except for a hero", () => {
  const four = "Climb +5, Swim +5, Jump +5, Toughness +5";
  expect([warningsIn(four), warningsIn(`heroic, ${four}`)]).toEqual([["tooManySkills"], []]);
});

it("gives a quick NPC three skills, of which the weapon's is one", () => {
  const skills = ["spot", "climb", "swim"].map((key) => ({ key }));
  for (const toughness of ["weak", "average"]) {
    const npc = st.quickNpc({ name: "Guard", toughness, skills, weapon: listed("Sword") });
    expect(npc.skills.map(({ key }) => key)).toEqual(["meleeWeapons", "spot", "climb"]);
  }
});

describe("an NPC copied out and back", () => {
  const lineOf = (npc) => st.formatStatBlock(st.statBlockOf(npc, ARMOURY), st.SKILLS, ARMOURY);
  const shooter = { name: "Sniper", tier: "ordinary", abilities: abilities(11, 12, 10, 10, 8) };
  const shooting = [skill("rangedWeapons", { subskill: "Standard Firearms", ranks: 4 })];

  it.each([
    [["Pistol"], ""],
    [["Rifle", "Kevlar"], ", Rifle, Kevlar"],
    [["Pistol", "Rifle"], ", Pistol, Rifle"],
    [[], ", no weapons"],
  ])("with %j is written briefly", (names, ending) => {
    expect(lineOf({ ...shooter, skills: shooting, items: names.map(listed) })).toBe(
      `Sniper (+Dex, -Cha, Ranged Weapons (Standard Firearms) +5${ending})`,
    );
  });

  it("has the same skills, specialties and equipment", () => {
    const odd = [
      "Mace",
      "AK-47",
      'Old "Betsy"',
      "Axe, Great",
      "Net (large)",
      "Climb",
      "Heroic",
      "rifles",
      "—",
      "+1 Sword",
    ];
    const name = fc.constantFrom(...odd, ...ARMOURY.map((item) => item.name));
    const carried = { quantity: fc.constantFrom(1, 1, 0, 12), equipped: fc.boolean() };
    const subskill = fc.constantFrom("Swords", "Standard Firearms", "Rifles", "Maces", "Sci-Fi, Old");
    const weaponSkill = fc.constantFrom("meleeWeapons", "rangedWeapons");
    const bonus = fc.integer({ min: -3, max: 9 });
    const item = fc.oneof(
      { arbitrary: fc.constantFrom(...ARMOURY), weight: 3 },
      fc.tuple(fc.constantFrom(...ARMOURY), fc.record(carried)).map(([usual, own]) => ({ ...usual, ...own })),
      fc.record({ kind: fc.constant("gear"), name, ...carried }),
      fc.record({
        ...{ kind: fc.constant("armour"), name, ...carried },
        defence: fc.record({ primitive: bonus, firearm: bonus, laser: bonus, energy: bonus }),
      }),
      fc.record({
        ...{
          kind: fc.constant("weapon"),
          name,
          ...carried,
          skill: weaponSkill,
          thrown: fc.boolean(),
          lethal: fc.boolean(),
        },
        subskill: fc.oneof(subskill, fc.constant("")),
        damage: fc.constantFrom("1d6", "2d6 + 1", "1d4 - 1", "3"),
        weaponClass: fc.constantFrom(...st.WEAPON_CLASSES),
        reach: fc.constantFrom(...st.REACHES),
      }),
    );
    const held = fc
      .tuple(fc.oneof(weaponSkill, fc.constantFrom("spot", "hide", "defence")), subskill, fc.nat(7), fc.boolean())
      .map(([key, subskill, ranks, specialty]) =>
        skill(key, { subskill: key.endsWith("Weapons") ? subskill : "", ranks: ranks + 1, specialty }),
      );
    const npcs = fc.record({
      tier: fc.constantFrom(...st.TIERS),
      skills: fc.uniqueArray(held, { selector: st.fullKeyOf, maxLength: 5 }),
      items: fc.array(item, { maxLength: 4 }),
    });
    const property = fc.property(npcs, (npc) => {
      const back = st.parseStatBlock(lineOf({ ...shooter, ...npc }), st.SKILLS, ARMOURY);
      const ranksOf = ({ skills }) => skills.map((entry) => [st.fullKeyOf(entry), entry.ranks]);
      expect(ranksOf(back)).toEqual(ranksOf(npc));
      const specialties = npc.skills.filter(({ specialty }) => specialty).map(st.fullKeyOf);
      if (specialties.length) expect(st.specialtiesOf(back).toSorted()).toEqual(specialties.toSorted());
      const items = st.itemsOf(back, ARMOURY);
      expect(items).toHaveLength(npc.items.length);
      for (const wanted of npc.items) expect(items).toContainEqual(wanted);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe("a subskill as people type it", () => {
  const wielded = (name) => ({ ...listed(name), label: name });
  const trained = (key, subskill) => [
    { ...st.SKILLS.find((entry) => entry.key === key), ...skill(key, { subskill, ranks: 4 }) },
  ];

  it.each([
    ["Sword", "Sword", 4],
    [" SWORDS ", "Sword", 4],
    ["standard firearm", "Rifle", 4],
    ["standard-firearms", "Pistol", 4],
    ["firearms", "Pistol", 4],
    ["pistols", "Pistol", 4],
    ["laser rapier", "Laser Rapier", 4],
    ["Daggers", "Sword", 0],
    ["Pistol", "Laser Pistol", 0],
  ])("%j gives a %s %i ranks", (typed, name, ranks) => {
    expect(st.weaponSkill(wielded(name), trained(listed(name).skill, typed)).ranks).toBe(ranks);
  });

  it("is found by the usual key", () => {
    expect(st.findSkill(trained("drive", "car"), "drive:cars").ranks).toBe(4);
  });

  it("is named when it misses the weapon and is none of the usual ones", () => {
    const stray = (typed) => st.straySubskill(wielded("Sword"), trained("meleeWeapons", typed));
    expect(["Sord", "dagger", "sword"].map(stray)).toEqual(["Sord", undefined, undefined]);
  });
});
