import { rollMacro } from "../checks/hotbar.ts";
import { delayUntilAfter } from "../combat/delay.ts";
import { toggleSurprise } from "../combat/turn-order.ts";
import { D20Roll } from "../contract/d20-roll.ts";
import * as engine from "../engine/index.ts";
import { postDamage } from "../harm/damage-card.ts";
import { applyDamage, undoDamage } from "../harm/macros.ts";
import { migrations } from "../migration/migrations.ts";
import { createNpcsFromLines } from "../npcs/from-lines.ts";
import { askForQuickNpc } from "../npcs/quick-form.ts";
import { startContest } from "../requests/contest.ts";
import { type RequestOptions, requestRoll } from "../requests/request.ts";
import { ExplodingD10Roll } from "../rulesets/redux/exploding-d10-roll.ts";
import { D20PoolRoll } from "../rulesets/sanctioned/d20-pool-roll.ts";
import { migrateWorld } from "./migration.ts";
import { openLists, openParty } from "./tools.ts";

/** `game.system.api`. Macros and modules store these names, so they stay. */
export const api = {
  engine,
  dice: { D20Roll, D20PoolRoll, ExplodingD10Roll },
  rollMacro,
  requestRoll: (options?: RequestOptions) => requestRoll(options),
  startContest,
  postDamage,
  applyDamage,
  undoDamage,
  createNpcsFromLines,
  openParty,
  openLists,
  quickNpc: askForQuickNpc,
  toggleSurprise,
  delayUntilAfter,
  migrations,
  migrateWorld: () => migrateWorld(true),
};
