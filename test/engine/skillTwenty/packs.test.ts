import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { keyFromName } from "../../../src/engine/core/keys.ts";
import * as st from "../../../src/engine/skillTwenty/index.ts";
import { skill } from "./characters.ts";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const [skills, weapons, armour, actors] = ["skills", "weapons", "armour", "actors"].map((kind) =>
  parse(read(`packs/skillTwenty/${kind}.yml`)),
);
const itemsOf = ({ items }, kind) =>
  items.filter(({ from }) => from?.startsWith(`${kind}/`)).map(({ from, system }) => [from.split("/")[1], system]);
const heldBy = (actor) => itemsOf(actor, "skills").map(([key, system]) => skill(key, system));

it("has the author's 37 skills, with their groups, abilities and subskills", () => {
  const authors = {
    combat:
      "Ranged Weapons+ dex, Melee Weapons+ str, Defence dex, Toughness str, Concentration wis, Reactions dex, Unarmed Combat str",
    tech: "Computer Use int, Tinker int, Drive+ dex, Spaceship Operation+ int, Fighter Pilot dex",
    perception: "Listen wis, Spot wis, Search int",
    career: "Craft+ int, Profession+ wis, Perform+ cha, Knowledge+ int",
    interaction: "Bluff cha, Diplomacy cha, Intimidate cha, Sense Motive wis, Gather Information cha",
    adventure: "Climb str, Survival wis, Treat Injury wis, Jump str, Swim str, Balance dex, Handle Animal cha",
    underworld: "Disguise cha, Escape Artist dex, Forgery int, Hide dex, Move Silently dex, Sleight of Hand dex",
  };
  expect(skills).toHaveLength(37);
  for (const [group, expected] of Object.entries(authors)) {
    const members = skills.filter(({ system }) => system.group === group);
    const written = members.map(({ name, system }) => `${name}${system.takesSubskill ? "+" : ""} ${system.ability}`);
    expect(written.join(", ")).toBe(expected);
  }
});

it("has the same skills as the engine", () => {
  const stored = skills.map(({ name, system }) => ({ takesSubskill: false, suggestions: [], name, ...system }));
  expect(stored).toMatchObject(st.SKILLS);
});

it("has the author's weapons, each on a subskill that its skill suggests", () => {
  expect(weapons.map(({ name, system: w }) => [name, w.reach, w.skill, w.subskill, w.damage, w.weaponClass])).toEqual([
    ["Dagger", "melee", "meleeWeapons", "Daggers", "1d4", "primitive"],
    ["Sword", "melee", "meleeWeapons", "Swords", "1d6", "primitive"],
    ["Laser Rapier", "melee", "meleeWeapons", "Energy Weapons", "1d8", "laser"],
    ["Bow and Arrow", "ranged", "rangedWeapons", "Bows", "1d6", "primitive"],
    ["Pistol", "ranged", "rangedWeapons", "Standard Firearms", "2d4", "firearm"],
    ["Rifle", "ranged", "rangedWeapons", "Standard Firearms", "2d6", "firearm"],
    ["Laser Pistol", "ranged", "rangedWeapons", "Energy Weapons", "2d6", "laser"],
    ["Heavy Laser Gun", "ranged", "rangedWeapons", "Energy Weapons", "2d8", "laser"],
  ]);
  for (const { system } of weapons) {
    expect(st.SKILLS.find(({ key }) => key === system.skill).suggestions).toContain(system.subskill);
  }
});

it("has the author's armour", () => {
  expect(armour.map(({ name, system }) => [name, system.defence])).toEqual([
    ["Chainmail", { primitive: 6, firearm: 2, laser: 0, energy: 0 }],
    ["Kevlar", { primitive: 2, firearm: 6, laser: 0, energy: 0 }],
    ["Reflective Armour", { primitive: 2, firearm: 2, laser: 6, energy: 2 }],
  ]);
});

it("gives each item the key that an imported list would, and its own icon and description", () => {
  const items = [...skills, ...weapons, ...armour];
  expect(items.map(({ system }) => system.key)).toEqual(items.map(({ name }) => keyFromName(name)));
  expect(new Set(items.map(({ icon }) => icon)).size).toBe(items.length);
  expect(new Set(items.map(({ system }) => system.description)).size).toBe(items.length);
});

describe("the actors", () => {
  const arsenal = weapons.map(({ name, system }) => ({ name, ...system }));

  it("include the two NPCs whose lines are on the rules page", () => {
    const lines = read("docs/rules/skillTwenty.md").match(/^(?:Thug|Mean Mike).*\(\+Str.*$/gm);
    expect(lines).toHaveLength(2);
    for (const block of lines.map((line) => st.parseStatBlock(line))) {
      const actor = actors.find(({ name }) => name === block.name);
      expect(st.statBlockOf({ name: actor.name, ...actor.system, skills: heldBy(actor) })).toEqual(block);
      expect(itemsOf(actor, "weapons").map(([key]) => key)).toEqual(
        st.matchWeapons(block, arsenal).map(({ key }) => key),
      );
    }
  });

  it("include four finished, legal heroes who are trained in their weapons", () => {
    const heroes = actors.filter(({ type }) => type === "skillTwentyCharacter");
    expect(heroes).toHaveLength(4);
    for (const hero of heroes) {
      const steps = st.creationSteps({ abilities: hero.system.abilities, skills: heldBy(hero) });
      expect(steps).toMatchObject([20, 3, 48].map((spent) => ({ budget: { spent }, done: true, warnings: [] })));
      const carried = itemsOf(hero, "weapons").map(([key]) => arsenal.find((weapon) => weapon.key === key));
      expect(carried.filter((weapon) => st.isTrained(st.weaponSkill(weapon, heldBy(hero))))).toEqual(carried);
    }
  });
});
