import { optionsMarkup, toOptions } from "../applications/forms.ts";
import { button, html, icon, iconButton, type Markup } from "../applications/html.ts";
import { placement } from "../canvas/regions.ts";
import { canvas, game } from "../core/globals.ts";
import type { Scene } from "../documents/index.ts";
import type { Tool } from "./pointer.ts";
import { shownTokens } from "./token-actions.ts";

const GRIDS = ["No grid", "Squares", "Odd hex rows", "Even hex rows", "Odd hex columns", "Even hex columns"];

const TOOLS: Record<Tool, [label: string, glyph: string, hint: string]> = {
  select: ["Select", "arrow-pointer", "Drag a token or use the arrow keys. Right-click it, or press T, to target it."],
  wall: ["Draw walls", "bars", "Drag to draw a wall. Shift leaves the grid."],
  circle: ["Draw a circle", "circle-dot", "Drag from the middle of the circle."],
  cone: ["Draw a cone", "angle-left", "Drag from the tip of the cone."],
  ray: ["Draw a ray", "arrows-up-down", "Drag from the start of the ray."],
  erase: ["Erase", "eraser", "Click a wall or an area to delete it."],
};

function toolsFor({ templates }: Scene): Tool[] {
  const drawing: Tool[] = [];
  if (game.user.isGM) drawing.push("wall");
  if (templates) drawing.push("circle", "cone", "ray");
  return drawing.length ? ["select", ...drawing, "erase"] : [];
}

function toolButton(tool: Tool, inHand: Tool): Markup {
  const [label, glyph] = TOOLS[tool];
  const state = html`data-tool="${tool}" data-focus="${tool}" aria-pressed="${String(tool === inHand)}"`;
  return html`<button type="button" class="icon" data-action="takeTool" aria-label="${label}" data-tooltip ${state}>
    ${icon(glyph)}
  </button>`;
}

function choice(name: string, label: string, choices: object, value: string | number): Markup {
  return html`<select name="${name}" aria-label="${label}" data-tooltip>
    ${optionsMarkup({ options: toOptions(choices, {}), value })}
  </select>`;
}

export function headerMarkup(inHand: Tool): Markup {
  const { scene } = canvas;
  if (!scene) return html`<h2 class="ellipsis">No map</h2>`;
  const { isGM } = game.user;
  const scenes = Object.fromEntries(game.scenes.map(({ id, name }) => [id, name]));
  return html`<h2 class="ellipsis">${scene.name}</h2>
    ${isGM && game.scenes.size > 1 && choice("scene", "Active scene", scenes, scene.id)}
    ${isGM && choice("grid", "Grid", Object.fromEntries(GRIDS.entries()), scene.grid.type)}
    ${toolsFor(scene).map((tool) => toolButton(tool, inHand))}
    ${iconButton("zoomOut", "Zoom out", "magnifying-glass-minus")}
    ${iconButton("zoomIn", "Zoom in", "magnifying-glass-plus")}
    ${isGM && shownTokens().length > 0 && button("addAllToCombat", "Add all to combat", "shield-halved")}`;
}

export function hintFor(tool: Tool): string {
  const { name } = placement.current ?? {};
  if (name) return `${name}: click or Enter places it. The wheel, or Shift and an arrow, turns it. Escape cancels.`;
  if (!canvas.scene) return "No scene is in view, or the canvas is turned off.";
  if (tool !== "select" || shownTokens().length > 0) return TOOLS[tool][2];
  return game.user.isGM
    ? "Drag actors here from the list, or press the pin beside a name."
    : "The GM places the tokens.";
}
