import { asChoice, asData, asText, type Data, keysOf, onlyFields } from "../data.ts";
import { InputError } from "../errors.ts";
import { drawMap } from "../maps/drawing.ts";
import { mapPaths } from "../maps/pictures.ts";
import { CELL, type Plan, readPlan } from "../maps/plan.ts";
import { THEMES } from "../maps/themes.ts";
import { wallRuns } from "../maps/walls.ts";
import { SYSTEM_ID } from "../paths.ts";
import { derivedId, type PackDocument, type RulesetContext, stats } from "./pack.ts";

interface Setting {
  _id: string;
  mapName: string;
  /** The adventure's actors, by their keys. */
  actors: Map<string, PackDocument>;
}

const SOLID = { move: 20, sight: 20, light: 20, sound: 20, door: 0, ds: 0 };

/** In Foundry's numbers, 20 blocks and 0 does not. */
const WALL_DATA = {
  solid: SOLID,
  door: { ...SOLID, door: 1 },
  lockedDoor: { ...SOLID, door: 1, ds: 2 },
  secretDoor: { ...SOLID, door: 2 },
  window: { ...SOLID, sight: 0, light: 0 },
  cover: { ...SOLID, sight: 0, light: 0, sound: 0 },
};

function readGrid(cell: unknown): Data {
  const [, distance, units] = /^(\d+(?:\.\d+)?) ?(m|ft)$/.exec(String(cell)) ?? [];
  if (!Number(distance))
    throw new InputError(`cell must be a length like "2 m" or "5 ft", not ${JSON.stringify(cell)}`);
  return { type: 1, size: CELL, distance: Number(distance), units, alpha: 0.15 };
}

/** Several tokens of one actor are numbered in reading order. */
function buildTokens(plan: Plan, { _id: sceneId, actors }: Setting): Data[] {
  const placed = plan.cells.flatMap(({ x, y, token, hidden = false }) => (token ? [{ x, y, key: token, hidden }] : []));
  return placed.map((place) => {
    const { x, y, key, hidden } = place;
    const actor = actors.get(key);
    if (!actor) throw new InputError(`the token "${key}" is none of the actors (${[...actors.keys()].join(", ")})`);
    const alike = placed.filter((other) => other.key === key);
    const number = String(alike.indexOf(place) + 1);
    const prototype = asData(actor.prototypeToken, "prototypeToken");
    const _id = derivedId(sceneId, "token", key, number);
    const name = alike.length > 1 ? `${String(prototype.name)} ${number}` : prototype.name;
    const delta = { _id, system: {}, items: [], effects: [] };
    return { ...prototype, _id, name, actorId: actor._id, delta, x: x * CELL, y: y * CELL, hidden };
  });
}

/** A scene in the shape of V13, and the SVG of its picture. */
export function buildScene(source: Data, setting: Setting, context: RulesetContext) {
  onlyFields(source, ["name", "theme", "cell", "legend", "map"]);
  const theme = THEMES[asChoice(source.theme, "theme", keysOf(THEMES))];
  const plan = readPlan(asText(source.map, "map"), asData(source.legend ?? {}, "legend"), theme);
  const { picture, thumb } = mapPaths(setting.mapName);
  const document: PackDocument = {
    _id: setting._id,
    name: asText(source.name, "name"),
    active: false,
    width: plan.width * CELL,
    height: plan.height * CELL,
    padding: 0,
    grid: readGrid(source.cell),
    background: { src: picture },
    backgroundColor: theme.backdrop,
    thumb,
    // Without light, a character would see nothing.
    environment: { globalLight: { enabled: true } },
    walls: wallRuns(plan).map(({ kind, c }) => ({
      _id: derivedId(setting._id, kind, c.join()),
      c,
      ...WALL_DATA[kind],
    })),
    tokens: buildTokens(plan, setting),
    ownership: { default: 0 },
    // V14 may drop `background` on import. The system then puts it back from here.
    flags: { [SYSTEM_ID]: { background: { src: picture, color: theme.backdrop } } },
    _stats: stats(context),
  };
  return { document, drawing: drawMap(plan, theme) };
}
