import { applyDamage, undoDamage } from "../actions/card-damage.ts";
import { delayUntilAfter } from "../actions/delay.ts";
import { rollMacro } from "../actions/hotbar.ts";
import { toggleSurprise } from "../actions/turn-order.ts";
import { startContest } from "../apps/calls/contest.ts";
import { type RequestOptions, requestRoll } from "../apps/calls/request.ts";
import { createNpcsFromLines } from "../apps/npcs/from-lines.ts";
import { askForQuickNpc } from "../apps/npcs/quick-form.ts";
import { postDamage } from "../chat/damage-card.ts";
import { D20PoolRoll } from "../dice/d20-pool-roll.ts";
import { D20Roll } from "../dice/d20-roll.ts";
import { ExplodingD10Roll } from "../dice/exploding-d10-roll.ts";
import * as engine from "../engine/index.ts";
import { migrations } from "../models/migrations.ts";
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
