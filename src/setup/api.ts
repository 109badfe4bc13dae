import { applyDamage, undoDamage } from "../actions/card-damage.ts";
import { rollMacro } from "../actions/hotbar.ts";
import { delayUntilAfter, toggleSurprise } from "../actions/initiative.ts";
import { startContest } from "../apps/calls/contest.ts";
import { postDamage } from "../chat/damage-card.ts";
import { D20PoolRoll } from "../dice/d20-pool-roll.ts";
import { D20Roll } from "../dice/d20-roll.ts";
import { ExplodingD10Roll } from "../dice/exploding-d10-roll.ts";
import { engine } from "../engine/in-game.ts";
import { migrations } from "../models/migrations.ts";
import { migrateWorld } from "./migration.ts";
import { createNpcsFromLines, openLists, openParty, quickNpc, requestRoll } from "./tools.ts";

/** `game.system.api`. Macros and modules store these names, so they stay. */
export const api = {
  engine,
  dice: { D20Roll, D20PoolRoll, ExplodingD10Roll },
  rollMacro,
  requestRoll,
  startContest,
  postDamage,
  applyDamage,
  undoDamage,
  createNpcsFromLines,
  openParty,
  openLists,
  quickNpc,
  toggleSurprise,
  delayUntilAfter,
  migrations,
  migrateWorld: () => migrateWorld(true),
};
