import { applyAmount, applyOrUndo } from "../actions/apply.ts";
import { delayUntilAfter, toggleSurprise } from "../actions/initiative.ts";
import { D20PoolRoll } from "../dice/d20-pool-roll.ts";
import { D20Roll } from "../dice/d20-roll.ts";
import { ExplodingD10Roll } from "../dice/exploding-d10-roll.ts";
import * as engine from "../engine/index.ts";

/** `game.system.api`. Macros and modules store these names, so they stay. */
export const api = {
  engine,
  dice: { D20Roll, D20PoolRoll, ExplodingD10Roll },
  applyOrUndo,
  applyAmount,
  toggleSurprise,
  delayUntilAfter,
};
