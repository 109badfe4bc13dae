import { html, type Markup } from "../applications/html.ts";
import type { Footprint, Grid, Point } from "../canvas/grid.ts";
import type { Shape } from "../canvas/regions.ts";
import { canvas, game } from "../core/globals.ts";
import type { MeasuredTemplateDocument, Scene, WallDocument } from "../documents/index.ts";

/** In shares of the canvas, so that zooming moves nothing and leaves text at its size. */
export function boxStyle({ x, y, width, height }: Footprint): string {
  const whole = canvas.scene?.dimensions ?? { width: 1, height: 1 };
  const [across, down] = [(n: number) => `${(100 * n) / whole.width}%`, (n: number) => `${(100 * n) / whole.height}%`];
  return `left: ${across(x)}; top: ${down(y)}; width: ${across(width)}; height: ${down(height)}`;
}

function around({ x, y }: Point, degrees: number, length: number): string {
  const radians = (degrees * Math.PI) / 180;
  return `${x + length * Math.cos(radians)},${y + length * Math.sin(radians)}`;
}

/** One tile of the grid's lines. Each hex draws three sides, and its neighbours the rest. */
function gridTile(grid: Grid): Markup {
  const { size, columns } = grid;
  if (grid.isSquare)
    return html`<pattern id="cells" width="${size}" height="${size}" patternUnits="userSpaceOnUse"
      ><path d="M0,0 H${size} V${size} H0 Z"
    /></pattern>`;
  const corners = [0, 60, 120, 180].map((degrees) => degrees + (columns ? 0 : 30));
  const hexes = [-1, 0, 1, 2].flatMap((i) => [-1, 0, 1, 2].map((j) => grid.getCenterPoint({ i, j })));
  const sides = hexes.map((hex) => `M${corners.map((turn) => around(hex, turn, size / Math.sqrt(3))).join(" ")}`);
  const [width, height] = columns ? [grid.sizeX * 1.5, size] : [size, grid.sizeY * 1.5];
  return html`<pattern id="cells" width="${width}" height="${height}" patternUnits="userSpaceOnUse"
    ><path d="${sides.join(" ")}"
  /></pattern>`;
}

/** The picture and the grid. */
export function groundMarkup(scene: Scene): Markup {
  const { grid, width, height, dimensions } = scene;
  const { src, color } = scene.viewedLevel?.background ?? { src: scene.background?.src, color: scene.backgroundColor };
  const style = boxStyle({ x: dimensions.sceneX, y: dimensions.sceneY, width, height });
  const lines = html`<g
      stroke="${grid.color}"
      stroke-opacity="${grid.alpha}"
      stroke-width="${grid.size / 40}"
      fill="none"
      >${gridTile(grid)}</g
    >
    <rect width="100%" height="100%" fill="url(#cells)" />`;
  return html`<div class="backdrop" style="background: ${color}"></div>
    ${src && html`<img src="${src}" alt="" style="${style}" draggable="false" />`}
    <svg viewBox="0 0 ${dimensions.width} ${dimensions.height}" aria-hidden="true">${!grid.isGridless && lines}</svg>`;
}

export function shapePath({ type, x, y, radius = 0, angle = 0, length = 0, width = 0, rotation = 0 }: Shape): string {
  const origin = { x, y };
  if (type === "line") {
    const [left, right] = [-90, 90].map((turn) => around(origin, rotation + turn, width / 2));
    const step = (turn: number, pixels: number) => around({ x: 0, y: 0 }, rotation + turn, pixels);
    return `M${left} l${step(0, length)} l${step(90, width)} L${right} Z`;
  }
  const half = type === "cone" ? angle / 2 : 180;
  const rim = (turn: number) => around(origin, rotation + turn, radius);
  const arcs = [0, half].map((turn) => `A${radius},${radius} 0 0 1 ${rim(turn)}`).join(" ");
  return `M${type === "cone" ? `${x},${y} L` : ""}${rim(-half)} ${arcs} Z`;
}

type Template = Pick<MeasuredTemplateDocument, "t" | "x" | "y" | "distance" | "direction" | "angle" | "width">;

export function templatePath({ t, x, y, distance, direction, angle, width }: Template): string {
  const scale = canvas.scene?.dimensions.distancePixels ?? 1;
  const length = distance * scale;
  if (t === "rect") {
    const [right, bottom] = around({ x, y }, direction, length).split(",");
    return `M${x},${y} H${right} V${bottom} H${x} Z`;
  }
  const type = t === "ray" ? "line" : t;
  return shapePath({ type, x, y, radius: length, length, angle, width: width * scale, rotation: direction });
}

export const wallPath = ([x1, y1, x2, y2]: number[]): string => `M${x1},${y1} L${x2},${y2}`;

/** With the eraser in hand, what the user may delete is a button. */
function erasable(document: WallDocument | MeasuredTemplateDocument, label: string, isErasing: boolean) {
  const { uuid, isOwner } = document;
  const role = html`role="button" tabindex="0" aria-label="Delete this ${label}"`;
  return isErasing && isOwner && html`data-action="erase" data-uuid="${uuid}" data-focus="${uuid}" ${role}`;
}

/** There is no vision, so players are shown the walls too, but not which of them is a secret door. */
export function marksMarkup(scene: Scene, isErasing: boolean): Markup {
  const walls = scene.walls
    .filter((wall) => wall.isOn(scene.viewedLevel))
    .map((wall) => {
      const isDoor = wall.door === 1 || (wall.door > 0 && game.user.isGM);
      const classes = ["wall", isDoor && " door", (wall.isOpen || wall.sight !== 20) && " clear"];
      return html`<path class="${classes}" d="${wallPath(wall.c)}" ${erasable(wall, "wall", isErasing)} />`;
    });
  const templates = scene.templates?.filter(({ hidden, isOwner }) => !hidden || isOwner) ?? [];
  const areas = templates.map(
    (area) => html`<path class="area" d="${templatePath(area)}" ${erasable(area, "area", isErasing)} />`,
  );
  return html`<svg viewBox="0 0 ${scene.dimensions.width} ${scene.dimensions.height}">${areas}${walls}</svg>`;
}
