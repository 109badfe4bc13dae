import { ABILITY_NAMES, withCommonColumns } from "../core/columns.ts";
import { rangedTypes, reachOf, weaponKind } from "../core/weapon-kinds.ts";
import { ABILITIES } from "./abilities.ts";
import { ARMOUR_RANGE } from "./armour.ts";
import { ARMOUR_SLOTS, ATTACK_KINDS } from "./character.ts";

export const listColumns = withCommonColumns({
  skills: [
    {
      name: "Ability",
      field: "ability",
      kind: "choice",
      choices: ABILITIES,
      synonyms: ABILITY_NAMES,
      aliases: ["Key ability", "Attribute", "Stat"],
      required: true,
    },
    { name: "Groups", field: "groups", kind: "list", aliases: ["Group", "Tags"] },
    { name: "Trained only", field: "trainedOnly", kind: "boolean", aliases: ["Trained"] },
    {
      name: "Armour check penalty",
      field: "armourPenalty",
      kind: "boolean",
      aliases: ["Armor check penalty", "ACP"],
    },
    { name: "Only for background", field: "background", kind: "key", aliases: ["Background", "Only for"] },
    { name: "Takes subskill", field: "takesSubskill", kind: "boolean", aliases: ["Choice", "Has subskills"] },
    { name: "Suggestions", field: "suggestions", kind: "list", aliases: ["Suggested subskills"] },
  ],
  weapons: [
    { name: "Damage", field: "damage", kind: "damage", aliases: ["Dmg"], required: true },
    {
      name: "Attack",
      field: "attack",
      kind: "choice",
      choices: ATTACK_KINDS,
      synonyms: rangedTypes("ranged"),
      guess: (row) => reachOf(row, "melee", "ranged"),
      aliases: ["Type", "Kind"],
    },
    { name: "Explosive", field: "explosive", kind: "boolean", guess: (row) => weaponKind(row) === "explosive" },
  ],
  armour: [
    {
      name: "Damage reduction",
      field: "reduction",
      kind: "integer",
      range: ARMOUR_RANGE,
      aliases: ["DR", "Reduction"],
      required: true,
    },
    {
      name: "Armour check penalty",
      field: "penalty",
      kind: "integer",
      range: ARMOUR_RANGE,
      aliases: ["Armor check penalty", "ACP", "Penalty"],
    },
    {
      name: "Slot",
      field: "slot",
      kind: "choice",
      choices: ARMOUR_SLOTS,
      synonyms: { body: "suit", head: "helm", helmet: "helm" },
      aliases: ["Type", "Worn as"],
      guess: ({ name }) => ARMOUR_SLOTS.find((slot) => name.toLowerCase().includes(slot)) ?? "suit",
    },
  ],
});
