import { DESCRIPTION_COLUMN, KEY_COLUMN, NAME_COLUMN } from "../core/columns.ts";
import type { ListColumns } from "../core/columns.ts";
import { ARMOUR_KINDS, GEAR_NUMBERS, WEAPON_ABILITIES, WEIGHTS } from "./gear.ts";

export const listColumns: ListColumns = {
  skills: [NAME_COLUMN, KEY_COLUMN, DESCRIPTION_COLUMN],
  weapons: [
    NAME_COLUMN,
    {
      name: "Ability",
      field: "ability",
      kind: "choice",
      choices: WEAPON_ABILITIES,
      aliases: ["Type"],
      synonyms: { strength: "str", melee: "str", dexterity: "dex", missile: "dex", ranged: "dex" },
    },
    {
      name: "Cap",
      field: "cap",
      kind: "integer",
      range: GEAR_NUMBERS,
      required: true,
      aliases: ["Wound cap", "Max wounds", "Damage"],
    },
    { name: "Weight", field: "weight", kind: "choice", choices: WEIGHTS, aliases: ["Size"] },
    { name: "Lethal", field: "lethal", kind: "boolean" },
    KEY_COLUMN,
    DESCRIPTION_COLUMN,
  ],
  armour: [
    NAME_COLUMN,
    { name: "Kind", field: "kind", kind: "choice", choices: ARMOUR_KINDS, required: true, aliases: ["Type", "Weight"] },
    {
      name: "Reduction",
      field: "reduction",
      kind: "integer",
      range: GEAR_NUMBERS,
      aliases: ["Damage reduction", "DR"],
    },
    { name: "Penalty", field: "penalty", kind: "integer", range: GEAR_NUMBERS, aliases: ["Armour penalty"] },
    KEY_COLUMN,
    DESCRIPTION_COLUMN,
  ],
};
