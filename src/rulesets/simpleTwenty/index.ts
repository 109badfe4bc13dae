import { hitPointHarm } from "../../contract/attack.ts";
import { succeeded } from "../../contract/check.ts";
import { d20Rules, type D20Rules } from "../../contract/d20-rules.ts";
import type { Ruleset } from "../../contract/ruleset.ts";
import * as engine from "../../engine/simpleTwenty/index.ts";
import { t } from "../../platform/text.ts";
import { activities } from "./activities.ts";
import { SimpleTwentyCharacter, SimpleTwentyNpc } from "./actors.ts";
import { SimpleTwentyItemSheet } from "./item-sheet.ts";
import { SimpleTwentyArmour, SimpleTwentySkill, SimpleTwentyWeapon } from "./items.ts";
import { quickNpc } from "./quick-npc.ts";
import { ID, settings } from "./settings.ts";
import { SimpleTwentySheet } from "./sheet.ts";
import { SimpleTwentyBackground, SimpleTwentyFeat } from "./traits.ts";

const rules: D20Rules = d20Rules(ID, {
  plainReduction: (actor) => actor.defenceAgainst({ profile: {} }, undefined).reduction ?? [],
  ladder: engine.DIFFICULTIES,
  harm: (hit) => (hit.attack.damage && succeeded(rules, hit.result) ? hitPointHarm(hit) : null),
});

export const simpleTwenty: Ruleset = {
  id: ID,
  actors: {
    models: { simpleTwentyCharacter: SimpleTwentyCharacter, simpleTwentyNpc: SimpleTwentyNpc },
    sheet: SimpleTwentySheet,
  },
  items: {
    models: {
      simpleTwentySkill: SimpleTwentySkill,
      simpleTwentyWeapon: SimpleTwentyWeapon,
      simpleTwentyArmour: SimpleTwentyArmour,
      simpleTwentyBackground: SimpleTwentyBackground,
      simpleTwentyFeat: SimpleTwentyFeat,
    },
    sheet: SimpleTwentyItemSheet,
  },
  rules,
  reservedKeys: [...engine.ABILITIES, ...engine.SAVES, ...engine.ATTACK_KINDS, "initiative"],
  passiveKeys: ["spot", "listen", "senseMotive"],
  charactersHoldAllSkills: true,
  settings: Object.values(settings),
  activities,
  card: { notes: ({ check }) => ("automaticSuccess" in check ? [t("simpleTwenty.Row.explosive")] : []) },
  listColumns: engine.listColumns,
  quickNpc,
};
