import type { ApplicationV2 } from "../applications/api/application.ts";
import { ui } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { debounce } from "../utils/index.ts";

const writesTo = (...names: string[]) => names.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);

function redrawOn(app: ApplicationV2, hooks: string[]): void {
  const redraw = debounce(() => app.render(), 0);
  for (const hook of hooks) Hooks.on(hook, redraw);
}

export function followWorld(board: ApplicationV2): void {
  const fight = [...writesTo("Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant"), "targetToken"];
  redrawOn(board, [
    ...fight,
    ...writesTo("Scene", "Level", "Wall", "MeasuredTemplate"),
    "canvasReady",
    "controlToken",
    "refreshToken",
  ]);
  redrawOn(ui.combat, fight);
  redrawOn(ui.hotbar, writesTo("Macro", "User"));
}
