import { type Cell, CORNERS, type Plan, spanOf } from "./plan.ts";
import { circle, line, outlined, rect, shade, tag, through } from "./svg.ts";
import type { Theme } from "./themes.ts";
import { armsOf, isPillar, pointOf } from "./walls.ts";

const THICKNESS = 40;
const GLASS = "#a5dcf2";

/** The middle lines of all that looks like a wall, as a secret door does. */
export function wallLines(plan: Plan): string {
  const solid = plan.cells.filter(({ wall }) => wall === "solid" || wall === "secretDoor");
  const lines = solid.flatMap((cell) => {
    if (isPillar(plan, cell)) return `${through(CORNERS.map(([dx, dy]) => pointOf(cell, [dx / 5, dy / 5])))}Z`;
    const ends = armsOf(plan, cell).map((arm) => pointOf(cell, arm));
    return ends.flatMap((from, index) => ends.slice(index + 1).map((to) => through([from, pointOf(cell), to])));
  });
  return lines.join("");
}

function drawOpening(plan: Plan, cell: Cell, theme: Theme): string {
  const dark = shade(theme.wall, -0.6);
  const jambs = [-54, 44].map((x) => rect(x, -24, 10, 48, shade(theme.wall, 0.15), { rx: 2, ...outlined(dark) }));
  const pane = [
    rect(-50, -15, 100, 30, shade(theme.wall, -0.15), outlined(dark)),
    rect(-50, -7, 100, 14, GLASS),
    line("M-26,7l12,-14m8,0l-12,14M16,7l12,-14", "#ffffff", 3, { opacity: 0.8 }),
  ];
  const leaves = [
    ...[-46, 0].map((x) => rect(x, -11, 46, 22, theme.door, { rx: 2, ...outlined(shade(theme.door, -0.65)) })),
    line("M-38,0h24M14,0h24", shade(theme.door, -0.3), 3),
    circle(0, 0, 6, shade(theme.door, 0.5), outlined(shade(theme.door, -0.65), 2)),
  ];
  const transform = `translate(${pointOf(cell).join(" ")}) rotate(${spanOf(plan, cell)?.[1] ? 90 : 0})`;
  return tag("g", { transform }, cell.wall === "window" ? pane : leaves, jambs);
}

export function drawWalls(plan: Plan, theme: Theme): string {
  const d = wallLines(plan);
  const face = theme.trim
    ? [line(d, shade(theme.wall, -0.12), THICKNESS - 22)]
    : [line(d, shade(theme.wall, -0.45), THICKNESS - 4, { "stroke-dasharray": "0 23 4 23" })];
  const openings = plan.cells.filter(({ wall }) => wall === "door" || wall === "lockedDoor" || wall === "window");
  return [
    line(d, shade(theme.wall, -0.65), THICKNESS + 6),
    line(d, shade(theme.wall, 0.2), THICKNESS),
    line(d, theme.wall, THICKNESS - 7),
    ...face,
    ...openings.map((cell) => drawOpening(plan, cell, theme)),
  ].join("");
}

/** The line of light along a modern wall. */
export function drawTrim(plan: Plan, { trim }: Theme): string {
  if (!trim) return "";
  const d = wallLines(plan);
  return line(d, trim, 16, { opacity: 0.1 }) + line(d, trim, 8, { opacity: 0.2 }) + line(d, trim, 3, { opacity: 0.85 });
}
