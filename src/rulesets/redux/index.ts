import { defineRuleset } from "../../contract/define-ruleset.ts";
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
import type { ReduxTypes } from "./types.ts";

export const redux = defineRuleset<ReduxTypes>({
  id: ID,
  actors: {
    character: { type: "reduxCharacter", model: ReduxCharacter },
    npc: { type: "reduxNpc", model: ReduxNpc },
    sheet: ReduxSheet,
    pack: "skillwright.redux-actors",
  },
  items: {
    skills: { type: "reduxSkill", model: ReduxSkill, pack: "skillwright.redux-skills" },
    weapons: { type: "reduxWeapon", model: ReduxWeapon, pack: "skillwright.redux-weapons" },
    armour: { type: "reduxArmour", model: ReduxArmour, pack: "skillwright.redux-armour" },
    professions: { type: "reduxProfession", model: ReduxProfession, pack: "skillwright.redux-professions" },
  },
  gearPack: "skillwright.redux-gear",
  rulesPack: "skillwright.rules",
  adventurePack: "skillwright.redux-adventure",
  rules,
  reservedKeys: [...engine.STATS, "initiative"],
  passiveKeys: ["observe", "readPeople", "composure"],
  settings: Object.values(settings),
  activities,
  card,
  listColumns: engine.listColumns,
  naturalWeapon: { skill: "brawl" },
  quickNpc,
});
