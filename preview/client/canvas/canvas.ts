import { canvas, game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { isV14 } from "../core/release.ts";
import type { Level, Scene } from "../documents/index.ts";
import type { Grid } from "./grid.ts";
import { InterfaceCanvasGroup } from "./interface.ts";
import { RegionLayer } from "./regions.ts";
import { TokenLayer } from "./token.ts";

export interface Canvas {
  readonly ready: boolean;
  readonly scene: Scene | null;
  readonly grid: Grid | null;
  /** V14 only. */
  readonly level?: Level | null;
  /** The layers are missing until the canvas has been drawn, and for good if the user has turned it off. */
  tokens: TokenLayer;
  interface: InterfaceCanvasGroup;
  regions: object;
}

export function drawCanvas(): void {
  const isOff = Boolean(game.settings.get("core", "noCanvas"));
  const getters = {
    scene: () => (isOff ? null : (game.scenes.viewed ?? null)),
    ready: () => canvas.scene !== null,
    grid: () => canvas.scene?.grid ?? null,
    ...(isV14() && { level: () => canvas.scene?.viewedLevel ?? null }),
  };
  for (const [name, get] of Object.entries(getters)) Object.defineProperty(canvas, name, { get, configurable: true });
  if (isOff) return;
  const regions = isV14() ? new RegionLayer() : {};
  Object.assign(canvas, { tokens: new TokenLayer(), interface: new InterfaceCanvasGroup(), regions });
  Hooks.callAll("canvasReady", canvas);
}
