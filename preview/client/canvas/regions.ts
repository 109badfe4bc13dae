import { fail, missingApi } from "../core/failures.ts";
import { canvas } from "../core/globals.ts";
import type { Data } from "../utils/index.ts";
import type { Point } from "./grid.ts";

/** Lengths are in pixels, and angles in degrees clockwise from the east. */
export interface Shape extends Point {
  type: string;
  radius?: number;
  angle?: number;
  length?: number;
  width?: number;
  rotation?: number;
}

interface RegionData {
  name?: string;
  shapes?: (Shape & Data)[];
  levels?: string[];
}

/** The numbers of each shape, beside its place (V14 typings: `common/data/data`). */
const NUMBERS: Record<string, string[]> = {
  circle: ["radius"],
  cone: ["radius", "angle", "rotation"],
  line: ["length", "width", "rotation"],
};

let finish: ((shape: Shape | null) => void) | undefined;

/** The area that follows the cursor, if there is one. */
export const placement = {
  current: undefined as { name: string; shape: Shape } | undefined,
  onChange: (): void => undefined,

  move({ x, y, rotation }: Partial<Shape>): void {
    const shape = this.current?.shape;
    if (!shape) return;
    Object.assign(shape, { x: x ?? shape.x, y: y ?? shape.y });
    if (rotation !== undefined && "rotation" in shape) shape.rotation = (rotation + 360) % 360;
    this.onChange();
  },

  end(isConfirmed: boolean): void {
    if (!this.current) return;
    finish?.(isConfirmed ? this.current.shape : null);
    this.current = undefined;
    this.onChange();
  },
};

function checkedShape(shapes: RegionData["shapes"] = []): Shape {
  const [shape] = shapes;
  const numbers = NUMBERS[shape?.type ?? ""];
  if (!shape || !numbers || shapes.length > 1) return missingApi("placeRegion, but for one circle, cone or line,");
  const needed = ["x", "y", ...numbers];
  const unknown = Object.keys(shape).find((key) => ![...needed, "type", "gridBased"].includes(key));
  if (unknown) fail("unknown-path", `A ${shape.type} has no field ${unknown}.`);
  const lacking = needed.find((key) => !Number.isFinite(shape[key]));
  if (lacking) fail("invalid-data", `The ${lacking} of a ${shape.type} must be a number.`);
  return { ...shape };
}

/** V14's layer. It resolves to an unsaved region, or null on a right-click or Escape (foundryvtt#13988). */
export class RegionLayer {
  async placeRegion({ name, shapes, levels = [] }: RegionData, { create = true } = {}): Promise<Data | null> {
    if (create) missingApi("A stored Region");
    if (!name) fail("invalid-data", "A Region must have a name.");
    if (!canvas.scene) fail("error", "placeRegion needs a scene on the canvas.");
    if (!levels.every((id) => canvas.scene?.levels?.has(id))) fail("invalid-data", "The scene has no such Level.");
    const start = checkedShape(shapes);
    placement.end(false);
    const shape = await new Promise<Shape | null>((resolve) => {
      finish = resolve;
      placement.current = { name, shape: start };
      placement.onChange();
    });
    return shape && { id: null, name, shapes: [shape], levels: new Set(levels) };
  }
}
