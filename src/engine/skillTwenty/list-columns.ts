import { withCommonColumns } from "../core/columns.ts";
import type { Column } from "../core/columns.ts";
import { ABILITIES, ABILITY_WORDS } from "./abilities.ts";
import { ARMOUR_RANGE, REACHES, WEAPON_CLASSES } from "./combat.ts";
import type { WeaponClass } from "./combat.ts";
import { SKILL_GROUPS, UNTRAINED } from "./skill-list.ts";

function defenceColumn(name: string, against: WeaponClass): Column {
  const aliases = [`vs ${name}`, `Against ${name}`, `${name} Defence`];
  return { name, field: `defence.${against}`, kind: "integer", range: ARMOUR_RANGE, aliases };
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
    { name: "Subskill", field: "subskill", kind: "text" },
    { name: "Damage", field: "damage", kind: "damage", aliases: ["Dmg"], required: true },
    {
      name: "Class",
      field: "weaponClass",
      kind: "choice",
      choices: WEAPON_CLASSES,
      synonyms: { "other energy": "energy" },
      aliases: ["Weapon class"],
    },
    {
      name: "Reach",
      field: "reach",
      kind: "choice",
      choices: REACHES,
      synonyms: { "firearm ranged": "ranged", "non-firearm ranged": "ranged" },
      aliases: ["Type"],
    },
    { name: "Thrown", field: "thrown", kind: "boolean" },
    { name: "Lethal", field: "lethal", kind: "boolean" },
  ],
  armour: [
    defenceColumn("Primitive", "primitive"),
    defenceColumn("Firearm", "firearm"),
    defenceColumn("Laser", "laser"),
    defenceColumn("Energy", "energy"),
  ],
});
