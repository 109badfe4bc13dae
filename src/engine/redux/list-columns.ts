import { withCommonColumns } from "../core/columns.ts";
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

export const listColumns = withCommonColumns({
  skills: [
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
  ],
  weapons: [
    { name: "Skill", field: "skill", kind: "key" },
    { name: "Damage", field: "damage", kind: "damage", required: true },
    { name: "Ranged", field: "ranged", kind: "boolean" },
  ],
  armour: [
    {
      name: "Protection",
      field: "reduction",
      kind: "integer",
      range: ARMOUR_RANGE,
      aliases: ["Reduction", "DR"],
    },
  ],
});
