import { defineRuleset } from "../../contract/define-ruleset.ts";
import * as engine from "../../engine/sanctioned/index.ts";
import { status } from "../../table/statuses.ts";
import { activities } from "./activities.ts";
import { SanctionedCharacter, SanctionedNpc } from "./actors.ts";
import { card, FLAT_FOOTED, rules } from "./card.ts";
import { SanctionedArmour, SanctionedProfession, SanctionedWeapon } from "./items.ts";
import { quickNpc } from "./quick-npc.ts";
import { editRankTable } from "./rank-table-editor.ts";
import { ID, settings } from "./settings.ts";
import { SanctionedSheet } from "./sheet.ts";
import { SanctionedSkill } from "./skill.ts";
import type { SanctionedTypes } from "./types.ts";

export const sanctioned = defineRuleset<SanctionedTypes>({
  id: ID,
  actors: {
    character: { type: "sanctionedCharacter", model: SanctionedCharacter },
    npc: { type: "sanctionedNpc", model: SanctionedNpc },
    sheet: SanctionedSheet,
    pack: "skillwright.sanctioned-actors",
  },
  items: {
    skills: { type: "sanctionedSkill", model: SanctionedSkill, pack: "skillwright.sanctioned-skills" },
    weapons: { type: "sanctionedWeapon", model: SanctionedWeapon, pack: "skillwright.sanctioned-weapons" },
    armour: { type: "sanctionedArmour", model: SanctionedArmour, pack: "skillwright.sanctioned-armour" },
    professions: {
      type: "sanctionedProfession",
      model: SanctionedProfession,
      pack: "skillwright.sanctioned-professions",
    },
  },
  gearPack: "skillwright.sanctioned-gear",
  rulesPack: "skillwright.rules",
  adventurePack: "skillwright.sanctioned-adventure",
  rules,
  reservedKeys: [...engine.ATTRIBUTES, "initiative"],
  passiveKeys: ["notice", "spot", "senseMotive"],
  settings: Object.values(settings),
  statuses: [status(FLAT_FOOTED, "tripwire")],
  authorsConditions: ["blind"],
  activities,
  card,
  listColumns: engine.listColumns,
  naturalWeapon: { skill: "unarmed" },
  quickNpc,
  editors: [{ key: "rankTable", icon: "fa-table-list", open: editRankTable }],
});
