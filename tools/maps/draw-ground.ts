import { keysOf } from "../data.ts";
import { type Ground, type GroundName, groundPattern, GROUNDS } from "./grounds.ts";
import { CELL, type Cell, CORNERS, type Plan, SIDES } from "./plan.ts";
import { curveAround, line, type Point, rect, scatterFor, shade, tag, through, times } from "./svg.ts";
import type { Theme } from "./themes.ts";
import { edgeOf, isInBlock, pointOf } from "./walls.ts";

/** A whole cell, or an eighth of a wall's cell. */
interface Patch {
  d: string;
  shows: GroundName | "outside" | "roof";
  /** Natural ground beside it may wander onto it. */
  isOpen?: boolean;
}

const groundNamed = (name: GroundName): Ground => GROUNDS[name];
const isNatural = (name?: GroundName) => !!name && !!groundNamed(name).bank;

/** Made ground lies over the natural, unless it is the theme's floor. */
const isLaid = (name: GroundName | undefined, { floor }: Theme) => !!name && name !== floor && !isNatural(name);

/** A wall is thinner than its cell, so what lies on each side of it is carried in to the middle. */
function patchesOf(plan: Plan, cell: Cell, theme: Theme): Patch[] {
  if (!cell.wall) {
    const around = [[0, 0] as Point, ...SIDES, ...CORNERS].map((step) => plan.beside(cell, step).ground);
    const isOpen = !isLaid(cell.ground, theme) && around.some((ground) => isNatural(ground) && ground !== theme.floor);
    return [
      { d: `${through(CORNERS.map((corner) => pointOf(cell, corner)))}Z`, shows: cell.ground ?? "outside", isOpen },
    ];
  }
  return CORNERS.flatMap((corner) => {
    const sides: Point[] = [
      [corner[0], 0],
      [0, corner[1]],
    ];
    return sides.map((side): Patch => {
      const open = [side, ...sides, corner].map((step) => plan.beside(cell, step)).find(({ wall }) => !wall);
      const rim = [pointOf(cell, side), pointOf(cell, corner)];
      // Shapes that all turn the same way join without a seam.
      if (side[0] * corner[1] < side[1] * corner[0]) rim.reverse();
      const enclosed = isInBlock(plan, cell, corner) ? "roof" : theme.floor;
      return {
        d: `${through([pointOf(cell), ...rim])}Z`,
        shows: open ? (open.ground ?? "outside") : enclosed,
      };
    });
  });
}

/** The wandering outline of a natural ground. It goes on under walls and bridges, and past the edge of the map. */
function shoreOf(plan: Plan, name: GroundName, theme: Theme): string {
  const holds = (x: number, y: number) => {
    if (x < -1 || y < -1 || x > plan.width || y > plan.height) return false;
    const cell = plan.beside({ x, y }, [0, 0]);
    if (cell.ground && !isLaid(cell.ground, theme)) return cell.ground === name;
    return SIDES.some((side) => plan.beside(cell, side).ground === name);
  };
  const places = times(plan.height + 2, (row) => times(plan.width + 2, (column) => ({ x: column - 1, y: row - 1 })));
  const edges = places
    .flat()
    .filter(({ x, y }) => holds(x, y))
    .flatMap(({ x, y }) => SIDES.filter(([dx, dy]) => !holds(x + dx, y + dy)).map((side) => edgeOf({ x, y }, side)));
  const scatter = scatterFor(name);
  const loops: string[] = [];
  while (edges.length > 0) {
    const points: Point[] = [];
    let [edge] = edges.splice(0, 1);
    while (edge) {
      const [[x1, y1], [x2, y2]] = edge;
      points.push([(x1 + x2) / 2 + scatter(-13, 13), (y1 + y2) / 2 + scatter(-13, 13)]);
      const next = edges.findIndex(([[x, y]]) => x === x2 && y === y2);
      [edge] = next < 0 ? [] : edges.splice(next, 1);
    }
    loops.push(curveAround(points));
  }
  return loops.join("");
}

function drawNatural(plan: Plan, name: GroundName, theme: Theme): string {
  const { colour, bank = colour } = groundNamed(name);
  const d = shoreOf(plan, name, theme);
  const shallows = [44, 26, 8].map((width) => line(d, shade(colour, 0.3), width, { opacity: 0.16 }));
  return [
    tag("clipPath", { id: `${name}-shore` }, tag("path", { d })),
    ...[34, 14].map((width) => line(d, bank, width, { opacity: 0.5 })),
    tag("path", { d, fill: `url(#${name})` }),
    tag("g", { "clip-path": `url(#${name}-shore)` }, shallows),
  ].join("");
}

/** A kerb, where two made grounds meet. */
function drawKerbs(plan: Plan): string {
  const madeColour = ({ ground }: Cell) => (ground && !isNatural(ground) ? GROUNDS[ground].colour : undefined);
  const edges = plan.cells.flatMap((cell) =>
    SIDES.filter((side) => {
      const [own, other] = [madeColour(cell), madeColour(plan.beside(cell, side))];
      return own && other && own < other;
    }).map((side) => through(edgeOf(cell, side))),
  );
  const cap = { "stroke-linecap": "square" };
  return (
    line(edges.join(""), "#000000", 9, { ...cap, opacity: 0.35 }) +
    line(edges.join(""), "#ffffff", 4, { ...cap, opacity: 0.3 })
  );
}

/** The grounds, the outline of all but the backdrop, and that of the blocks of wall. */
export function drawGround(plan: Plan, theme: Theme): { ground: string; inside: string; roofs: string } {
  const patches = plan.cells.flatMap((cell) => patchesOf(plan, cell, theme));
  const shape = (test: (patch: Patch) => unknown) => patches.flatMap((patch) => (test(patch) ? patch.d : [])).join("");
  const used = keysOf(GROUNDS).filter((name) => name === theme.floor || patches.some(({ shows }) => shows === name));

  const fill = (name: GroundName) =>
    tag("path", { d: shape(({ shows, isOpen }) => shows === name && !isOpen), fill: `url(#${name})` });
  const ground = [
    tag("defs", {}, used.map(groundPattern)),
    rect(0, 0, plan.width * CELL, plan.height * CELL, `url(#${theme.floor})`),
    ...used.filter((name) => name !== theme.floor && isNatural(name)).map((name) => drawNatural(plan, name, theme)),
    ...used.map(fill),
    drawKerbs(plan),
  ];
  return {
    ground: ground.join(""),
    inside: shape(({ shows }) => shows !== "outside"),
    roofs: shape(({ shows }) => shows === "roof"),
  };
}
