import type { Ruleset } from "../../contract/ruleset.ts";
import * as engine from "../../engine/redux/index.ts";
import { activities } from "./activities.ts";
import { ReduxNpc } from "./actors.ts";
import { card, rules } from "./card.ts";
import { ReduxCharacter } from "./character.ts";
import { ReduxArmour, ReduxProfession, ReduxWeapon } from "./items.ts";
import { quickNpc } from "./quick-npc.ts";
import { ID, settings } from "./settings.ts";
import { ReduxSheet } from "./sheet.ts";
import { ReduxSkill } from "./skill.ts";

export const redux: Ruleset = {
  id: ID,
  actors: { models: { reduxCharacter: ReduxCharacter, reduxNpc: ReduxNpc }, sheet: ReduxSheet },
  items: {
    models: {
      reduxSkill: ReduxSkill,
      reduxWeapon: ReduxWeapon,
      reduxArmour: ReduxArmour,
      reduxProfession: ReduxProfession,
    },
  },
  rules,
  reservedKeys: [...engine.STATS, "initiative"],
  passiveKeys: ["observe", "readPeople", "composure"],
  charactersHoldAllSkills: true,
  settings: Object.values(settings),
  activities,
  card,
  listColumns: engine.listColumns,
  quickNpc,
};
