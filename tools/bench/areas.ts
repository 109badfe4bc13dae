import { isInside, type Area, type Grid, type Placed } from "../../src/engine/map/index.ts";
import { growth, type Benchmark } from "./results.ts";
import { inThisProcess, type Work } from "./timing.ts";

const GRID: Grid = { type: 1, size: 100, distance: 2, diagonals: 0 };
const ORIGIN = { x: 2050, y: 2050 };
const AREAS_TRIED: Area[] = [
  { shape: "burst", origin: ORIGIN, radius: 12 },
  { shape: "cone", origin: ORIGIN, toward: { x: 0, y: 0 }, length: 30, angle: 60 },
  { shape: "line", origin: ORIGIN, toward: { x: 0, y: 900 }, length: 40, width: 2 },
];

/** Tokens are spread over the same map whatever their number, and every tenth is large. */
function search(count: number): Work {
  const tokens = Array.from({ length: count }, (_, index): Placed => {
    const side = index % 10 === 0 ? 2 : 1;
    return { x: ((index * 17) % 41) * 100, y: ((index * 29) % 43) * 100, width: side, height: side, elevation: 0 };
  });
  return inThisProcess(() => AREAS_TRIED.map((area) => tokens.filter((token) => isInside(GRID, area, token))));
}

export const AREAS: Benchmark[] = [
  { what: "Who is in an area: 1,000 tokens, beside 100", measure: () => growth(search(1000), search(100)) },
];
