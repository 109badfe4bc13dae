export * from "../../../src/engine/map/index.ts";
export * from "../../../src/platform/map-spots.ts";
export * from "../../../src/platform/map-tokens.ts";
export * from "../../../src/platform/map-walls.ts";
export * from "../../../src/platform/map.ts";
