import { closest } from "../applications/html.ts";
import type { Point } from "../canvas/grid.ts";
import { placement } from "../canvas/regions.ts";
import { canvas, game } from "../core/globals.ts";
import { TURN } from "./pointer.ts";
import { moveTokens, openSheet, toggleTarget, tokenAt } from "./token-actions.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** One cell's step from a place. Across the lines of hexes it zigzags, so that it keeps its course. */
function stepOf(code: string, from: Point): Point | undefined {
  const [arrow, { grid }] = [ARROWS[code], canvas];
  if (!arrow || !grid) return undefined;
  if (!grid.isHexagonal) return { x: arrow[0] * grid.size, y: arrow[1] * grid.size };
  const { i, j } = grid.getOffset(from);
  const [here, there] = [grid.getCenterPoint({ i, j }), grid.getCenterPoint({ i: i + arrow[1], j: j + arrow[0] })];
  return { x: there.x - here.x, y: there.y - here.y };
}

/** Each of these says whether it used the key. */
function placeByKey({ code, shiftKey, target }: KeyboardEvent): boolean {
  const shape = placement.current?.shape;
  if (!shape || closest(target, "input, textarea, select, [contenteditable]")) return false;
  const step = stepOf(code, shape);
  if (code === "Enter" || code === "Escape") placement.end(code === "Enter");
  else if (!step) return false;
  else if (shiftKey) placement.move({ rotation: (shape.rotation ?? 0) + Math.sign(step.x || step.y) * TURN });
  else placement.move({ x: shape.x + step.x, y: shape.y + step.y });
  return true;
}

function actByKey(event: KeyboardEvent): boolean {
  const { code, target } = event;
  const mark = closest(target, "#board [data-action=erase]");
  if (mark && ["Enter", "Space", "Delete"].includes(code)) {
    return mark.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
  const token = closest(target, "#board .token") && tokenAt(target);
  if (!token || event.ctrlKey || event.metaKey || event.altKey) return false;
  const step = token.isOwner && stepOf(code, token.center);
  if (step) void moveTokens(token.controlled ? canvas.tokens.controlled : [token], step);
  else if (code === "KeyT") toggleTarget(token, event);
  else if (code === "KeyC") void openSheet(token);
  else if (code === "Delete" && game.user.isGM) void token.document.delete();
  else return false;
  return true;
}

/** It comes before the keybindings, so that the Escape which ends a placement closes no window. */
export function listenToKeys(): void {
  const listener = (event: KeyboardEvent) => {
    if (!placeByKey(event) && !actByKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("keydown", listener, { capture: true });
}
