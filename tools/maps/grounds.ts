import { circle, line, outlined, rect, type Scatter, scatterFor, shade, tag, times } from "./svg.ts";

/** The side of a texture, which repeats. */
const TILE = 600;

export interface Ground {
  colour: string;
  texture: (colour: string, scatter: Scatter) => string[];
  /** Natural ground has a wandering edge, in this colour. */
  bank?: string;
}

interface Laying {
  width: number;
  height: number;
  gap: number;
  round?: number;
  /** How far the pieces differ in shade. */
  variety?: number;
  staggered?: boolean;
  detail?: (x: number, y: number, fill: string) => string;
}

function laid({ width, height, gap, round = 1, variety = 0.05, staggered, detail }: Laying): Ground["texture"] {
  return (colour, scatter) => {
    const rows = times(TILE / height, (row) => {
      const offset = staggered ? scatter(0.25, 0.5) * width + ((row % 2) * width) / 2 : 0;
      return times(TILE / width, (column) => {
        const fill = shade(colour, scatter(-1.5 * variety, variety));
        const [left, y] = [(offset + column * width) % TILE, row * height];
        const piece = (x: number) =>
          rect(x + gap / 2, y + gap / 2, width - gap, height - gap, shade(fill, 0.1), { rx: round }) +
          rect(x + gap / 2 + 1.5, y + gap / 2 + 1.5, width - gap - 1.5, height - gap - 1.5, fill, { rx: round }) +
          (detail?.(x, y, fill) ?? "");
        return left + width > TILE ? piece(left) + piece(left - TILE) : piece(left);
      });
    });
    return [rect(0, 0, TILE, TILE, shade(colour, -0.35)), ...rows.flat()];
  };
}

type Mark = (x: number, y: number, colour: string, scatter: Scatter) => string;

function strewn(count: number, variety: number, mark: Mark): Ground["texture"] {
  return (colour, scatter) => [
    rect(0, 0, TILE, TILE, colour),
    ...times(count, () =>
      mark(scatter(4, TILE - 4), scatter(4, TILE - 4), shade(colour, scatter(-1.5 * variety, variety)), scatter),
    ),
  ];
}

const grit: Mark = (x, y, colour, scatter) => circle(x, y, scatter(1, 3.5), colour);
const tuft: Mark = (x, y, colour) =>
  line(`M${x},${y}l-5,-9m5,9l1,-13m-1,13l6,-8`, colour, 2.2, { "stroke-linecap": "round" });
const ripple: Mark = (x, y, colour) =>
  line(`M${x * 0.92},${y}q10,-6 20,0t20,0`, shade(colour, 0.14), 2.5, { "stroke-linecap": "round" });
const asphalt = strewn(420, 0.08, grit);

function rivets(x: number, y: number, fill: string): string {
  const corners = [10, 90].flatMap((dx) => [10, 90].map((dy) => circle(x + dx, y + dy, 2.4, shade(fill, -0.3))));
  return corners.join("") + rect(x + 20, y + 20, 60, 60, "none", { rx: 6, ...outlined(shade(fill, -0.08), 2) });
}

const grain = (x: number, y: number, fill: string) => line(`M${x + 14},${y + 9}h110m-70,8h120`, shade(fill, -0.1), 1.2);

/** Asphalt with a line of paint through each row of cells. */
function painted(width: number, dashes: string, down = false): Ground["texture"] {
  const paint = (middle: number) =>
    line(down ? `M${middle},0v${TILE}` : `M0,${middle}h${TILE}`, "#d9d5c3", width, {
      "stroke-dasharray": dashes,
      opacity: 0.75,
    });
  return (colour, scatter) => [...asphalt(colour, scatter), ...times(TILE / 100, (row) => paint(row * 100 + 50))];
}

const stripes: Ground["texture"] = (colour) => [
  rect(0, 0, TILE, TILE, "#26282d"),
  ...times(25, (index) => line(`M${index * 50 + 10},-10l-${TILE + 20},${TILE + 20}`, colour, 17)),
];

const ROAD = "#3d4047";

/** Natural grounds are laid in this order, so water lies over the rest. */
export const GROUNDS = {
  deck: { colour: "#66737f", texture: laid({ width: 100, height: 100, gap: 3, round: 4, detail: rivets }) },
  grating: { colour: "#3f4a55", texture: laid({ width: 50, height: 12.5, gap: 5, round: 3, variety: 0.02 }) },
  hazard: { colour: "#c9a032", texture: stripes },
  stone: {
    colour: "#857d70",
    texture: laid({ width: 75, height: 50, gap: 4, round: 6, variety: 0.08, staggered: true }),
  },
  cobbles: {
    colour: "#7c7a76",
    texture: laid({ width: 40, height: 30, gap: 4, round: 11, variety: 0.08, staggered: true }),
  },
  pavement: { colour: "#8f8f8c", texture: laid({ width: 50, height: 50, gap: 2, variety: 0.035 }) },
  tiles: { colour: "#c6c9c6", texture: laid({ width: 50, height: 50, gap: 1.5, variety: 0.04 }) },
  wood: {
    colour: "#946b42",
    texture: laid({ width: 200, height: 25, gap: 2, variety: 0.07, staggered: true, detail: grain }),
  },
  carpet: { colour: "#566b80", texture: strewn(900, 0.05, grit) },
  rug: { colour: "#86353a", texture: strewn(900, 0.06, grit) },
  road: { colour: ROAD, texture: asphalt },
  laneAcross: { colour: ROAD, texture: painted(7, "0 22 56 22") },
  laneDown: { colour: ROAD, texture: painted(7, "0 22 56 22", true) },
  grass: { colour: "#5c8043", bank: "#42602f", texture: strewn(330, 0.13, tuft) },
  dirt: { colour: "#94784f", bank: "#6d6a3c", texture: strewn(380, 0.13, grit) },
  sand: { colour: "#cdb782", bank: "#b39d69", texture: strewn(380, 0.09, grit) },
  snow: { colour: "#dfe7ee", bank: "#bfccd8", texture: strewn(200, 0.05, grit) },
  water: { colour: "#33708c", bank: "#3d4a43", texture: strewn(70, 0.06, ripple) },
  slime: { colour: "#6c9e2c", bank: "#2f4018", texture: strewn(160, 0.25, grit) },
  lava: { colour: "#e2581c", bank: "#2b1a15", texture: strewn(90, 0.35, ripple) },
} satisfies Record<string, Ground>;

export type GroundName = keyof typeof GROUNDS;

/** The pattern that `url(#<name>)` fills with. */
export function groundPattern(name: GroundName): string {
  const { colour, texture } = GROUNDS[name];
  const size = { width: TILE, height: TILE, patternUnits: "userSpaceOnUse" };
  return tag("pattern", { id: name, ...size }, texture(colour, scatterFor(name)));
}
