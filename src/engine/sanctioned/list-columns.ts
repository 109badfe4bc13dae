import { ABILITY_NAMES, withCommonColumns } from "../core/columns.ts";
import type { Column, GivenRow, ListColumns } from "../core/columns.ts";
import { keyFromName } from "../core/keys.ts";
import { weaponKind, type WeaponKind } from "../core/weapon-kinds.ts";
import { ARMOUR_RANGE } from "./combat.ts";
import { ATTRIBUTES, KINDS } from "./skills.ts";
import { TAGS } from "./tags.ts";

/** Reads `Stealth.Sneak` and `Firearms.*ServicePistol`. */
const notation: Column["notation"] = (cell) => {
  const [, family, star, name] = /^(\p{L}[^.]*)\.(\*?)(\p{L}[^.]*)$/u.exec(cell) ?? [];
  if (!family || !name) return undefined;
  const implied = { kind: star ? "forte" : "skill", family: keyFromName(family) };
  return { name: name.replace(/(?<=\p{Ll})\p{Lu}/gu, " $&"), implied };
};

const WEAPON_SKILLS: Partial<Record<WeaponKind, string>> = {
  explosive: "demolitions",
  blade: "blades",
  club: "clubs",
  unarmed: "unarmed",
  automatic: "automatics",
  longarm: "longarms",
  handgun: "handguns",
};

function guessSkill(row: GivenRow): string | undefined {
  const kind = weaponKind(row);
  return kind && WEAPON_SKILLS[kind];
}

const columns = withCommonColumns({
  skills: [
    { name: "Kind", field: "kind", kind: "choice", choices: KINDS, aliases: ["Type"] },
    { name: "Family", field: "family", kind: "key", aliases: ["Skill family"] },
    {
      name: "Attribute",
      field: "attribute",
      kind: "choice",
      choices: ATTRIBUTES,
      synonyms: ABILITY_NAMES,
      aliases: ["Key attribute", "Ability"],
    },
    { name: "Tags", field: "skillTags", kind: "list", choices: TAGS },
    { name: "Uses", field: "uses", kind: "text" },
    { name: "Benefit", field: "benefit", kind: "text" },
    { name: "Synergies", field: "synergies", kind: "list", aliases: ["Synergy"] },
    { name: "Opposed by", field: "opposedBy", kind: "list" },
    { name: "Critical failure", field: "results.criticalFailure", kind: "text" },
    { name: "Critical success", field: "results.criticalSuccess", kind: "text" },
    { name: "Olympian success", field: "results.olympianSuccess", kind: "text" },
  ],
  weapons: [
    { name: "Skill", field: "skill", kind: "key", notation, guess: guessSkill },
    { name: "Damage", field: "damage", kind: "damage", aliases: ["Dmg"], required: true },
    { name: "Forté", field: "forte", kind: "key", notation },
  ],
  armour: [
    { name: "Protection", field: "reduction", kind: "integer", range: ARMOUR_RANGE, aliases: ["Reduction", "DR"] },
    { name: "Penalty", field: "penalty", kind: "integer", range: ARMOUR_RANGE, aliases: ["Armour penalty", "AP"] },
  ],
});

export const listColumns: ListColumns = {
  ...columns,
  skills: columns.skills.map((column) => (column.field === "name" ? { ...column, notation } : column)),
};
