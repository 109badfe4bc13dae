import { createHash } from "node:crypto";

export type Point = [x: number, y: number];
type Attributes = Record<string, string | number | undefined>;

const short = (value: number) => Math.round(value * 100) / 100;

export function tag(name: string, attributes: Attributes, ...children: (string | string[])[]): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const written = given.map(([key, value]) => ` ${key}="${typeof value === "number" ? short(value) : value}"`);
  return `<${name}${written.join("")}>${children.flat().join("")}</${name}>`;
}

export function rect(x: number, y: number, width: number, height: number, fill: string, more: Attributes = {}): string {
  return tag("rect", { x, y, width, height, fill, ...more });
}

export function circle(cx: number, cy: number, r: number, fill: string, more: Attributes = {}): string {
  return tag("circle", { cx, cy, r, fill, ...more });
}

export function line(d: string, stroke: string, width: number, more: Attributes = {}): string {
  return tag("path", { d, fill: "none", stroke, "stroke-width": width, ...more });
}

export const outlined = (stroke: string, width = 3): Attributes => ({ stroke, "stroke-width": width });

const written = (point: Point) => point.map(short).join(",");

export const through = (points: Point[]): string => `M${points.map(written).join(" ")}`;

/** A closed curve that bends towards each point. */
export function curveAround(points: Point[]): string {
  const halfway = ([x, y]: Point, index: number): string => {
    const [nextX, nextY] = points[(index + 1) % points.length] ?? [x, y];
    return written([(x + nextX) / 2, (y + nextY) / 2]);
  };
  const start = halfway(points.at(-1) ?? [0, 0], points.length - 1);
  return `M${start}${points.map((point, index) => `Q${written(point)} ${halfway(point, index)}`).join("")}Z`;
}

/** A `#rrggbb` colour moved towards white, or for an amount below 0 towards black. */
export function shade(colour: string, amount: number): string {
  const channels = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
  const moved = channels.map((value) => Math.round(amount < 0 ? value * (1 + amount) : value + (255 - value) * amount));
  return `#${Buffer.from(moved).toString("hex")}`;
}

/** A number between two others. */
export type Scatter = (least: number, most: number) => number;

/** The same seed scatters alike in every build, so a map's picture changes only with its source. */
export function scatterFor(seed: string): Scatter {
  let count = 0;
  return (least, most) => {
    const share = createHash("sha256").update(`${seed} ${count++}`).digest().readUInt32BE() / 2 ** 32;
    return least + share * (most - least);
  };
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
