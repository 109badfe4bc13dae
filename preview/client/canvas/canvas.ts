import { canvas, game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import type { Scene } from "../documents/index.ts";
import { TokenLayer } from "./token.ts";

export interface Canvas {
  ready: boolean;
  scene: Scene | null;
  /** Missing until the canvas has been drawn. */
  tokens: TokenLayer;
}

export function drawCanvas(): void {
  Object.defineProperty(canvas, "scene", { get: () => game.scenes.viewed ?? null, configurable: true });
  Object.assign(canvas, { ready: true, tokens: new TokenLayer() });
  Hooks.callAll("canvasReady", canvas);
}
