import { describe, expect, it } from "vitest";
import * as disciplines from "../../../src/engine/disciplines/index.ts";
import * as lists from "../../../src/engine/lists/index.ts";
import { atComplexity } from "../../../src/engine/redux/complexity.ts";
import * as redux from "../../../src/engine/redux/index.ts";
import * as sanctioned from "../../../src/engine/sanctioned/index.ts";
import * as simpleTwenty from "../../../src/engine/simpleTwenty/index.ts";
import * as skillTwenty from "../../../src/engine/skillTwenty/index.ts";

function planOf(text, columns, existing = [], options = {}) {
  const { rows, errors } = lists.read(text, columns);
  expect(errors).toEqual([]);
  return lists.plan(rows, existing, columns, options);
}

const created = (text, columns, ...fields) =>
  planOf(text, columns).create.map(({ system }) => fields.map((field) => system[field]).join(" "));

describe("what a new row leaves out", () => {
  const { weapons } = skillTwenty.listColumns;

  it("follows from a SkillTwenty weapon's skill, and is named", () => {
    const text = "Name,Skill,Damage\nShotgun,Ranged Weapons (Standard Firearms),2d8";
    expect(planOf(text, weapons).create).toMatchObject([
      { system: { weaponClass: "firearm", reach: "ranged" }, guessed: ["weaponClass", "reach", "thrown"] },
    ]);
  });

  it("follows from the types of the author's table", () => {
    const text = `Weapon|Type|Skill|Damage
Sword|melee|Melee Weapons (Swords)|1d6
Laser Rapier|melee|Melee Weapons (Energy Weapons)|1d8
Bow and Arrow|non-firearm ranged|Ranged Weapons (Bows)|1d6
Peacemaker|firearm ranged|Ranged Weapons|2d4
Laser Pistol|firearm ranged|Ranged Weapons (Energy Weapons)|2d6`;
    expect(created(text, weapons, "weaponClass", "reach")).toEqual([
      "primitive melee",
      "laser melee",
      "primitive ranged",
      "firearm ranged",
      "laser ranged",
    ]);
  });

  it("includes the subskill, where the author names one", () => {
    const text = `Name,Skill,Damage
Hammerless Revolver,Ranged Weapons,2d4
Longbow,Ranged Weapons,1d8
Cavalry Sabre,Melee Weapons,1d6
Flamethrower,Ranged Weapons (Heavy),3d6`;
    expect(created(text, weapons, "subskill", "thrown")).toEqual([
      "Standard Firearms false",
      "Bows false",
      "Swords false",
      "Heavy false",
    ]);
  });

  it("never overrules a cell, and never changes an entry that exists", () => {
    const text = "Name,Skill,Damage,Class\nShotgun,Ranged Weapons,2d8,laser";
    expect(created(text, weapons, "weaponClass")).toEqual(["laser"]);
    const system = { key: "shotgun", skill: "rangedWeapons", damage: "2d8", weaponClass: "laser", reach: "melee" };
    expect(planOf(text, weapons, [{ name: "Shotgun", system }]).update).toEqual([]);
  });

  it("gives a Redux gun Firearms, by its name, its calibre or its Ranged cell", () => {
    const text = `Name,Damage/Ammo,Ranged
Heavy Pistol,3d6,
Avenger,2D6+1 (9mm),
Whisper,1d6,yes
Katana,2d6,
Throwing Axe,1d6,
Thing,1d6,`;
    expect(created(text, redux.listColumns.weapons, "skill", "ranged", "damage")).toEqual([
      "firearms true 3d6",
      "firearms true 2d6 + 1",
      "firearms true 1d6",
      "blades false 2d6",
      "throw true 1d6",
      "  1d6",
    ]);
    expect(created("Name,Skill,Damage\nWhisper,Firearms,1d6", redux.listColumns.weapons, "ranged")).toEqual(["true"]);
  });

  it("is worked out in the other rulesets too", () => {
    const text = "Name,Damage\nHunting Rifle,3\nSabre,3";
    expect(created(text, sanctioned.listColumns.weapons, "skill")).toEqual(["longarms", "blades"]);
    expect(created(text, simpleTwenty.listColumns.weapons, "attack")).toEqual(["ranged", "melee"]);
    expect(created(text, disciplines.listColumns.weapons, "ability")).toEqual(["dex", "str"]);
    const typed = "Name,Type,Damage\nWhisper,firearm ranged,3";
    expect(created(typed, simpleTwenty.listColumns.weapons, "attack")).toEqual(["ranged"]);
    expect(created(typed, disciplines.listColumns.weapons, "ability")).toEqual(["dex"]);
    expect(created("Name,DR\nRiot Helmet,1", simpleTwenty.listColumns.armour, "slot")).toEqual(["helm"]);
    expect(created("Name,Kind\nPlate,heavy", disciplines.listColumns.armour, "reduction")).toEqual(["3"]);
  });
});

