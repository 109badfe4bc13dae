import type { CoverName } from "./cover.ts";
import type { GroundName } from "./grounds.ts";

export interface Theme {
  /** What `.`, `,` and `x` stand for. */
  floor: GroundName;
  otherFloor: GroundName;
  cover: CoverName;
  /** The colour of what lies outside the map. */
  backdrop: string;
  /** Whether a cell of backdrop is added on each side. */
  enclosed?: boolean;
  stars?: boolean;
  wall: string;
  /** The inside of a block of walls. */
  roof: string;
  /** Walls are of stone blocks, or else have a line of this colour along them. */
  trim?: string;
  door: string;
  furniture: string;
  light: string;
  /** A colour that everything but lights is multiplied by. */
  ambience: string;
}

const THEME_LIST = {
  starship: {
    floor: "deck",
    otherFloor: "grating",
    cover: "container",
    backdrop: "#070a14",
    enclosed: true,
    stars: true,
    wall: "#2c3644",
    roof: "#1d242e",
    trim: "#5fd4f0",
    door: "#e0a030",
    furniture: "#93a1af",
    light: "#9fe4ff",
    ambience: "#d5deee",
  },
  city: {
    floor: "pavement",
    otherFloor: "road",
    cover: "crate",
    backdrop: "#23252a",
    wall: "#8a5443",
    roof: "#4b4a50",
    door: "#b98a4a",
    furniture: "#8a6a45",
    light: "#d9a850",
    ambience: "#f2eee8",
  },
  dungeon: {
    floor: "stone",
    otherFloor: "dirt",
    cover: "crate",
    backdrop: "#141210",
    enclosed: true,
    wall: "#4d4943",
    roof: "#211e1b",
    door: "#a06c34",
    furniture: "#7d5633",
    light: "#ffa845",
    ambience: "#d6d2dc",
  },
  office: {
    floor: "carpet",
    otherFloor: "tiles",
    cover: "desk",
    backdrop: "#1b2027",
    enclosed: true,
    wall: "#d9d6cd",
    roof: "#565a61",
    trim: "#b4b0a5",
    door: "#a9763f",
    furniture: "#bd9a6b",
    light: "#9c9480",
    ambience: "#f1f1f4",
  },
  neon: {
    floor: "pavement",
    otherFloor: "road",
    cover: "container",
    backdrop: "#0b0814",
    wall: "#2d2942",
    roof: "#1f1c30",
    trim: "#ff4fb4",
    door: "#38e1f0",
    furniture: "#7c7f9c",
    light: "#ff3fa8",
    ambience: "#938ccb",
  },
  outdoors: {
    floor: "grass",
    otherFloor: "dirt",
    cover: "rock",
    backdrop: "#1d2a1a",
    wall: "#8b877c",
    roof: "#6b4a36",
    door: "#8f5f30",
    furniture: "#8a6238",
    light: "#ffc266",
    ambience: "#fffaf0",
  },
} as const;

export const THEMES: Record<keyof typeof THEME_LIST, Theme> = THEME_LIST;
