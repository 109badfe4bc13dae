import { type GivenRow, withCommonColumns } from "../core/columns.ts";
import { rangedTypes, reachOf } from "../core/weapon-kinds.ts";
import { ARMOUR_KINDS, GEAR_NUMBERS, WEAPON_ABILITIES, WEIGHTS } from "./gear.ts";

/** As in the pack: light armour has 1 for both figures, medium 2, heavy 3 and a shield 0. */
function figureOfKind({ system }: GivenRow): number {
  return WEIGHTS.findIndex((weight) => weight === system.kind) + 1;
}

export const listColumns = withCommonColumns({
  skills: [],
  weapons: [
    {
      name: "Ability",
      field: "ability",
      kind: "choice",
      choices: WEAPON_ABILITIES,
      aliases: ["Type"],
      synonyms: { strength: "str", melee: "str", dexterity: "dex", ...rangedTypes("dex") },
      guess: (row) => reachOf(row, "str", "dex"),
    },
    {
      name: "Cap",
      field: "cap",
      kind: "integer",
      range: GEAR_NUMBERS,
      required: true,
      aliases: ["Wound cap", "Max wounds", "Damage"],
    },
    { name: "Heft", field: "heft", kind: "choice", choices: WEIGHTS, aliases: ["Size", "Weight"] },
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
      guess: figureOfKind,
    },
    {
      name: "Penalty",
      field: "penalty",
      kind: "integer",
      range: GEAR_NUMBERS,
      aliases: ["Armour penalty"],
      guess: figureOfKind,
    },
  ],
});
