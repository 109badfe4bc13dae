import { withCommonColumns } from "../core/columns.ts";
import type { Column, GivenRow } from "../core/columns.ts";
import { isGun, rangedTypes, reachOf, weaponKind } from "../core/weapon-kinds.ts";
import { ABILITIES, ABILITY_WORDS } from "./abilities.ts";
import { ARMOUR_RANGE, REACHES, WEAPON_CLASSES } from "./combat.ts";
import type { Reach, WeaponClass } from "./combat.ts";
import { SKILL_GROUPS, UNTRAINED } from "./skill-list.ts";

function defenceColumn(name: string, against: WeaponClass): Column {
  const aliases = [`vs ${name}`, `Against ${name}`, `${name} Defence`];
  return { name, field: `defence.${against}`, kind: "integer", range: ARMOUR_RANGE, aliases };
}

/** The author's table calls a laser pistol a firearm, so what it fires is looked at first. */
function guessClass(row: GivenRow): WeaponClass | undefined {
  const { subskill = "", skill = "", reach = "" } = row.cells;
  const words = `${row.name} ${skill} ${subskill} ${reach}`;
  if (/laser/i.test(words)) return "laser";
  if (/energy|plasma|blaster/i.test(words)) return "energy";
  if (/non.?firearm|\bbows\b/i.test(words) || /melee|unarmed/i.test(skill)) return "primitive";
  if (/firearm/i.test(words) || isGun(row)) return "firearm";
  return weaponKind(row) && "primitive";
}

/** Only the subskills that the author names. With none, a weapon would be untrained in anyone's hands. */
function guessSubskill(row: GivenRow): string | undefined {
  const { skill, weaponClass = guessClass(row) } = row.system;
  if (skill !== "rangedWeapons" && skill !== "meleeWeapons") return undefined;
  if (weaponClass === "laser" || weaponClass === "energy") return "Energy Weapons";
  if (skill === "rangedWeapons") {
    if (weaponClass === "firearm") return "Standard Firearms";
    return /bow\b/i.test(row.name) ? "Bows" : undefined;
  }
  if (/dagger|knife/i.test(row.name)) return "Daggers";
  return /sword|rapier|sab(?:re|er)|katana/i.test(row.name) ? "Swords" : undefined;
}

function guessReach(row: GivenRow): Reach | undefined {
  const skill = String(row.system.skill);
  if (/^(?:melee|unarmed)/.test(skill)) return "melee";
  if (skill.startsWith("ranged") || row.system.weaponClass === "firearm") return "ranged";
  return reachOf(row, "melee", "ranged");
}

export const listColumns = withCommonColumns({
  skills: [
    {
      name: "Ability",
      field: "ability",
      kind: "choice",
      choices: ABILITIES,
      synonyms: ABILITY_WORDS,
      aliases: ["Key ability", "Attribute", "Stat"],
      required: true,
    },
    {
      name: "Group",
      field: "group",
      kind: "choice",
      choices: SKILL_GROUPS,
      synonyms: Object.fromEntries(SKILL_GROUPS.map((group) => [`${group} skills`, group])),
      aliases: ["Category"],
    },
    {
      name: "Untrained",
      field: "untrained",
      kind: "choice",
      choices: UNTRAINED,
      synonyms: { "0": "free", "no penalty": "free", "-2": "penalty", fail: "fails", "trained only": "fails" },
    },
    { name: "Takes subskill", field: "takesSubskill", kind: "boolean", aliases: ["Has subskills"] },
    { name: "Suggestions", field: "suggestions", kind: "list", aliases: ["Suggested subskills"] },
  ],
  weapons: [
    { name: "Skill", field: "skill", kind: "key", subskillField: "subskill", required: true },
    { name: "Subskill", field: "subskill", kind: "text", guess: guessSubskill },
    { name: "Damage", field: "damage", kind: "damage", aliases: ["Dmg"], required: true },
    {
      name: "Class",
      field: "weaponClass",
      kind: "choice",
      choices: WEAPON_CLASSES,
      synonyms: { "other energy": "energy", "firearm ranged": "firearm", "non-firearm ranged": "primitive" },
      guess: guessClass,
      aliases: ["Weapon class"],
    },
    {
      name: "Reach",
      field: "reach",
      kind: "choice",
      choices: REACHES,
      synonyms: rangedTypes("ranged"),
      guess: guessReach,
      aliases: ["Type"],
    },
    {
      name: "Thrown",
      field: "thrown",
      kind: "boolean",
      guess: (row) => weaponKind(row) === "thrown" || /thrown/i.test(row.cells.reach ?? ""),
    },
    { name: "Lethal", field: "lethal", kind: "boolean" },
  ],
  armour: [
    defenceColumn("Primitive", "primitive"),
    defenceColumn("Firearm", "firearm"),
    defenceColumn("Laser", "laser"),
    defenceColumn("Energy", "energy"),
  ],
});
