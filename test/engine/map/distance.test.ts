import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  centreOf,
  distanceBetween,
  distanceToPoint,
  gapBetween,
  isWithinReach,
  metresPerUnit,
  nearestCell,
} from "../../../src/engine/map/index.ts";
import { ALL_CELLS, apart, at, centre, gridWith, moved, tokenIn, walk, type Cell } from "./oracle.ts";

const SEEDED = { seed: 14, numRuns: 200 };
const RULES = [0, 1, 2, 3, 4, 5, 6];
const [SQUARES, GRIDLESS] = [gridWith(), gridWith({ type: 0 })];
const whole = (min: number, max: number) => fc.integer({ min, max });

describe("worked examples", () => {
  test.each([
    [0, 8, 2],
    [1, 10.49, 2.83],
    [2, 11, 3],
    [3, 14, 4],
    [4, 10, 2],
    [5, 12, 4],
    [6, 14, 4],
  ])("under diagonal rule %i, four by three cells is %d m and one by one is %d m", (diagonals, far, near) => {
    expect(distanceBetween(gridWith({ diagonals }), at(0, 0), at(400, 300))).toBeCloseTo(far, 2);
    expect(distanceBetween(gridWith({ diagonals }), at(100, 100), at(0, 0))).toBeCloseTo(near, 2);
  });

  test("with no grid, centres are measured", () => {
    expect(distanceBetween(GRIDLESS, at(0, 0), at(400, 300))).toBe(10);
    expect(distanceBetween(GRIDLESS, at(0, 0, 3), at(500, 400))).toBe(10);
  });

  test("a cube difference of (3, -1, -2) is three hexes", () => {
    const feet = distanceBetween(gridWith({ type: 2, distance: 5 }), at(0, 87), at(250, 0));
    expect(feet).toBe(15);
    expect(feet * (metresPerUnit("ft") ?? NaN)).toBeCloseTo(4.572);
  });

  test.each(RULES)("a large token is measured from its nearest cell under rule %i", (diagonals) => {
    expect(distanceBetween(gridWith({ diagonals }), at(0, 0, 2), at(400, 0))).toBe(6);
  });

  test("height adds by Pythagoras, and a point without one is at every height", () => {
    expect(distanceBetween(SQUARES, at(0, 0), at(400, 0, 1, 1, 6))).toBe(10);
    expect(distanceToPoint(SQUARES, at(400, 0, 1, 1, 6), { x: 50, y: 50, elevation: 0 })).toBe(10);
    expect(distanceToPoint(SQUARES, at(400, 0, 1, 1, 6), { x: 50, y: 50 })).toBe(8);
  });
});

test("a token that is small or off the grid has the cells that it mostly covers", () => {
  expect(distanceBetween(SQUARES, at(0, 0, 0.5), at(50, 50, 0.5))).toBe(0);
  expect(distanceBetween(SQUARES, at(50, 0, 0.5), at(100, 0, 0.5))).toBe(2);
  expect(distanceBetween(SQUARES, at(0, 0, 1.5), at(300, 0))).toBe(4);
  expect(distanceBetween(SQUARES, at(-140, 0), at(260, 0))).toBe(8);
});

test("centres, and the cell that faces a point", () => {
  expect(centreOf(SQUARES, at(100, 200, 2, 3, 4))).toEqual({ x: 200, y: 350, elevation: 4 });
  expect(centreOf(gridWith({ type: 4 }), at(0, 0))).toEqual({ x: expect.closeTo(57.735), y: 50, elevation: 0 });
  expect(nearestCell(SQUARES, at(0, 0, 3), { x: 900, y: 140 })).toEqual({ x: 250, y: 150, elevation: 0 });
});

test("a token's own hexes are used when they are known", () => {
  const [grid, below] = [gridWith({ type: 2 }), at(-50, 173)];
  const hexes = [100, 50, 150].map((x) => ({ x, y: x === 100 ? 58 : 144 }));
  expect(distanceBetween(grid, { ...at(0, 0, 2), hexes }, below)).toBe(2);
  expect(distanceBetween(grid, at(0, 0, 2), below)).toBe(4);
});

