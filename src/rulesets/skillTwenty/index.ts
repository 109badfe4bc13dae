import { hitPointHarm } from "../../contract/attack.ts";
import { succeeded } from "../../contract/check.ts";
import { d20Rules, type D20Rules } from "../../contract/d20-rules.ts";
import type { Ruleset } from "../../contract/ruleset.ts";
import * as engine from "../../engine/skillTwenty/index.ts";
import { activities } from "./activities.ts";
import { SkillTwentyCharacter, SkillTwentyNpc } from "./actors.ts";
import { UNARMED } from "./checks.ts";
import { SkillTwentyArmour, SkillTwentySkill, SkillTwentyWeapon } from "./items.ts";
import { quickNpc } from "./npc-data.ts";
import { readNpcLines } from "./npc-lines.ts";
import { ID, settings } from "./settings.ts";
import { SkillTwentySheet } from "./sheet.ts";

const rules: D20Rules = d20Rules(ID, {
  ladder: engine.DIFFICULTIES,
  harm(hit) {
    const { profile } = hit.attack;
    return succeeded(rules, hit.result)
      ? { ...hitPointHarm(hit), lethal: "lethal" in profile && profile.lethal === true }
      : null;
  },
});

export const skillTwenty: Ruleset = {
  id: ID,
  actors: {
    models: { skillTwentyCharacter: SkillTwentyCharacter, skillTwentyNpc: SkillTwentyNpc },
    sheet: SkillTwentySheet,
  },
  items: {
    models: {
      skillTwentySkill: SkillTwentySkill,
      skillTwentyWeapon: SkillTwentyWeapon,
      skillTwentyArmour: SkillTwentyArmour,
    },
  },
  rules,
  reservedKeys: [...engine.ABILITIES, ...Object.keys(engine.SAVES), "initiative", UNARMED],
  passiveKeys: ["spot", "listen", "senseMotive"],
  charactersHoldAllSkills: true,
  settings: Object.values(settings),
  activities,
  listColumns: engine.listColumns,
  quickNpc,
  readNpcLines,
};
