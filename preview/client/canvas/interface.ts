import { fail } from "../core/failures.ts";
import { canvas, game } from "../core/globals.ts";
import type { Point } from "./grid.ts";

export interface FloatedText extends Point {
  text: string;
  fill: string;
}

/** What has floated over this tab's map, oldest first. */
export const floatedTexts: FloatedText[] = [];

const cssColour = (fill: string | number) =>
  typeof fill === "number" ? `#${fill.toString(16).padStart(6, "0")}` : fill;

export class InterfaceCanvasGroup {
  /** It draws on this client alone, whether or not there is anything to see at that place (typings). */
  async createScrollingText(
    { x, y }: Point,
    text: unknown,
    { fill = "white", duration = 2000 }: { fill?: string | number; duration?: number } = {},
  ): Promise<void> {
    if (typeof text !== "string" || !Number.isFinite(x + y))
      fail("error", "Scrolling text needs a point and a string.");
    if (!canvas.scene) fail("error", "Scrolling text needs a scene on the canvas.");
    if (!game.settings.get("core", "scrollingStatusText")) return;
    floatedTexts.push({ text, x, y, fill: cssColour(fill) });
    const { width, height } = canvas.scene.dimensions;
    const element = Object.assign(document.createElement("span"), { textContent: text });
    const place = { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` };
    Object.assign(element.style, place, { color: cssColour(fill), animationDuration: `${duration}ms` });
    document.querySelector("#board .floats")?.append(element);
    await new Promise((resolve) => setTimeout(resolve, duration));
    element.remove();
  }
}
