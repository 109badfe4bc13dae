import { d20Rules } from "../../contract/d20-rules.ts";
import type { Ruleset } from "../../contract/ruleset.ts";
import * as engine from "../../engine/disciplines/index.ts";
import { status } from "../../table/statuses.ts";
import { activities } from "./activities.ts";
import { DisciplinesCharacter, DisciplinesNpc } from "./actors.ts";
import { cardParts } from "./card.ts";
import { castingCorrections, castingOdds, failedCasting } from "./casting.ts";
import { UNARMED } from "./checks.ts";
import { harmOf, plainHarm, plainReduction } from "./harm.ts";
import { DisciplinesArmour, DisciplinesSkill, DisciplinesSpell, DisciplinesWeapon } from "./items.ts";
import { quickNpc } from "./quick-npc.ts";
import { ID, settings } from "./settings.ts";
import { DisciplinesSheet } from "./sheet.ts";
import { MORALE_BROKEN } from "./wounds.ts";

export const disciplines: Ruleset = {
  id: ID,
  actors: {
    models: { disciplinesCharacter: DisciplinesCharacter, disciplinesNpc: DisciplinesNpc },
    sheet: DisciplinesSheet,
  },
  items: {
    models: {
      disciplinesSkill: DisciplinesSkill,
      disciplinesWeapon: DisciplinesWeapon,
      disciplinesArmour: DisciplinesArmour,
      disciplinesSpell: DisciplinesSpell,
    },
  },
  rules: d20Rules(ID, {
    ladder: engine.DIFFICULTIES,
    harm: harmOf,
    harmRevealsTarget: true,
    plainReduction,
    decidingRoll: failedCasting,
    sideOdds: castingOdds,
    correctable: castingCorrections,
  }),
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
  fellingStatuses: engine.FELLING_STATES,
  activities,
  card: cardParts,
  plainHarm,
  listColumns: engine.listColumns,
  quickNpc,
};
