import type { Position } from "./types.ts";

const clamp = (value: number, max: number) => Math.max(0, Math.min(value, max));
const length = (value: Position["width"]) => (typeof value === "number" ? `${value}px` : "");

/** Sizes a window, centres it where no place is given, and keeps it inside the viewport. */
export function fitPosition(element: HTMLElement, position: Position): Position {
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  Object.assign(element.style, { width: length(position.width), height: length(position.height) });
  const { offsetWidth, offsetHeight } = element;
  const [spareWidth, spareHeight] = [clientWidth - offsetWidth, clientHeight - offsetHeight];
  return {
    ...position,
    width: typeof position.width === "number" ? offsetWidth : "auto",
    height: typeof position.height === "number" ? offsetHeight : "auto",
    left: clamp(position.left ?? spareWidth / 2, spareWidth),
    top: clamp(position.top ?? spareHeight / 2, spareHeight),
  };
}

export function applyPosition({ style }: HTMLElement, { width, height, left, top }: Position): void {
  Object.assign(style, { width: length(width), height: length(height), left: length(left), top: length(top) });
}

/** Reports how far the pointer has moved since it went down, until it is released. */
export function followPointer(start: PointerEvent, onMove: (x: number, y: number) => void, onEnd?: () => void): void {
  const drag = new AbortController();
  const { signal } = drag;
  const move = (event: PointerEvent) => onMove(event.clientX - start.clientX, event.clientY - start.clientY);
  const end = () => {
    drag.abort();
    onEnd?.();
  };
  const page = start.view ?? window;
  page.addEventListener("pointermove", move, { signal });
  page.addEventListener("pointerup", end, { signal });
  page.addEventListener("pointercancel", end, { signal });
}
