import type { Ruleset } from "../../contract/ruleset.ts";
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

export const sanctioned: Ruleset = {
  id: ID,
  actors: {
    models: { sanctionedCharacter: SanctionedCharacter, sanctionedNpc: SanctionedNpc },
    sheet: SanctionedSheet,
  },
  items: {
    models: {
      sanctionedSkill: SanctionedSkill,
      sanctionedWeapon: SanctionedWeapon,
      sanctionedArmour: SanctionedArmour,
      sanctionedProfession: SanctionedProfession,
    },
  },
  rules,
  reservedKeys: [...engine.ATTRIBUTES, "initiative"],
  passiveKeys: ["notice", "spot", "senseMotive"],
  charactersHoldAllSkills: true,
  settings: Object.values(settings),
  statuses: [status(FLAT_FOOTED, "tripwire")],
  activities,
  card,
  listColumns: engine.listColumns,
  quickNpc,
  editors: [{ key: "rankTable", icon: "fa-table-list", open: editRankTable }],
};