describe("reach", () => {
  test.each(RULES)("neighbours at a corner are within the shortest reach under rule %i", (diagonals) => {
    expect(isWithinReach(gridWith({ diagonals }), at(0, 0), at(100, 100), 1)).toBe(true);
    expect(isWithinReach(gridWith({ diagonals }), at(0, 0), at(200, 100), 2)).toBe(false);
  });

  test("large tokens that touch have no gap, though their centres are far apart", () => {
    expect(distanceBetween(GRIDLESS, at(0, 0, 3), at(300, 0, 3))).toBe(6);
    expect(gapBetween(GRIDLESS, at(0, 0, 3), at(300, 0, 3))).toBe(0);
    expect(gapBetween(GRIDLESS, at(450, 500, 3), at(0, 0, 3))).toBe(5);
    expect([320, 400].map((x) => isWithinReach(GRIDLESS, at(0, 0, 3), at(x, 0, 3), 2))).toEqual([true, false]);
  });

  test("metres are rounded to cells of five feet", () => {
    const reaches = (metres: number, x: number) =>
      isWithinReach(gridWith({ type: 2, distance: 5 }), at(0, 0), at(x, 0), metres / 0.3048);
    expect([reaches(2, 100), reaches(2, 200), reaches(3, 200), reaches(3, 300)]).toEqual([true, false, true, false]);
  });

  test("a giant reaches higher than a man", () => {
    expect(gapBetween(SQUARES, at(0, 0), at(0, 0, 1, 1, 6))).toBe(4);
    expect(gapBetween(SQUARES, at(0, 0, 3), at(0, 0, 1, 1, 6))).toBe(0);
  });
});

describe("against walking the grid", () => {
  const size = fc.constantFrom(50, 75, 100, 140);

  test("blocks of squares, under every rule", () => {
    const block = fc.tuple(whole(0, 8), whole(0, 8), whole(1, 4), whole(1, 4));
    fc.assert(
      fc.property(whole(0, 6), size, block, block, (diagonals, size, one, other) => {
        const grid = gridWith({ diagonals, size });
        const token = ([x, y, width, height]: typeof one) => at(x * size, y * size, width, height);
        const cells = ([x, y, width, height]: typeof one) =>
          ALL_CELLS.filter(([column, row]) => column >= x && column < x + width && row >= y && row < y + height);
        expect(distanceBetween(grid, token(one), token(other))).toBeCloseTo(walk(grid, cells(one), cells(other)));
      }),
      SEEDED,
    );
  });

  test("tokens of one hex and of seven, on all four kinds", () => {
    const cell = fc.tuple(whole(1, 10), whole(1, 10));
    fc.assert(
      fc.property(whole(2, 5), size, cell, cell, (type, size, one, other) => {
        const grid = gridWith({ type, size });
        const [small, target] = [tokenIn(grid, one), tokenIn(grid, other)];
        expect(distanceBetween(grid, small, target)).toBe(walk(grid, [one], [other]));
        const flower = ALL_CELLS.filter((near) => apart(centre(grid, near), centre(grid, one)) < size * 1.1);
        const corners = flower.map((near) => tokenIn(grid, near));
        const large = at(Math.min(...corners.map(({ x }) => x)), Math.min(...corners.map(({ y }) => y)), 3);
        expect(distanceBetween(grid, target, large)).toBe(walk(grid, flower, [other]));
      }),
      SEEDED,
    );
  });

  test("a point counts as the cell that it is in", () => {
    const cell: fc.Arbitrary<Cell> = fc.constantFrom(...ALL_CELLS);
    fc.assert(
      fc.property(whole(1, 5), whole(0, 6), cell, cell, whole(0, 359), (type, diagonals, one, other, turn) => {
        const grid = gridWith({ type, diagonals });
        const point = moved(centre(grid, other), turn, 46);
        expect(distanceToPoint(grid, tokenIn(grid, one), point)).toBeCloseTo(walk(grid, [one], [other]));
      }),
      SEEDED,
    );
  });
});

test.each([
  [1, ["m", "M", " m. ", "meter", "Metres", "mètres", "metros", "м", "メートル", "ｍ"]],
  [0.3048, ["ft", "ft.", "FEET", "'", "’", "Fuß", "pieds", "pés", "футов", "フィート"]],
  [0.9144, ["yd", "Yards"]],
  [1000, ["km", "Kilomètres"]],
  [1609.344, ["mi", "miles", "Meilen"]],
  [undefined, ["", " ", ".", "squares", "hex", "5 ft", "constructor"]],
])("%s metres is %j", (metres, spellings) => {
  expect(spellings.map(metresPerUnit)).toEqual(spellings.map(() => metres));
});
