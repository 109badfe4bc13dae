import { COVERS } from "./cover.ts";
import { drawGround } from "./draw-ground.ts";
import { drawTrim, drawWalls, wallLines } from "./draw-walls.ts";
import { CELL, type Cell, type Plan } from "./plan.ts";
import { circle, line, rect, scatterFor, shade, tag, times } from "./svg.ts";
import type { Theme } from "./themes.ts";
import { pointOf } from "./walls.ts";

const PROP_COLOUR = "#e9e3d3";

/** The largest rectangle of one letter that starts at a cell, going right and then down. */
function footprint(plan: Plan, cell: Cell, taken: Set<Cell>): { columns: number; rows: number } {
  const fits = (dx: number, dy: number) => {
    const other = plan.beside(cell, [dx, dy]);
    return other.letter === cell.letter && other.x === cell.x + dx && other.y === cell.y + dy && !taken.has(other);
  };
  let [columns, rows] = [1, 1];
  if (!cell.cover || !COVERS[cell.cover].joins) return { columns, rows };
  while (fits(columns, 0)) columns++;
  while (times(columns, (dx) => fits(dx, rows)).every(Boolean)) rows++;
  return { columns, rows };
}

function drawThing(cell: Cell, columns: number, rows: number, theme: Theme): string {
  const cover = cell.cover && COVERS[cell.cover];
  const [w, h] = [Math.max(columns, rows), Math.min(columns, rows)].map((cells) => (cells * CELL) / 2 - 9) as [
    number,
    number,
  ];
  const colour = cell.colour ?? (cover ? (cover.colour ?? theme.furniture) : PROP_COLOUR);
  const piece = cover?.draw({ w, h, colour, theme, scatter: scatterFor(`${cell.x} ${cell.y}`) }) ?? [];
  const size = cover ? 1.2 * h : 76;
  const glyph = (fill: string, more = {}) =>
    tag("g", { transform: `scale(${size / 512}) translate(-256 -256)`, color: fill, ...more }, cell.prop ?? "");
  const rim = { stroke: shade(colour, -0.75), "stroke-width": 30, "stroke-linejoin": "round" };
  return tag(
    "g",
    { transform: `translate(${pointOf(cell, [columns - 1, rows - 1]).join(" ")})` },
    tag("g", { transform: rows > columns ? "rotate(90)" : undefined }, piece),
    cell.prop ? [glyph(rim.stroke, rim), glyph(cover ? PROP_COLOUR : colour)] : [],
  );
}

function drawThings(plan: Plan, theme: Theme): string[] {
  const taken = new Set<Cell>();
  return plan.cells.flatMap((cell) => {
    if (taken.has(cell) || !(cell.cover ?? cell.prop)) return [];
    const { columns, rows } = footprint(plan, cell, taken);
    times(rows, (dy) => times(columns, (dx) => taken.add(plan.beside(cell, [dx, dy]))));
    return drawThing(cell, columns, rows, theme);
  });
}

/** The gradient that `url(#<id>)` fills with: a colour that fades from the middle. */
function haze(id: string, colour: string, opacities: number[]): string {
  const stop = (opacity: number, index: number) =>
    tag("stop", { offset: index / (opacities.length - 1), "stop-color": colour, "stop-opacity": opacity });
  return tag("radialGradient", { id }, opacities.map(stop));
}

function drawLights(plan: Plan): string[] {
  return plan.cells.flatMap((cell, index) => {
    if (!cell.light) return [];
    const id = `light-${index}`;
    const glow = circle(...pointOf(cell), 3 * CELL, `url(#${id})`, { style: "mix-blend-mode:screen" });
    return [haze(id, cell.light, [0.44, 0.33, 0.18, 0.06, 0]), glow];
  });
}

/** The SVG of a map. It leaves out tokens and the grid, and draws a secret door as a wall. */
export function drawMap(plan: Plan, theme: Theme): string {
  const [width, height] = [plan.width * CELL, plan.height * CELL];
  const scatter = scatterFor("map");
  const anywhere = () => [scatter(0, width), scatter(0, height)] as const;
  const { ground, inside, roofs } = drawGround(plan, theme);
  const stars = [
    ...times(5, () => circle(...anywhere(), scatter(400, 800), "url(#nebula)")),
    ...times(plan.cells.length * 2, () =>
      circle(...anywhere(), scatter(0.7, 2.3), "#ffffff", { opacity: scatter(0.2, 0.9) }),
    ),
  ];
  // Stains keep a texture from being seen to repeat.
  const stains = times(Math.ceil(plan.cells.length / 6), (index) =>
    circle(...anywhere(), scatter(70, 260), index % 3 ? "url(#stain)" : "url(#wear)"),
  );
  const shadow = tag("feDropShadow", { dx: 5, dy: 7, stdDeviation: 5, "flood-opacity": 0.55 });
  const wallShadow = times(7, (step) =>
    line(wallLines(plan), "#000000", 52 + step * 11, {
      opacity: 0.07,
      "stroke-linejoin": "round",
      transform: "translate(4 6)",
    }),
  );
  const clipped = { "clip-path": "url(#inside)" };
  return tag(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", width, height },
    haze("nebula", "#4a48b8", [0.28, 0.12, 0]),
    haze("stain", "#000000", [0.14, 0.07, 0]),
    haze("wear", "#ffffff", [0.08, 0.04, 0]),
    tag("filter", { id: "shadow", x: -0.3, y: -0.3, width: 1.7, height: 1.7 }, shadow),
    tag("clipPath", { id: "inside" }, tag("path", { d: inside })),
    rect(0, 0, width, height, theme.backdrop),
    theme.stars ? stars : [],
    tag("g", clipped, ground, tag("path", { d: roofs, fill: theme.roof }), stains, wallShadow),
    drawWalls(plan, theme),
    drawThings(plan, theme).map((thing) => tag("g", { filter: "url(#shadow)" }, thing)),
    rect(0, 0, width, height, theme.ambience, { style: "mix-blend-mode:multiply" }),
    drawLights(plan),
    drawTrim(plan, theme),
  );
}
