import type { CheckRules } from "../../contract/check-rules.ts";
import { d20Rules } from "../../contract/d20-rules.ts";
import { defineRuleset } from "../../contract/define-ruleset.ts";
import * as engine from "../../engine/skillTwenty/index.ts";
import { hitPointHarm } from "../../harm/damage.ts";
import { activities } from "./activities.ts";
import { SkillTwentyCharacter, SkillTwentyNpc } from "./actors.ts";
import { asGameActor } from "./carry-over.ts";
import { UNARMED } from "./checks.ts";
import { SkillTwentyArmour, SkillTwentySkill, SkillTwentyWeapon } from "./items.ts";
import { quickNpc } from "./npc-data.ts";
import { readNpcLines } from "./npc-lines.ts";
import { ID, settings } from "./settings.ts";
import { SkillTwentySheet } from "./sheet.ts";
import { skillSets } from "./skill-sets.ts";
import type { SkillTwentyTypes } from "./types.ts";

const rules: CheckRules<SkillTwentyTypes> = {
  ...d20Rules(ID),
  ladder: engine.DIFFICULTIES,
  armourRaisesDefence: true,
  harm(hit) {
    return hit.result.grade === "success" ? { ...hitPointHarm(hit), lethal: hit.attack.profile.lethal } : null;
  },
};

export const skillTwenty = defineRuleset<SkillTwentyTypes>({
  id: ID,
  actors: {
    character: { type: "skillTwentyCharacter", model: SkillTwentyCharacter },
    npc: { type: "skillTwentyNpc", model: SkillTwentyNpc },
    sheet: SkillTwentySheet,
    pack: "skillwright.skill-twenty-actors",
  },
  items: {
    skills: { type: "skillTwentySkill", model: SkillTwentySkill, pack: "skillwright.skill-twenty-skills" },
    weapons: { type: "skillTwentyWeapon", model: SkillTwentyWeapon, pack: "skillwright.skill-twenty-weapons" },
    armour: { type: "skillTwentyArmour", model: SkillTwentyArmour, pack: "skillwright.skill-twenty-armour" },
  },
  gearPack: "skillwright.skill-twenty-gear",
  rulesPack: "skillwright.rules",
  adventurePack: "skillwright.skill-twenty-adventure",
  skillSets,
  rules,
  reservedKeys: [...engine.ABILITIES, ...Object.keys(engine.SAVES), "initiative", UNARMED],
  passiveKeys: ["spot", "listen", "senseMotive"],
  settings: Object.values(settings),
  activities,
  listColumns: engine.listColumns,
  quickNpc,
  readNpcLines,
  asGameActor,
  naturalWeapon: { skill: "unarmedCombat" },
});
