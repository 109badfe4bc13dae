import fs from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { beforeAll, describe, expect, it } from "vitest";
import { completeManifest, readManifest } from "../../tools/build/manifest.ts";
import { loadModels } from "../../tools/build/models.ts";
import { writeMaps } from "../../tools/maps/pictures.ts";
import { readPlan } from "../../tools/maps/plan.ts";
import { THEMES } from "../../tools/maps/themes.ts";
import { wallRuns } from "../../tools/maps/walls.ts";
import { Icons } from "../../tools/packs/icons.ts";
import { readPacks } from "../../tools/packs/index.ts";
import { contentsOf, folderWith } from "./folders.ts";

const SYSTEM = path.join(import.meta.dirname, "fixture/system");
const [TABLES, ADVENTURE] = ["tables", "adventure"].map((kind) => `packs/tinyGame/${kind}.yml`);
const THREATS = "packs/threats.yml";
const SOURCES = {
  ...contentsOf(path.join(import.meta.dirname, "fixture/project")),
  ...contentsOf(path.join(import.meta.dirname, "fixture/adventure")),
};
const manifest = readManifest(SYSTEM);
let models;

beforeAll(async () => {
  models = await loadModels(SYSTEM);
  // The fixture's models have no threat, so this one keeps whatever it is given.
  models.Actor.tinyNpc.clean = (system) => system;
});

function read(changes = {}) {
  const packs = readPacks(folderWith({ ...SOURCES, ...changes }), { manifest, models, icons: new Icons() });
  const [actors, tables, adventure] = packs.slice(-3);
  return {
    packs,
    maps: adventure.maps,
    thug: actors.documents[1],
    table: tables.documents[0],
    adventure: adventure.documents[0],
  };
}

it("gives each result of a table as many faces as its weight", () => {
  expect(read().table).toMatchObject({
    formula: "1d5",
    results: [
      { type: "text", description: "<p><em>Lint</em></p>", range: [1, 1] },
      { type: "text", weight: 3, range: [2, 4] },
      {
        type: "document",
        name: "Dagger",
        documentUuid: "Compendium.skillwright.tiny-game-weapons.Item.tinyWeaponDagger",
        range: [5, 5],
      },
    ],
  });
});

describe("an adventure", () => {
  it("is tied to the system and hidden from players", () => {
    expect(completeManifest(manifest, models, read().packs).packs.slice(-2)).toMatchObject([
      { name: "tiny-game-tables", type: "RollTable", ownership: { PLAYER: "OBSERVER" } },
      { name: "tiny-game-adventure", type: "Adventure", system: "skillwright", ownership: { PLAYER: "NONE" } },
    ]);
  });

  it("turns short links into Foundry's", () => {
    const { journal, actors, scenes } = read().adventure;
    expect(journal[0].flags).toEqual({ skillwright: { ruleset: "tinyGame" } });
    expect(journal[0].pages[0].text.content).toBe(
      `<p>@UUID[Actor.${actors[0]._id}]{The boss} has @UUID[JournalEntry.${journal[1]._id}]{Note} and ` +
        `@UUID[Compendium.skillwright.tiny-game-tables.RollTable.tinyTablePockets]{Pockets} in [[/map ${scenes[0]._id}]]{Hut}. [[/check climb 15]]</p>`,
    );
  });

  it("copies actors with their overrides and threats", () => {
    const { thug, adventure } = read({ [THREATS]: "tinyActorThug000: 2.5\ngoneLongAgo00000: 1" });
    expect(thug.system.threat).toBe(2.5);
    expect(adventure.actors).toMatchObject([
      {
        name: "Boss",
        system: { notes: "<p>Mean.</p>", threat: 2.5 },
        items: [{ name: "Dagger" }],
        ownership: { default: 2 },
      },
    ]);
    expect(() => read({ [THREATS]: "tinyActorThug000: high" })).toThrow(
      /threats.yml: tinyActorThug000 must be a number/,
    );
  });

  it("places unlinked tokens, and paints its map once", async () => {
    const { adventure, maps } = read();
    const [{ width, height, grid, tokens }] = adventure.scenes;
    const boss = { actorId: adventure.actors[0]._id, actorLink: false, y: 100 };
    expect([width, height, grid.distance, grid.units]).toEqual([500, 300, 5, "ft"]);
    expect(tokens).toMatchObject([
      { ...boss, name: "Boss 1", x: 100, hidden: false },
      { ...boss, name: "Boss 2", x: 300, hidden: true },
    ]);

    const dist = folderWith();
    const picture = path.join(dist, "skillwright/maps/tinyGame-hut.webp");
    await writeMaps(maps, dist);
    expect(await sharp(fs.readFileSync(picture)).metadata()).toMatchObject({ format: "webp", width, height });
    fs.writeFileSync(picture, "kept");
    await writeMaps(maps, dist);
    expect(fs.readFileSync(picture, "utf8")).toBe("kept");
    await writeMaps(new Map(), dist);
    expect(fs.readdirSync(path.dirname(picture))).toEqual([]);
  });
});