describe("a remark after a figure", () => {
  const read = (cell) => lists.read(`Name;Damage/Ammo\nGun;${cell}`, redux.listColumns.weapons);

  it.each([
    ["2D6+1 (9mm)", "(9mm)"],
    ["2d6+1[.45 ACP]", "[.45 ACP]"],
    ["2d6 + 1 / 9mm", "/ 9mm"],
    ["2d6+1 piercing", "piercing"],
  ])("is left out of %s with a warning", (cell, other) => {
    const { rows, warnings } = read(cell);
    expect(rows[0].system.damage).toBe("2d6 + 1");
    expect(warnings).toMatchObject([{ row: 2, code: "ignoredRemark", details: { other } }]);
  });

  it.each(["1d6/2", "2d6/1d6", "2d6 x2", "2d6 + Str", "(9mm)"])("is not looked for in %s", (cell) => {
    expect(read(cell).errors).toMatchObject([{ code: "badDamageCell" }]);
  });
});

describe("a row with another entry's key", () => {
  const { skills } = skillTwenty.listColumns;
  const existing = ["Tinker", "Climb"].map((name) => ({ name, system: { key: name.toLowerCase(), ability: "int" } }));
  const copy = "Demolitions,Int,tinker";

  it.each([`Tinker,Int,tinker\n${copy}`, `${copy}\nTinker,Int,tinker`])("is new beside its original", (rows) => {
    expect(planOf(`Name,Ability,Key\n${rows}`, skills, existing)).toMatchObject({
      create: [{ name: "Demolitions", system: { key: "demolitions" } }],
      update: [],
      absent: [{ name: "Climb" }],
      clashes: [{ holder: "Tinker", ownKey: "demolitions", mayRename: false }],
    });
  });

  it("is added once, however often it is imported", () => {
    const after = [...existing, { name: "Demolitions", system: { key: "demolitions", ability: "int" } }];
    const plan = planOf(`Name,Ability,Key\n${copy}`, skills, after, { renames: () => false });
    expect(plan).toMatchObject({ create: [], update: [], unchanged: [{ entry: after[2] }] });
  });

  it("gets a key that is free when its own name gives the one that is taken", () => {
    const renamed = [{ name: "Mountaineering", system: { key: "climb" } }];
    const { create } = planOf("Name,Ability\nClimb,Str", skills, renamed, { renames: () => false });
    expect(create).toMatchObject([{ system: { key: "climb2" } }]);
  });
});

it("keeps a Redux skill's level and its cost at creation when its complexity changes", () => {
  // Level 5 takes 1 + 2 + 3 + 4 + 5 times the complexity.
  const raised = atComplexity({ complexity: 50, ip: 750, ipInPlay: 250, ipThisYear: 100 }, 100);
  expect(raised).toEqual({ ip: 1500, ipInPlay: 1000, ipThisYear: 200 });
  expect(atComplexity({ ...raised, complexity: 100 }, 50)).toEqual({ ip: 750, ipInPlay: 250, ipThisYear: 100 });
});
