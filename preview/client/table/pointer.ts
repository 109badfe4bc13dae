import { find } from "../applications/html.ts";
import { apart, type Point } from "../canvas/grid.ts";
import { placement } from "../canvas/regions.ts";
import type { Token } from "../canvas/token.ts";
import { canvas } from "../core/globals.ts";
import type { Scene } from "../documents/index.ts";
import { templatePath, wallPath } from "./drawing.ts";
import { moveTokens, tokenAt, toggleTarget } from "./token-actions.ts";

export type Tool = "select" | "wall" | "circle" | "cone" | "ray" | "erase";

/** V13's default (typings: `CONFIG.MeasuredTemplate.defaults`). */
const CONE_ANGLE = 53.13;
const LEAST_DRAG = 5;
export const TURN = 15;

/** A place on the screen, in canvas pixels. */
export function pointOf(stage: HTMLElement, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width } = stage.getBoundingClientRect();
  const scale = (canvas.scene?.dimensions.width ?? 0) / width;
  return { x: (clientX - left) * scale, y: (clientY - top) * scale };
}

/** Snaps to half a square, or the centre of a hex, unless Shift is held. Walls on hexes are drawn freely. */
function snappedPoint(stage: HTMLElement, event: MouseEvent, isWall = false): Point {
  const [point, grid] = [pointOf(stage, event), event.shiftKey ? null : canvas.grid];
  const { x, y } = grid?.isHexagonal && !isWall ? grid.getCenterPoint(point) : point;
  const step = grid?.isSquare ? grid.size / 2 : 1;
  return { x: Math.round(Math.round(x / step) * step), y: Math.round(Math.round(y / step) * step) };
}

export function sketch(stage: HTMLElement, className: string, path: string): void {
  const element = find(stage, ".sketch path");
  element.setAttribute("class", className);
  element.setAttribute("d", path);
}

/** Follows the pointer until it is let go. A press that barely moves is left to be a click. */
function drag(start: PointerEvent, move: (event: MouseEvent) => void, end: (event?: MouseEvent) => unknown): void {
  const listening = new AbortController();
  const { signal } = listening;
  let hasMoved = false;
  const onMove = (event: PointerEvent) => {
    hasMoved ||= apart(event, start) > LEAST_DRAG;
    if (hasMoved) move(event);
  };
  const onEnd = (event: PointerEvent) => {
    listening.abort();
    if (!hasMoved) return;
    const swallow = (click: Event) => click.stopPropagation();
    addEventListener("click", swallow, { capture: true });
    setTimeout(() => removeEventListener("click", swallow, { capture: true }));
    end(event.type === "pointerup" ? event : undefined);
  };
  addEventListener("pointermove", onMove, { signal });
  for (const type of ["pointerup", "pointercancel"] as const) addEventListener(type, onEnd, { signal });
}

function dragTokens(stage: HTMLElement, start: PointerEvent, token: Token): void {
  const from = pointOf(stage, start);
  const shift = (translate: string) => {
    for (const element of stage.querySelectorAll<HTMLElement>(".token.controlled")) element.style.translate = translate;
  };
  const move = ({ x, y }: MouseEvent) => {
    if (!token.controlled) token.control();
    shift(`${x - start.x}px ${y - start.y}px`);
  };
  drag(start, move, async (event) => {
    const to = event ? pointOf(stage, event) : from;
    const by = { x: to.x - from.x, y: to.y - from.y };
    await moveTokens(event ? canvas.tokens.controlled : [], by, event?.shiftKey).finally(() => shift(""));
  });
}

function draw(stage: HTMLElement, start: PointerEvent, scene: Scene, tool: Tool): void {
  const isWall = tool === "wall";
  const from = snappedPoint(stage, start, isWall);
  const drawn = (event: MouseEvent) => {
    const to = snappedPoint(stage, event, isWall);
    const distance = apart(from, to) / scene.dimensions.distancePixels;
    const direction = ((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI + 360) % 360;
    const template = { t: tool, ...from, distance, direction, angle: CONE_ANGLE, width: scene.grid.distance };
    return { c: [from.x, from.y, to.x, to.y], template };
  };
  const move = (event: MouseEvent) => {
    const { c, template } = drawn(event);
    sketch(stage, isWall ? "wall" : "area", isWall ? wallPath(c) : templatePath(template));
  };
  drag(start, move, (event) => {
    sketch(stage, "", "");
    const { c, template } = event ? drawn(event) : {};
    if (!template?.distance) return undefined;
    return scene.createEmbeddedDocuments(isWall ? "Wall" : "MeasuredTemplate", [isWall ? { c } : template]);
  });
}

/** While an area follows the cursor, the map does nothing else. */
function listenForPlacement(stage: HTMLElement): void {
  const on = <Type extends keyof HTMLElementEventMap>(type: Type, act: (event: HTMLElementEventMap[Type]) => void) => {
    const listener = (event: HTMLElementEventMap[Type]) => {
      if (!placement.current) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      act(event);
    };
    stage.addEventListener(type, listener, { capture: true, passive: false });
  };
  const follow = (event: MouseEvent) => placement.move(snappedPoint(stage, event));
  on("pointermove", follow);
  on("pointerdown", follow);
  on("click", () => placement.end(true));
  on("contextmenu", () => placement.end(false));
  on("wheel", ({ deltaY }) => {
    placement.move({ rotation: (placement.current?.shape.rotation ?? 0) + Math.sign(deltaY) * TURN });
  });
}

export function listenToPointer(stage: HTMLElement, toolInHand: () => Tool): void {
  listenForPlacement(stage);
  stage.addEventListener("pointerdown", (event) => {
    const [tool, token] = [toolInHand(), tokenAt(event.target)];
    if (event.button !== 0 || !canvas.scene || tool === "erase") return;
    if (tool !== "select") draw(stage, event, canvas.scene, tool);
    else if (token?.isOwner) dragTokens(stage, event, token);
  });
  stage.addEventListener("contextmenu", (event) => {
    const token = tokenAt(event.target);
    event.preventDefault();
    if (token) toggleTarget(token, event);
  });
}
