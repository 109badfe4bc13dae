import { applyAmount, applyOrUndo } from "../actions/apply.ts";
import { rollMacro } from "../actions/hotbar.ts";
import { delayUntilAfter, toggleSurprise } from "../actions/initiative.ts";
import { startContest } from "../apps/calls/contest.ts";
import { ListsWindow } from "../apps/lists/lists-window.ts";
import { createNpcsFromLines } from "../apps/npcs/from-lines.ts";
import { askForQuickNpc } from "../apps/npcs/quick-form.ts";
import { PartyScreen } from "../apps/party-screen.ts";
import { postDamage } from "../chat/damage-card.ts";
import { D20PoolRoll } from "../dice/d20-pool-roll.ts";
import { D20Roll } from "../dice/d20-roll.ts";
import { ExplodingD10Roll } from "../dice/exploding-d10-roll.ts";
import * as engine from "../engine/index.ts";
import { requestRoll } from "./tools.ts";

/** `game.system.api`. Macros and modules store these names, so they stay. */
export const api = {
  engine,
  dice: { D20Roll, D20PoolRoll, ExplodingD10Roll },
  rollMacro,
  requestRoll,
  startContest,
  postDamage,
  applyOrUndo,
  applyAmount,
  createNpcsFromLines,
  openParty: () => PartyScreen.open(),
  openLists: () => ListsWindow.open(),
  quickNpc: askForQuickNpc,
  toggleSurprise,
  delayUntilAfter,
};
