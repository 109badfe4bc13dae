export { areaAt, isInside, type Area, type AreaSize, type Spot } from "./areas.ts";
export { centreOf, nearestCell } from "./cells.ts";
export { distanceBetween, distanceToPoint, gapBetween, isWithinReach } from "./distance.ts";
export { isHexagonal, toPixels, toUnits, type Grid, type Placed, type Point } from "./grid.ts";
export { metresPerUnit } from "./units.ts";
