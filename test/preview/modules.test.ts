import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { describe, expect, onTestFinished, test } from "vitest";
import { pseudoText } from "../../preview/client/core/pseudo-language.ts";
import { type Preview, startPreview } from "../../preview/server/index.ts";
import { previewClient } from "../support/preview-client.ts";
import { CORES, started } from "../support/table.ts";
import { releaseTab, takeTab } from "../support/tabs.ts";
import { scratch, system } from "./data/fixture.ts";

const source = path.join(import.meta.dirname, "modules-fixture");
const manifest = JSON.parse(readFileSync(path.join(source, "module.json"), "utf8"));
const client = await previewClient();

/** A copy of the fixture module without its pack. A text replaces the whole manifest. */
function variant(changes: object | string) {
  const folder = mkdtempSync(path.join(scratch, "module-"));
  cpSync(source, folder, { recursive: true, filter: (file) => path.basename(file) !== "packs" });
  const text = typeof changes === "string" ? changes : JSON.stringify({ ...manifest, packs: [], ...changes });
  writeFileSync(path.join(folder, "module.json"), text);
  return folder;
}

const aviary = variant(manifest);
await compilePack(path.join(source, "packs/birds"), path.join(aviary, "packs/birds"));

async function serve(...modules: string[]) {
  const server = await startPreview({ system, modules, client, port: 0, routePrefix: "table" });
  onTestFinished(() => server.close());
  return server;
}

async function open(server: Preview, query = "") {
  const page = await takeTab("", { width: 1440, height: 900 });
  onTestFinished(() => releaseTab(page, false));
  await page.goto(`${server.url}?empty&${query}`);
  await started(page);
  return page;
}

describe.each(CORES)("on V%i", (core) => {
  test("a module brings its script, style, words, types and pack", async () => {
    const page = await open(await serve(aviary), `core=${core}`);
    const found = await page.evaluate(async () => {
      const song = '<p onclick="sing()">Tweet</p>';
      const bird = await Actor.create({ name: "Robin", type: "aviary.bird", system: { song } });
      await bird.setFlag("aviary", "ringed", true);
      game.socket.emit("module.aviary", {});
      const wren = await fromUuid("Compendium.aviary.birds.Actor.aviaryWren000001");
      const { active, api } = game.modules.get("aviary");
      const { Actor: actors, Item: items } = CONFIG;
      const keys = [actors.typeLabels["aviary.bird"], items.typeLabels["aviary.feather"], "MENAGERIE.Greeting"];
      return {
        module: { active, ...api },
        style: getComputedStyle(document.body).getPropertyValue("--aviary"),
        words: keys.map((key) => game.i18n.localize(key)),
        types: [Actor.TYPES, game.documentTypes.Item],
        bird: [bird.system.song, bird.getFlag("aviary", "ringed")],
        pack: [wren.system.wings, wren.compendium.metadata.packageType],
        failures: preview.failures,
      };
    });
    expect(found).toEqual({
      module: { active: true, followsSystem: true },
      style: "loaded",
      words: ["Bird", "Feather", "Tweet"],
      types: [
        ["base", "beast", "aviary.bird"],
        ["base", "tool", "aviary.feather"],
      ],
      bird: ["<p>Tweet</p>", true],
      pack: [2, "module"],
      failures: [],
    });
  });

  test("without the module its documents are hidden, and they return with it", async () => {
    const [withModule, without] = [await serve(aviary), await serve()];
    const carry = async (world: unknown, server: Preview) => {
      const page = await open(server, `core=${core}&world=carried`);
      await Promise.all([page.waitForEvent("load"), page.evaluate((saved) => void preview.loadWorld(saved), world)]);
      await started(page);
      return page;
    };
    const survey = async () => {
      const [cat, { actor: stray }] = [game.actors.getName("Cat"), game.scenes.active.tokens.getName("Cat")];
      await cat.update({ "system.might": cat.system.might + 1 });
      await stray.update({ "system.bonus": stray.system.bonus + 1 });
      const counts = [game.actors, cat.items, stray.items].map((all) => [all.size, all.invalidDocumentIds.size]);
      return { counts, hasPack: game.packs.has("aviary.birds"), failures: preview.failures };
    };

    const first = await open(withModule, `core=${core}`);
    await first.evaluate(async () => {
      const cat = await Actor.create({
        name: "Cat",
        type: "beast",
        items: [{ name: "Quill", type: "aviary.feather" }],
      });
      await preview.placeToken(cat);
      await preview.placeToken(await Actor.create({ name: "Robin", type: "aviary.bird", system: { wings: 3 } }));
      await game.packs.get("aviary.birds").configure({ locked: false });
    });
    const second = await carry(await first.evaluate("preview.exportWorld()"), without);
    expect(await second.evaluate(survey)).toEqual({
      counts: [
        [1, 1],
        [0, 1],
        [0, 1],
      ],
      hasPack: false,
      failures: [],
    });
    const third = await carry(await second.evaluate("preview.exportWorld()"), withModule);
    expect(await third.evaluate(survey)).toEqual({
      counts: [
        [2, 0],
        [1, 0],
        [1, 0],
      ],
      hasPack: true,
      failures: [],
    });
    expect(await third.evaluate('game.actors.getName("Robin").system.wings')).toBe(3);
  });
});

