import { watchClass } from "../core/api-record.ts";
import { defineElements } from "../applications/elements/index.ts";
import { CONFIG } from "../core/config.ts";
import { game, ui } from "../core/globals.ts";
import { Board } from "./board.ts";
import { listenToPage } from "./listeners.ts";
import { followWorld } from "./refresh.ts";
import { Toolbar } from "./toolbar.ts";

/** Builds `ui` and draws the table. It runs after `setup` and before `ready`. */
export async function startTable(): Promise<void> {
  [Board, Toolbar].forEach(watchClass);
  defineElements();
  game.tooltip.activateEventListeners();
  listenToPage();
  const applications = Object.entries(CONFIG.ui).map(([name, Application]) => [name, new Application()] as const);
  Object.assign(ui, Object.fromEntries(applications));
  const [toolbar, board] = [new Toolbar(), new Board()];
  for (const app of [toolbar, board, ...applications.map(([, app]) => app)]) await app.render({ force: true });
  followWorld(board);
}
