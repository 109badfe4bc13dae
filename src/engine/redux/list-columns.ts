import { DESCRIPTION_COLUMN, KEY_COLUMN, NAME_COLUMN } from "../core/columns.ts";
import type { Column, ListColumns } from "../core/columns.ts";
import { ARMOUR_RANGE } from "./combat.ts";
import { COMPLEXITY_RANGE } from "./skills.ts";
import { STATS } from "./stats.ts";

const STAT_NAMES = {
  intelligence: "int",
  dexterity: "dex",
  "technical ability": "tech",
  attractiveness: "attr",
  movement: "move",
  "body type": "body",
  empathy: "emp",
};

const between = (...columns: Column[]) => [NAME_COLUMN, ...columns, KEY_COLUMN, DESCRIPTION_COLUMN];

export const listColumns: ListColumns = {
  skills: between(
    {
      name: "Stat",
      field: "stat",
      kind: "choice",
      choices: STATS,
      synonyms: STAT_NAMES,
      aliases: ["Ability", "Attribute"],
    },
    { name: "Complexity", field: "complexity", kind: "integer", range: COMPLEXITY_RANGE },
    { name: "Language", field: "language", kind: "boolean" },
  ),
  weapons: between(
    { name: "Skill", field: "skill", kind: "key" },
    { name: "Damage", field: "damage", kind: "damage", required: true },
    { name: "Ranged", field: "ranged", kind: "boolean" },
  ),
  armour: between({
    name: "Protection",
    field: "reduction",
    kind: "integer",
    range: ARMOUR_RANGE,
    aliases: ["Reduction", "DR"],
  }),
};