test("the server keeps a module's GM-only field from a player", async () => {
  const server = await serve(aviary);
  const gm = await open(server);
  await gm.evaluate(
    async () => void (await Actor.create({ name: "Robin", type: "aviary.bird", ownership: { default: 3 } })),
  );
  const player = await open(server, "user=player1");
  const update = player.evaluate('game.actors.getName("Robin").update({ "system.nest": "Oak" })');
  await expect(update).rejects.toThrow("only a GM may write system.nest");
});

test("a library runs before the system, and its words are in the pseudo-language too", async () => {
  const page = await open(await serve(variant({ library: true })), "lang=en-XA");
  expect(await page.evaluate('game.modules.get("aviary").api.followsSystem')).toBe(false);
  expect(await page.evaluate('game.i18n.localize("TYPES.Actor.aviary.bird")')).toBe(pseudoText("Bird"));
});

test("a module does not start on a generation beyond its limits", async () => {
  const server = await serve(variant({ compatibility: { maximum: "13" } }));
  await open(server, "core=13");
  await expect(open(server, "core=14")).rejects.toThrow('The module "aviary" needs Foundry 13 or earlier');
});

test.each([
  ["{", "is not valid JSON"],
  ["null", '"id" must be'],
  [{ id: "Big Birds" }, '"id" must be'],
  [{ id: "menagerie" }, "has an id that is taken"],
  [{ esmodules: "aviary.mjs" }, '"esmodules" must be a list of paths'],
  [{ esmodules: ["lost.mjs"] }, "names lost.mjs, which is not a file"],
  [{ styles: ["../menagerie/menagerie.css"] }, "not a file in the module's folder"],
  [{ scripts: ["aviary.mjs"] }, "runs only esmodules"],
  [{ documentTypes: { Actor: { "aviary.bird": {} } } }, "no dot in a name"],
  [{ packs: manifest.packs }, "not a LevelDB folder inside the module"],
  [{ relationships: { systems: [{ id: "zoo" }] } }, 'is not for the system "menagerie"'],
  [{ relationships: { systems: [{ id: "menagerie", compatibility: { minimum: "1.1" } }] } }, "1.1 or later, not 1.0.0"],
  [{ relationships: { requires: [{ id: "seeds" }] } }, 'needs "seeds", which is not loaded'],
])("refuses a module.json with %j", async (changes, message) => {
  await expect(serve(variant(changes))).rejects.toThrow(message);
});

test("refuses a folder that is no module, and a module that is given twice", async () => {
  await expect(serve(system)).rejects.toThrow("it has no module.json");
  await expect(serve(aviary, aviary)).rejects.toThrow("is given twice");
});
