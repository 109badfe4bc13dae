import { withCommonColumns } from "../core/columns.ts";
import type { GivenRow } from "../core/columns.ts";
import { isRanged, weaponKind, type WeaponKind } from "../core/weapon-kinds.ts";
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

const WEAPON_SKILLS: Record<WeaponKind, string | undefined> = {
  explosive: "throw",
  thrown: "throw",
  bow: undefined,
  blade: "blades",
  club: "blades",
  unarmed: "brawl",
  automatic: "firearms",
  longarm: "firearms",
  handgun: "firearms",
};

const RANGED_SKILLS: Record<string, boolean> = { firearms: true, throw: true, blades: false, brawl: false };

function guessSkill(row: GivenRow): string | undefined {
  const kind = weaponKind(row);
  const skill = kind && WEAPON_SKILLS[kind];
  const ranged = typeof row.system.ranged === "boolean" ? row.system.ranged : isRanged(row);
  if (skill && RANGED_SKILLS[skill] === ranged) return skill;
  if (ranged === undefined) return undefined;
  if (!ranged) return "blades";
  return skill ? "throw" : "firearms";
}

function guessRanged(row: GivenRow): boolean | undefined {
  return Object.entries(RANGED_SKILLS).find(([skill]) => skill === row.system.skill)?.[1] ?? isRanged(row);
}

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
    { name: "Skill", field: "skill", kind: "key", guess: guessSkill },
    { name: "Damage", field: "damage", kind: "damage", aliases: ["Dmg"], required: true },
    { name: "Ranged", field: "ranged", kind: "boolean", guess: guessRanged },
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
