import type { CheckRules } from "../../contract/check-rules.ts";
import { d20Rules } from "../../contract/d20-rules.ts";
import { defineRuleset } from "../../contract/define-ruleset.ts";
import * as engine from "../../engine/simpleTwenty/index.ts";
import { hitPointHarm } from "../../harm/damage.ts";
import { t } from "../../platform/text.ts";
import { activities } from "./activities.ts";
import { SimpleTwentyCharacter, SimpleTwentyNpc } from "./actors.ts";
import { SimpleTwentyItemSheet } from "./item-sheet.ts";
import { SimpleTwentyArmour, SimpleTwentySkill, SimpleTwentyWeapon } from "./items.ts";
import { quickNpc } from "./quick-npc.ts";
import { ID, settings } from "./settings.ts";
import { SimpleTwentySheet } from "./sheet.ts";
import { SimpleTwentyBackground, SimpleTwentyFeat } from "./traits.ts";
import type { SimpleTwentyTypes } from "./types.ts";

const rules: CheckRules<SimpleTwentyTypes> = {
  ...d20Rules(ID),

  ladder: engine.DIFFICULTIES,
  harm: (hit) => (hit.attack.damage && hit.result.grade === "success" ? hitPointHarm(hit) : null),
};

export const simpleTwenty = defineRuleset<SimpleTwentyTypes>({
  id: ID,
  actors: {
    character: { type: "simpleTwentyCharacter", model: SimpleTwentyCharacter },
    npc: { type: "simpleTwentyNpc", model: SimpleTwentyNpc },
    sheet: SimpleTwentySheet,
    pack: "skillwright.simple-twenty-actors",
  },
  items: {
    skills: { type: "simpleTwentySkill", model: SimpleTwentySkill, pack: "skillwright.simple-twenty-skills" },
    weapons: { type: "simpleTwentyWeapon", model: SimpleTwentyWeapon, pack: "skillwright.simple-twenty-weapons" },
    armour: { type: "simpleTwentyArmour", model: SimpleTwentyArmour, pack: "skillwright.simple-twenty-armour" },
    backgrounds: {
      type: "simpleTwentyBackground",
      model: SimpleTwentyBackground,
      pack: "skillwright.simple-twenty-backgrounds",
    },
    feats: { type: "simpleTwentyFeat", model: SimpleTwentyFeat, pack: "skillwright.simple-twenty-feats" },
  },
  itemSheet: SimpleTwentyItemSheet,
  gearPack: "skillwright.simple-twenty-gear",
  rulesPack: "skillwright.rules",
  adventurePack: "skillwright.simple-twenty-adventure",
  rules,
  reservedKeys: [...engine.ABILITIES, ...engine.SAVES, ...engine.ATTACK_KINDS, "initiative"],
  passiveKeys: ["spot", "listen", "senseMotive"],
  settings: Object.values(settings),
  activities,
  card: { notes: ({ grading }) => (grading.check.automaticSuccess ? [t("simpleTwenty.Row.explosive")] : []) },
  listColumns: engine.listColumns,
  quickNpc,
});
