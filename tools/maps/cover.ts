import { circle, curveAround, line, outlined, type Point, rect, type Scatter, shade, tag, times } from "./svg.ts";
import type { Theme } from "./themes.ts";

/** Drawn about the origin, lying along the x axis. `w` and `h` are half its length and half its depth. */
interface Piece {
  w: number;
  h: number;
  colour: string;
  theme: Theme;
  scatter: Scatter;
}

export interface Cover {
  /** By default, the colour of the theme's furniture. */
  colour?: string;
  /** Neighbouring cells of one letter make one piece. */
  joins?: boolean;
  draw(piece: Piece): string[];
}

function slab(w: number, h: number, colour: string, rx = 6): string {
  const top = rect(5 - w, 5 - h, 2 * w - 10, 2 * h - 10, "none", { rx, ...outlined(shade(colour, 0.16), 2) });
  return rect(-w, -h, 2 * w, 2 * h, colour, { rx, ...outlined(shade(colour, -0.6)) }) + top;
}

function blob(radius: number, corners: number, scatter: Scatter): Point[] {
  return times(corners, (index) => {
    const [angle, reach] = [(2 * Math.PI * index) / corners, radius * scatter(0.8, 1.15)];
    return [reach * Math.cos(angle), reach * Math.sin(angle)];
  });
}

function foliage(radius: number, { colour, scatter }: Piece): string[] {
  const layer = (share: number, light: number, count: number) =>
    blob(radius * share, count, scatter).map(([x, y]) => {
      const lift = light * radius * 0.4;
      return circle(x - lift, y - lift, radius * scatter(0.26, 0.36), shade(colour, light + scatter(-0.04, 0.04)));
    });
  return [
    circle(0, 0, radius * 0.75, shade(colour, -0.35)),
    ...layer(0.7, -0.3, 11),
    ...layer(0.48, -0.08, 9),
    ...layer(0.2, 0.08, 5),
  ];
}

/** One for each cell of a piece's length. */
const along = (w: number, make: (x: number) => string) => {
  const count = Math.ceil(w / 50);
  return times(count, (index) => make((index - (count - 1) / 2) * 100));
};

const COVER_LIST = {
  crate: {
    colour: "#a37a45",
    draw: ({ colour, scatter }) => {
      const planks = line("M-14,-28v56m14,0v-56m14,0v56", shade(colour, -0.3), 1.5);
      const brace =
        line("M-28,-28h56v56h-56zl56,56", shade(colour, -0.45), 11) +
        line("M-28,-28h56v56h-56zl56,56", shade(colour, 0.1), 8);
      return [
        tag("g", { transform: `rotate(${Math.round(scatter(-12, 12))})` }, slab(35, 35, colour, 2), planks, brace),
      ];
    },
  },
  container: {
    colour: "#b0622f",
    joins: true,
    draw: ({ w, h, colour }) => [
      slab(w, h, colour, 4),
      ...times(Math.floor((2 * w - 20) / 14), (rib) =>
        rect(14 - w + rib * 14, 11 - h, 6, 2 * h - 22, shade(colour, -0.22)),
      ),
      ...[-w, w - 14].flatMap((x) => [-h, h - 14].map((y) => rect(x, y, 14, 14, shade(colour, -0.55), { rx: 3 }))),
    ],
  },
  barrel: {
    draw: ({ colour }) => [
      circle(0, 0, 33, shade(colour, -0.3), outlined(shade(colour, -0.65))),
      circle(0, 0, 26, colour, outlined(shade(colour, 0.25), 2)),
      line("M-9,-24v48m18,0v-48", shade(colour, -0.3), 1.5),
      circle(0, -12, 4, shade(colour, -0.55)),
    ],
  },
  table: { joins: true, draw: ({ w, h, colour }) => [slab(w, h - 4, colour, 10)] },
  desk: {
    joins: true,
    draw: ({ w, h, colour, scatter }) => [
      slab(w, h - 6, colour, 4),
      ...along(
        w,
        (x) => rect(x - 28, -22, 40, 9, "#20242b", { rx: 2 }) + rect(x - 24, -3, 32, 13, "#3a4049", { rx: 2 }),
      ),
      ...along(w, (x) =>
        rect(-8, -11, 16, 22, "#f3f1e8", {
          transform: `translate(${x + 23} 8) rotate(${Math.round(scatter(-20, 20))})`,
        }),
      ),
    ],
  },
  console: {
    colour: "#37414f",
    joins: true,
    draw: ({ w, h, colour, theme }) => [
      slab(w, h - 4, colour, 12),
      ...along(w, (x) => rect(x - 28, -22, 56, 26, "#12303c", { rx: 4, ...outlined(theme.light, 2) })),
      ...along(w, (x) => line(`M${x - 22},-8h9l5,-8l7,15l6,-10l4,3h13`, theme.light, 2)),
      ...along(w, (x) =>
        ["#f0b13c", "#6fdc7c", "#e8584c", "#cfd8e0"]
          .map((lamp, index) => circle(x - 21 + index * 14, 18, 4, lamp))
          .join(""),
      ),
    ],
  },
  bed: {
    colour: "#4f7292",
    joins: true,
    draw: ({ w, h, colour, theme }) => [
      slab(w, h - 4, shade(theme.furniture, -0.2)),
      rect(7 - w, 11 - h, 2 * w - 14, 2 * h - 22, "#d8d6cc", { rx: 5 }),
      rect(11 - w, 18 - h, 22, 2 * h - 36, "#f7f5ee", { rx: 8, ...outlined("#b5b3a8", 1.5) }),
      rect(40 - w, 9 - h, 2 * w - 46, 2 * h - 18, colour, { rx: 4 }),
      rect(40 - w, 9 - h, 10, 2 * h - 18, shade(colour, 0.3)),
    ],
  },
  car: {
    colour: "#b23a3a",
    joins: true,
    draw: ({ w, h, colour }) => [
      slab(w, h, colour, 24),
      rect(-0.68 * w, 8 - h, 1.14 * w, 2 * h - 16, "#1a2733", { rx: 18 }),
      rect(-0.48 * w, 13 - h, 0.68 * w, 2 * h - 26, shade(colour, 0.14), { rx: 9 }),
      ...[10 - h, h - 26].map(
        (y) => rect(w - 12, y, 7, 16, "#fff3c4", { rx: 3 }) + rect(4 - w, y, 5, 16, "#ff5545", { rx: 2 }),
      ),
    ],
  },
  rock: {
    colour: "#8b8982",
    draw: ({ colour, scatter }) => {
      const d = curveAround(blob(43, 8, scatter));
      const face = (scale: number, light: number) =>
        tag("path", {
          d,
          fill: shade(colour, light),
          transform: `translate(${-20 * (1 - scale)} ${-24 * (1 - scale)}) scale(${scale})`,
        });
      return [
        tag("path", { d, fill: shade(colour, -0.25), ...outlined(shade(colour, -0.6)) }),
        face(0.82, 0),
        face(0.45, 0.13),
      ];
    },
  },
  bush: { colour: "#4f8a3c", draw: (piece) => foliage(42, piece) },
  tree: { colour: "#3c7538", draw: (piece) => foliage(78, piece) },
} satisfies Record<string, Cover>;

export type CoverName = keyof typeof COVER_LIST;

export const COVERS: Record<CoverName, Cover> = COVER_LIST;
