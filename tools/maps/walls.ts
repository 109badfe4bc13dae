import { CELL, type Cell, CORNERS, type Plan, SIDES, spanOf, type WallKind } from "./plan.ts";
import type { Point } from "./svg.ts";

export interface Run {
  kind: WallKind | "cover";
  c: [x1: number, y1: number, x2: number, y2: number];
}

/** How far a wall reaches past the middle of its last cell, and a pillar from its own, in half cells. */
const STUB = 0.5;

/** A point that is some half cells from the middle of a cell. */
export function pointOf({ x, y }: { x: number; y: number }, [dx, dy]: Point = [0, 0]): Point {
  return [(x + 0.5 + dx / 2) * CELL, (y + 0.5 + dy / 2) * CELL];
}

/** Whether a cell is one of four solid ones that meet at this corner of it. */
export function isInBlock(plan: Plan, cell: Cell, [dx, dy]: Point): boolean {
  const steps: Point[] = [
    [0, 0],
    [dx, 0],
    [0, dy],
    [dx, dy],
  ];
  return steps.every((step) => plan.beside(cell, step).wall === "solid");
}

/** The ways that a wall runs from the middle of its cell. None runs inside a block. */
export function armsOf(plan: Plan, cell: Cell): Point[] {
  const span = cell.wall === "solid" ? undefined : spanOf(plan, cell);
  if (span) return [span, [-span[0], -span[1]]];
  const hasWall = (step: Point) => !!plan.beside(cell, step).wall;
  const isBuried = ([dx, dy]: Point) => [1, -1].every((side) => isInBlock(plan, cell, [dx || side, dy || side]));
  const straight = SIDES.filter((side) => hasWall(side) && !isBuried(side));
  const slanting = CORNERS.filter(
    ([dx, dy]) => plan.beside(cell, [dx, dy]).wall === "solid" && !hasWall([dx, 0]) && !hasWall([0, dy]),
  );
  const arms = [...straight, ...slanting];
  const [only] = arms;
  return only && arms.length === 1 ? [only, [-only[0] * STUB, -only[1] * STUB]] : arms;
}

export function isPillar(plan: Plan, cell: Cell): boolean {
  return cell.wall === "solid" && armsOf(plan, cell).length === 0 && !isInBlock(plan, cell, [1, 1]);
}

/** The ends of one side of a square about a cell's middle, going clockwise. */
export function edgeOf(cell: { x: number; y: number }, [dx, dy]: Point, reach = 1): [Point, Point] {
  return [pointOf(cell, [(dx + dy) * reach, (dy - dx) * reach]), pointOf(cell, [(dx - dy) * reach, (dy + dx) * reach])];
}

function piecesOf(plan: Plan, cell: Cell): [Point, Point][] {
  if (cell.cover) return SIDES.filter((side) => !plan.beside(cell, side).cover).map((side) => edgeOf(cell, side));
  if (!cell.wall) return [];
  if (isPillar(plan, cell)) return SIDES.map((side) => edgeOf(cell, side, STUB));
  return armsOf(plan, cell).map((arm) => [pointOf(cell), pointOf(cell, arm)]);
}

/** Walls run through the middle of their cells, and round the edge of cover. Pieces in one line are joined. */
export function wallRuns(plan: Plan): Run[] {
  const pieces = plan.cells.flatMap((cell) =>
    piecesOf(plan, cell).map((ends) => {
      const [from, to] = ends.sort(([ax, ay], [bx, by]) => ax - bx || ay - by);
      const kind = cell.wall ?? ("cover" as const);
      const key = (point: Point) => [kind, Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1]), point].join();
      return { kind, from, to, start: key(from), end: key(to) };
    }),
  );
  const byStart = new Map(pieces.map((piece) => [piece.start, piece]));
  const ends = new Set(pieces.map(({ end }) => end));
  const farEnd = ({ to, end }: (typeof pieces)[number]): Point => {
    const next = byStart.get(end);
    return next ? farEnd(next) : to;
  };
  return pieces
    .filter(({ start }) => !ends.has(start))
    .map((first) => ({ kind: first.kind, c: [...first.from, ...farEnd(first)] }));
}
