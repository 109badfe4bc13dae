import { applyAmount, applyOrUndo } from "../actions/apply.ts";
import { delayUntilAfter, toggleSurprise } from "../actions/initiative.ts";
import { D20PoolRoll } from "../dice/d20-pool-roll.ts";
import { D20Roll } from "../dice/d20-roll.ts";
import * as engine from "../engine/index.ts";

/** `game.system.api`. Macros and modules store these names, so they stay. */
export const api = {
  engine,
  dice: { D20Roll, D20PoolRoll },
  applyOrUndo,
  applyAmount,
  toggleSurprise,
  delayUntilAfter,
};
