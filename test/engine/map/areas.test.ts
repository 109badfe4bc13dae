import fc from "fast-check";
import { expect, test } from "vitest";
import { areaAt, isInside, type Area, type Grid, type Point } from "../../../src/engine/map/index.ts";
import { ALL_CELLS, apart, at, centre, gridWith, isInPolygon, moved, tokenIn, walk } from "./oracle.ts";

const SQUARES = gridWith();
const MIDDLE = { x: 250, y: 250 };
const whole = (min: number, max: number) => fc.integer({ min, max });

/** Five rows of five squares, with # for each that is inside. */
function picture(grid: Grid, area: Area): string {
  const places = [0, 100, 200, 300, 400];
  return places.map((y) => places.map((x) => (isInside(grid, area, at(x, y)) ? "#" : ".")).join("")).join(" ");
}

test("a burst follows the rule on diagonals", () => {
  const burst: Area = { shape: "burst", origin: MIDDLE, radius: 4 };
  expect(picture(SQUARES, burst)).toBe("##### ##### ##### ##### #####");
  expect(picture(gridWith({ diagonals: 4 }), burst)).toBe(".###. ##### ##### ##### .###.");
  expect(picture(gridWith({ diagonals: 3 }), burst)).toBe("..#.. .###. ##### .###. ..#..");
});

test("a burst from a corner is the same on every side", () => {
  const burst = (origin: Point): Area => ({ shape: "burst", origin, radius: 2 });
  expect(picture(SQUARES, burst({ x: 200, y: 200 }))).toBe("..... .##.. .##.. ..... .....");
  const hexes = gridWith({ type: 2 });
  const corner = moved(centre(hexes, [5, 5]), 30, 100 / Math.sqrt(3));
  expect(ALL_CELLS.filter((cell) => isInside(hexes, burst(corner), tokenIn(hexes, cell)))).toHaveLength(3);
});

test("a cone and a line leave out whoever stands at their origin", () => {
  const spot = { origin: { x: 50, y: 250 }, toward: MIDDLE };
  const cone = areaAt({ shape: "cone", length: 6, angle: 90 }, spot);
  expect(picture(SQUARES, cone)).toBe("..##. .###. .###. .###. ..##.");
  expect(picture(SQUARES, areaAt({ shape: "line", length: 6, width: 2 }, spot))).toBe("..... ..... .###. ..... .....");
  expect(picture(SQUARES, areaAt(cone, { origin: MIDDLE, toward: MIDDLE }))).not.toContain("#");
});

test("a thin line leaves no gaps", () => {
  const line: Area = { shape: "line", origin: { x: 50, y: 50 }, toward: { x: 350, y: 150 }, length: 8, width: 0.1 };
  expect(picture(SQUARES, line)).toBe(".#... ..### ..... ..... .....");
});

test.each([0, 1])("on grid type %i, any part of a large token counts, and so does height", (type) => {
  const burst: Area = { shape: "burst", origin: { ...MIDDLE, elevation: 0 }, radius: 4 };
  const tokens = [at(400, 100, 4), at(500, 100, 4), at(200, 200, 1, 1, 4), at(200, 200, 1, 1, 5)];
  expect(tokens.map((token) => isInside(gridWith({ type }), burst, token))).toEqual([true, false, true, false]);
});

test("every shape agrees with its polygon and a walk, on every grid", () => {
  const cell = fc.tuple(whole(2, 9), whole(2, 9));
  const area = fc.record({ turn: whole(-30, 30), length: whole(1, 16), angle: whole(10, 170), width: whole(2, 8) });
  const outcomes = new Set<string>();
  fc.assert(
    fc.property(whole(0, 5), whole(0, 6), cell, cell, area, fc.boolean(), (type, diagonals, from, to, size, isNear) => {
      const grid = gridWith({ type, diagonals });
      const [origin, target] = [centre(grid, from), centre(grid, to)];
      const bearing = (Math.atan2(target.y - origin.y, target.x - origin.x) * 180) / Math.PI;
      const aim = bearing + size.turn * (isNear ? 1 : 6);
      const sides = [-90, 90].map((turn) => moved(origin, aim + turn, size.width * 25));
      const polygons = {
        burst: [0, 120, 240].map((turn) => moved(origin, turn, 1e5)),
        cone: [origin, moved(origin, aim - size.angle / 2, 1e5), moved(origin, aim + size.angle / 2, 1e5)],
        line: [...sides, ...sides.toReversed().map((corner) => moved(corner, aim, 1e5))],
      };
      const distance = type === 0 ? apart(origin, target) / 50 : walk(grid, [from], [to]);
      for (const shape of ["burst", "cone", "line"] as const) {
        const around = [0, 90, 180, 270].map((turn) => isInPolygon(moved(target, turn, 3), polygons[shape]));
        const isOnEdge = new Set(around).size > 1 || (shape !== "burst" && apart(origin, target) === 0);
        if (isOnEdge) continue;
        const expected = around.includes(true) && distance <= size.length + 1e-9;
        const placed = areaAt({ ...size, shape, radius: size.length }, { origin, toward: moved(origin, aim, 10) });
        expect(isInside(grid, placed, tokenIn(grid, to))).toBe(expected);
        outcomes.add(`${shape} ${String(expected)}`);
      }
    }),
    { seed: 14, numRuns: 400 },
  );
  expect(outcomes.size).toBe(6);
});