it.each([
  [
    "a room with a door",
    ".....\n.#+#.\n.#.#.\n.###.\n.....",
    [
      "solid 150,150,200,150",
      "door 200,150,300,150",
      "solid 300,150,350,150",
      "solid 150,150,150,350",
      "solid 350,150,350,350",
      "solid 150,350,350,350",
    ],
  ],
  [
    "a block",
    ".....\n.###.\n.###.\n.###.\n.....",
    ["solid 150,150,350,150", "solid 150,150,150,350", "solid 350,150,350,350", "solid 150,350,350,350"],
  ],
  ["a slant", ".....\n.#...\n..#..\n...#.\n.....", ["solid 125,125,375,375"]],
  [
    "a window from edge to edge",
    ".....\n#==##\n.....",
    ["solid 0,150,100,150", "window 100,150,300,150", "solid 300,150,500,150"],
  ],
  [
    "cover",
    "....\n.xx.\n....",
    ["cover 100,100,300,100", "cover 100,200,300,200", "cover 100,100,100,200", "cover 300,100,300,200"],
  ],
])("joins the walls of %s", (_name, map, walls) => {
  const runs = wallRuns(readPlan(map, {}, THEMES.city)).map(({ kind, c }) => `${kind} ${c}`);
  expect(runs.sort()).toEqual(walls.sort());
});

it.each([
  [TABLES, "weight: 3", "weight: 0", /Pockets: result 2: weight must be/],
  [
    TABLES,
    "weapons/dagger",
    "weapons/dager",
    /result 3: the link to item:weapons\/dager leads nowhere \(nearest: item:weapons\/dagger\)/,
  ],
  [TABLES, "_Lint_", '"[Him](actor:boss)"', /Pockets: the link to actor:boss leads nowhere/],
  [ADVENTURE, "(handout:note)", "(handout:nope)", /the link to handout:nope leads nowhere/],
  [ADVENTURE, "(handout:note)", "(note)", /the link to note leads nowhere/],
  [ADVENTURE, "from: Thug", "from: Thugg", /actors.boss: actors.yml has no entry/],
  [ADVENTURE, "players: observer", "players: all", /actors.boss: players must be one of none, limited/],
  [ADVENTURE, "theme: city", "theme: moon", /scenes.hut: theme must be one of starship/],
  [ADVENTURE, "5 ft", "5", /scenes.hut: cell must be a length/],
  [ADVENTURE, "{ token: boss }", "{ token: bos }", /scenes.hut: the token "bos" is none of the actors \(boss\)/],
  [ADVENTURE, "{ token: boss }", "{ cover: sofa }", /scenes.hut: legend "b": cover must be one of/],
  [ADVENTURE, "#b.h#", "#b?h#", /scenes.hut: map row 2, column 3: "\?" is not in the legend/],
])("names the cause in %s, with %j as %j", (file, before, after, cause) => {
  expect(SOURCES[file]).toContain(before);
  expect(() => read({ [file]: SOURCES[file].replace(before, after) })).toThrow(
    new RegExp(`${file}: .*${cause.source}`),
  );
});

it("refuses a door that stands in no wall", () => {
  expect(() => readPlan("...\n.+#\n...", {}, THEMES.city)).toThrow(
    "map row 2, column 2: a door or window needs a wall",
  );
});
