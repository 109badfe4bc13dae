import { withCommonColumns } from "../core/columns.ts";
import { ARMOUR_KINDS, GEAR_NUMBERS, WEAPON_ABILITIES, WEIGHTS } from "./gear.ts";

export const listColumns = withCommonColumns({
  skills: [],
  weapons: [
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
  ],
  armour: [
    { name: "Kind", field: "kind", kind: "choice", choices: ARMOUR_KINDS, required: true, aliases: ["Type", "Weight"] },
    {
      name: "Reduction",
      field: "reduction",
      kind: "integer",
      range: GEAR_NUMBERS,
      aliases: ["Damage reduction", "DR"],
    },
    { name: "Penalty", field: "penalty", kind: "integer", range: GEAR_NUMBERS, aliases: ["Armour penalty"] },
  ],
});
