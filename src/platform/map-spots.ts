import { toPixels, type AreaSize, type Grid, type Spot } from "../engine/map/index.ts";
import { drawnScene, gridOf, noteMapFailure } from "./map.ts";
import { isV14 } from "./system.ts";

interface PlacedShape {
  x: number;
  y: number;
  rotation?: number;
}

/** What V14 adds to the canvas. */
interface RegionCanvas {
  level: { id: string };
  regions: {
    placeRegion(data: object, options: { create: false }): Promise<{ shapes: PlacedShape[] } | null>;
  };
}

const AIM_PIXELS = 1000;

/** Foundry's angles run clockwise from the east. */
function spotAt(x: number, y: number, degrees: number): Spot {
  const radians = (degrees * Math.PI) / 180;
  return { origin: { x, y }, toward: { x: x + AIM_PIXELS * Math.cos(radians), y: y + AIM_PIXELS * Math.sin(radians) } };
}

function regionShape(grid: Grid, size: AreaSize): object {
  const pixels = (units: number) => toPixels(grid, units);
  if (size.shape === "burst") return { type: "circle", radius: pixels(size.radius) };
  if (size.shape === "cone") return { type: "cone", radius: pixels(size.length), angle: size.angle, rotation: 0 };
  return { type: "line", length: pixels(size.length), width: pixels(size.width), rotation: 0 };
}

async function placeWithCursor(grid: Grid, name: string, size: AreaSize): Promise<Spot | null | undefined> {
  const { regions, level } = canvas as unknown as RegionCanvas;
  const shapes = [{ ...regionShape(grid, size), x: 0, y: 0, gridBased: true }];
  const region = await regions.placeRegion({ name, shapes, levels: [level.id] }, { create: false });
  const shape = region?.shapes[0];
  return region && shape && spotAt(shape.x, shape.y, shape.rotation ?? 0);
}

/** A template has no date, so the newest is the last. A rectangle is left out, as its origin is a corner. */
function newestTemplate(scene: Scene.Implementation): Spot | undefined {
  const template = scene.templates.contents.findLast(({ author, t }) => author?.id === game.user.id && t !== "rect");
  return template && spotAt(template.x, template.y, template.direction);
}

/**
 * A spot on the scene in view, for an area whose size is in the scene's units. Nothing is stored.
 * Null if the user backs out. Undefined if there is no map or, on V13, the user has drawn no template.
 */
export async function pickSpot(name: string, size: AreaSize): Promise<Spot | null | undefined> {
  const scene = drawnScene();
  const grid = gridOf(scene);
  if (!scene || !grid) return undefined;
  try {
    return isV14() ? await placeWithCursor(grid, name, size) : newestTemplate(scene);
  } catch (error) {
    noteMapFailure(error);
    return undefined;
  }
}
