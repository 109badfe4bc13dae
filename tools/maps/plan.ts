import { asChoice, asData, asText, type Data, keysOf, onlyFields } from "../data.ts";
import { at, InputError, mapAll } from "../errors.ts";
import { glyphNamed } from "../packs/icons.ts";
import { type CoverName, COVERS } from "./cover.ts";
import { type GroundName, GROUNDS } from "./grounds.ts";
import { type Point, times } from "./svg.ts";
import type { Theme } from "./themes.ts";

/** A cell's side, in pixels. */
export const CELL = 100;
const MOST_CELLS = 40;

const WALL_KINDS = ["solid", "door", "lockedDoor", "secretDoor", "window"] as const;
export type WallKind = (typeof WALL_KINDS)[number];

export const SIDES: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
export const CORNERS: Point[] = [
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];

/** What a letter of the map stands for. */
interface Meaning {
  outside?: boolean;
  ground?: GroundName;
  wall?: WallKind;
  cover?: CoverName;
  /** The shapes of an icon. */
  prop?: string;
  colour?: string;
  light?: string;
  token?: string;
  hidden?: boolean;
}

export interface Cell extends Meaning {
  x: number;
  y: number;
  letter: string;
}

export interface Plan {
  width: number;
  height: number;
  /** In reading order. */
  cells: Cell[];
  /** Past the edge, the map goes on as it is at the edge. */
  beside(cell: { x: number; y: number }, step: Point): Cell;
}

function usualLegend(theme: Theme): Record<string, Meaning> {
  return {
    " ": { outside: true },
    _: { outside: true },
    ".": { ground: theme.floor },
    ",": { ground: theme.otherFloor },
    "~": { ground: "water" },
    "#": { wall: "solid" },
    "+": { wall: "door" },
    "=": { wall: "window" },
    x: { cover: theme.cover },
    "*": { light: theme.light },
  };
}

function asColour(value: unknown, name: string): string {
  if (typeof value === "string" && /^#[0-9a-f]{6}$/i.test(value)) return value;
  throw new InputError(`${name} must be a colour in quotes, like "#ffaa00", not ${JSON.stringify(value)}`);
}

function readMeaning(letter: string, source: unknown): Meaning {
  if (letter.length !== 1) throw new InputError("a key of the legend is one letter or sign");
  const data = asData(source, "it");
  onlyFields(data, ["ground", "wall", "cover", "prop", "colour", "light", "token", "hidden"]);
  const given = <Value>(name: string, read: (value: unknown, name: string) => Value) =>
    name in data ? read(data[name], name) : undefined;
  const { hidden } = data;
  if (hidden !== undefined && typeof hidden !== "boolean") throw new InputError("hidden must be true or false");
  if (hidden && !data.token) throw new InputError("only a token can be hidden");
  if (data.wall && Object.keys(data).length > 1) throw new InputError("a wall's cell can hold nothing else");
  if (data.token && data.cover) throw new InputError("a token could not move out of cover's cell: put it beside it");
  return {
    ground: given("ground", (value, name) => asChoice(value, name, keysOf(GROUNDS))),
    wall: given("wall", (value, name) => asChoice(value, name, WALL_KINDS)),
    cover: given("cover", (value, name) => asChoice(value, name, keysOf(COVERS))),
    prop: given("prop", (value, name) => glyphNamed(asText(value, name))),
    colour: given("colour", asColour),
    light: given("light", asColour),
    token: given("token", asText),
    hidden,
  };
}

/** The way that a door or window lies, which is from the wall on one side of it to that on the other. */
export function spanOf(plan: Plan, cell: Cell): Point | undefined {
  const axes: Point[] = [
    [1, 0],
    [0, 1],
  ];
  return axes.find(([dx, dy]) => plan.beside(cell, [dx, dy]).wall && plan.beside(cell, [-dx, -dy]).wall);
}

/** A thing that names no ground stands on the commonest around it. That spreads inwards through a group of things. */
function fillGrounds(plan: Plan, theme: Theme): void {
  const bare = plan.cells.filter(({ ground, wall, outside }) => !ground && !wall && !outside);
  const found = bare.map((cell) => {
    const around = SIDES.flatMap((side) => plan.beside(cell, side).ground ?? []);
    const count = (ground: GroundName) => around.filter((other) => other === ground).length;
    return around.toSorted((a, b) => count(b) - count(a))[0];
  });
  const isStuck = found.every((ground) => !ground);
  for (const [index, cell] of bare.entries()) cell.ground = isStuck ? theme.floor : found[index];
  if (!isStuck) fillGrounds(plan, theme);
}

export function readPlan(map: string, legendSource: Data, theme: Theme): Plan {
  const own = mapAll(Object.entries(legendSource), ([letter, source]) =>
    at(`legend "${letter}"`, () => [letter, readMeaning(letter, source)] as const),
  );
  const legend = new Map([...Object.entries(usualLegend(theme)), ...own]);
  const rows = map.trimEnd().split("\n");
  const columns = Math.max(...rows.map((row) => row.length));
  if (Math.max(columns, rows.length) > MOST_CELLS) throw new InputError(`a map has at most ${MOST_CELLS} cells a side`);
  const margin = theme.enclosed ? 1 : 0;
  const [width, height] = [columns + 2 * margin, rows.length + 2 * margin];
  const place = ({ x, y }: Cell) => `map row ${y + 1 - margin}, column ${x + 1 - margin}`;
  const cells = times(width * height, (index): Cell => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const letter = rows[y - margin]?.[x - margin] ?? " ";
    return { x, y, letter, ...legend.get(letter) };
  });
  const within = (value: number, size: number) => Math.min(size - 1, Math.max(0, value));
  const beside: Plan["beside"] = ({ x, y }, [dx, dy]) =>
    cells[within(y + dy, height) * width + within(x + dx, width)] as Cell;
  const plan = { width, height, cells, beside };
  mapAll(cells, (cell) => {
    if (!legend.has(cell.letter)) throw new InputError(`${place(cell)}: "${cell.letter}" is not in the legend`);
    if (!cell.wall || cell.wall === "solid" || spanOf(plan, cell)) return;
    throw new InputError(`${place(cell)}: a door or window needs a wall on each side of it`);
  });
  fillGrounds(plan, theme);
  return plan;
}
