import { d20Rules } from "../../contract/d20-rules.ts";
import { defineRuleset } from "../../contract/define-ruleset.ts";
import * as engine from "../../engine/disciplines/index.ts";
import { status } from "../../table/statuses.ts";
import { activities } from "./activities.ts";
import { DisciplinesCharacter, DisciplinesNpc } from "./actors.ts";
import { harmOf } from "./attack-wounds.ts";
import { cardParts } from "./card.ts";
import { castingCorrections, castingOdds, failedCasting } from "./casting.ts";
import { UNARMED } from "./checks.ts";
import { DisciplinesArmour, DisciplinesSkill, DisciplinesSpell, DisciplinesWeapon } from "./items.ts";
import { quickNpc } from "./quick-npc.ts";
import { ID, settings } from "./settings.ts";
import { DisciplinesSheet } from "./sheet.ts";
import type { DisciplinesTypes } from "./types.ts";
import { MORALE_BROKEN } from "./wounds.ts";

export const disciplines = defineRuleset<DisciplinesTypes>({
  id: ID,
  actors: {
    character: { type: "disciplinesCharacter", model: DisciplinesCharacter },
    npc: { type: "disciplinesNpc", model: DisciplinesNpc },
    sheet: DisciplinesSheet,
    pack: "skillwright.disciplines-actors",
  },
  items: {
    skills: { type: "disciplinesSkill", model: DisciplinesSkill, pack: "skillwright.disciplines-skills" },
    weapons: { type: "disciplinesWeapon", model: DisciplinesWeapon, pack: "skillwright.disciplines-weapons" },
    armour: { type: "disciplinesArmour", model: DisciplinesArmour, pack: "skillwright.disciplines-armour" },
    spells: { type: "disciplinesSpell", model: DisciplinesSpell, pack: "skillwright.disciplines-spells" },
  },
  gearPack: "skillwright.disciplines-gear",
  rulesPack: "skillwright.rules",
  adventurePack: "skillwright.disciplines-adventure",
  rules: {
    ...d20Rules(ID),
    ladder: engine.DIFFICULTIES,
    harm: harmOf,
    harmRevealsTargetNumber: true,
    decidingRoll: failedCasting,
    sideOdds: castingOdds,
    correctable: castingCorrections,
  },
  reservedKeys: ["initiative", UNARMED],
  passiveKeys: ["wisUse", "wisDefense", "chaDefense"],
  charactersHoldAllSkills: false,
  settings: Object.values(settings),
  statuses: [
    status(engine.STATES.con, "bleeding-heart"),
    status(engine.STATES.str, "night-sleep"),
    status(engine.STATES.int, "misdirection"),
    status(engine.STATES.wis, "enrage"),
    status(engine.STATES.dex, "falling"),
    status(engine.STATES.cha, "chained-heart"),
    status(MORALE_BROKEN, "flying-flag"),
  ],
  disablingStatuses: engine.DISABLING_STATES,
  activities,
  card: cardParts,
  listColumns: engine.listColumns,
  quickNpc,
});
