import type { Point } from "./grid.ts";

export interface Box extends Point {
  width: number;
  height: number;
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function contains(outer: Box, { x, y, width, height }: Box): boolean {
  return x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
}

const REACH = 20;

interface Surroundings {
  near: Point;
  step: number;
  room: Box;
  taken: readonly Box[];
  /** Such a corner is used only when no other is free. */
  isCutOff?: (corner: Point) => boolean;
}

/** A corner for each thing: the free one nearest to `near`, in whole steps from it. Once the room is full they pile up. */
export function freeSpots(
  sizes: readonly Omit<Box, keyof Point>[],
  { near, step, room, taken, isCutOff }: Surroundings,
): Point[] {
  const offsets = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
  const corners = offsets
    .flatMap((down) => offsets.map((across) => ({ across, down })))
    .sort((a, b) => Math.hypot(a.across, a.down) - Math.hypot(b.across, b.down))
    .map(({ across, down }) => ({ x: near.x + across * step, y: near.y + down * step }));
  const boxes = [...taken];
  return sizes.map(({ width, height }) => {
    const size = { width, height };
    const isFree = (box: Box) => contains(room, box) && !boxes.some((other) => overlap(box, other));
    const free = corners.filter((each) => isFree({ ...each, ...size }));
    const corner = free.find((each) => !isCutOff?.(each)) ?? free[0] ?? near;
    boxes.push({ ...corner, ...size });
    return corner;
  });
}
