import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { CORES, joinTable, openTable, reload, settle, started } from "../../support/table.ts";

/** The release after this one, in which three fields have been renamed. */
function nextRelease() {
  const step = (old, path) => (system) => {
    if (!(old in system)) return;
    if (system[old] === "spoilt") throw new Error("It is spoilt.");
    foundry.utils.setProperty(system, path, system[old]);
    Reflect.deleteProperty(system, old);
  };
  Hooks.once("init", () =>
    game.system.api.migrations.push(
      { version: 2, Actor: step("wounds", "hurt"), Item: step("amount", "quantity") },
      { version: 3, Actor: step("hurt", "hp.damage"), ChatMessage: step("game", "ruleset"), Item: step("id", "key") },
    ),
  );
}

/** Whatever the tab loads from now on has the migrations, and this further script. */
async function upgrade(page: Page, script = "") {
  await page.unrouteAll();
  await page.route("**/skillwright.mjs", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}\n;(${nextRelease})();${script}` });
  });
}

const id = (name) => name.padEnd(16, "0");
const item = (name, amount) => ({ _id: id(name), name, type: "gear", system: { amount } });
const actor = (name, wounds, items = []) => ({
  _id: id(name),
  name,
  type: "skillTwentyNpc",
  system: { wounds },
  items,
});
const token = (name, base, delta) => ({ _id: id(name), name, actorId: id(base), actorLink: false, delta });
const setting = (key, value) => ({
  _id: id(key.slice(0, 16)),
  key: `skillwright.${key}`,
  value: JSON.stringify(value),
});
const pack = (name, locked, type, documents) => {
  const metadata = { id: `world.${name}`, name, label: name, type, packageType: "world", packageName: "world" };
  return [metadata.id, { metadata, locked, documents, folders: [] }];
};

const OLD_WORLD = {
  documents: {
    Actor: [actor("Rotten", "spoilt"), actor("Ogre", 10, [item("Club", 2), item("Sack", 4)])],
    Item: [item("Rope", 5), { _id: id("Lamp"), name: "Lamp", type: "gear", system: { quantity: 6 } }],
    ChatMessage: [{ _id: id("Hello"), type: "welcome", system: { game: "redux" } }],
    Scene: [
      {
        _id: id("Cave"),
        name: "Cave",
        active: true,
        tokens: [
          token("Orphan", "Gone", { system: { wounds: 1 } }),
          token("Hurt", "Ogre", { system: { wounds: 3 }, items: [item("Club", 7)] }),
          token("Plain", "Ogre", {}),
        ],
      },
    ],
    Setting: [
      setting("introduced", true),
      setting("skillTwentySkillList", { skills: [{ name: "Fly", type: "skillTwentySkill", system: { id: "fly" } }] }),
    ],
  },
  packs: Object.fromEntries([
    pack("open", false, "Actor", [actor("Troll", 8, [item("Bone", 9)])]),
    pack("shut", true, "Item", [item("Gem", 11)]),
  ]),
};

async function load(page: Page, world: object) {
  const reloaded = page.waitForEvent("load");
  await page.evaluate((world) => void preview.loadWorld(world), world);
  await reloaded;
  await started(page);
}

const stored = (page: Page) => page.evaluate("preview.exportWorld()");
const notices = (page: Page) => page.evaluate("ui.notifications.history.map(({ message, pct }) => ({ message, pct }))");
const version = (page: Page) => page.evaluate("game.settings.get('skillwright', 'dataVersion')");
const hasFinished = (page: Page) => expect.poll(() => version(page), { interval: 50 }).toBe(3);
const damage = (page: Page) =>
  page.evaluate(() => {
    const tokens = ["Hurt", "Plain"].map((name) => game.scenes.getName("Cave").tokens.getName(name).actor);
    return [game.actors.getName("Ogre"), ...tokens].map(({ system }) => system.hp.damage);
  });

/** How many writes a start makes. */
async function writesOfStart(page: Page) {
  await reload(page);
  await settle(page);
  return page.evaluate("preview.writes");
}

describe.each(CORES)("on V%i", (core) => {
  test("an old world is migrated whole, tokens included, and only once", async () => {
    const gm = await openTable({ core, empty: true });
    await upgrade(gm);
    await load(gm, OLD_WORLD);
    await hasFinished(gm);

    const { documents, packs } = await stored(gm);
    const [rotten, ogre] = documents.Actor;
    const [orphan, hurt, plain] = documents.Scene[0].tokens;
    const [troll] = packs["world.open"].documents;
    expect([ogre.system, hurt.delta.system, troll.system].map(({ hp }) => hp.damage)).toEqual([10, 3, 8]);
    const items = [...ogre.items, ...hurt.delta.items, ...troll.items, ...documents.Item];
    expect(items.map(({ system }) => system.quantity)).toEqual([2, 4, 7, 9, 5, 6]);
    expect(documents.ChatMessage[0].system).toEqual({ ruleset: "redux" });
    expect(JSON.parse(documents.Setting[1].value).skills[0].system).toEqual({ key: "fly" });
    expect(JSON.stringify([ogre, hurt, troll, documents.Item])).not.toMatch(/wounds|amount|unsaved/);

    const { Actor, Item, Scene } = OLD_WORLD.documents;
    expect([rotten, documents.Item[1], orphan, plain]).toEqual([
      Actor[0],
      Item[1],
      Scene[0].tokens[0],
      Scene[0].tokens[2],
    ]);
    expect(packs["world.shut"]).toEqual(OLD_WORLD.packs["world.shut"]);
    // Three actors and tokens, five items, a message and the skill list.
    expect(await notices(gm)).toEqual([
      { message: expect.stringMatching(/^Bringing/), pct: 1 },
      { message: "Brought 10 documents up to date.", pct: 0 },
      { message: expect.stringMatching(/could not be brought up to date.*\(1\): Rotten\./), pct: 0 },
    ]);

    expect(await writesOfStart(gm)).toBe(0);
    expect(await notices(gm)).toEqual([]);
    expect(await damage(gm)).toEqual([10, 3, 10]);

    expect(hurt.delta.system).toEqual({ hp: { damage: 3 } });
    await play.change(gm, `Actor.${id("Ogre")}`, { "system.abilities.str.score": 18 });
    await play.holds(gm, `Scene.${id("Cave")}.Token.${id("Hurt")}`, "actor.system.abilities.str.score", 18);
  });
});

test("a run that is cut short resumes, and only the active GM runs it", async () => {
  const gm = await openTable({ empty: true });
  const hangAtTheRope = `Item.prototype._preUpdate = async function () {
    if (this.name === "Rope") await new Promise(() => (globalThis.hangs = true));
  };`;
  await upgrade(gm, hangAtTheRope);
  await load(gm, OLD_WORLD);
  await gm.waitForFunction("globalThis.hangs");
  const halfWay = await stored(gm);
  expect(halfWay.documents.Actor[1].system.hp.damage).toBe(10);
  expect(halfWay.documents.Item[0].system).toEqual({ amount: 5 });

  const second = await joinTable(gm, "gm2");
  await upgrade(second);
  await reload(second);
  expect(await damage(second)).toEqual([10, 3, 10]);
  await expect(second.evaluate("game.system.api.migrateWorld()")).rejects.toThrow("Only the active GM");
  expect(await stored(gm)).toEqual(halfWay);
  // An edit of what has yet to be saved must outlast the migration.
  await play.change(second, `Item.${id("Rope")}`, { "system.quantity": 1 });
  await second.close();

  await upgrade(gm);
  await reload(gm);
  await hasFinished(gm);
  // The ogre, its two items and the rope were saved before.
  expect((await notices(gm))[1].message).toBe("Brought 6 documents up to date.");
  await play.holds(gm, `Item.${id("Rope")}`, "system.quantity", 1);

  const gem = () =>
    gm.evaluate(async (uuid) => (await fromUuid(uuid)).system.quantity, `Compendium.world.shut.Item.${id("Gem")}`);
  expect(await gem()).toBe(11);
  await gm.evaluate("game.packs.get('world.shut').configure({ locked: false }).then(game.system.api.migrateWorld)");
  expect((await stored(gm)).packs["world.shut"].documents[0].system.quantity).toBe(11);
});

test("a current world is not written to, and a newer one is warned about and left alone", async () => {
  const gm = await openTable({ empty: true });
  await expect.poll(() => version(gm)).toBe(1);
  expect(await writesOfStart(gm)).toBe(0);
  expect(await notices(gm)).toEqual([]);

  await upgrade(gm);
  const newer = structuredClone(OLD_WORLD);
  newer.documents.Setting.push(setting("dataVersion", 4));
  await load(gm, newer);
  await expect(gm.evaluate("game.system.api.migrateWorld()")).rejects.toThrow("newer Skillwright");
  await play.says(play.notice(gm).locator(".permanent"), "newer Skillwright");
  expect(await stored(gm)).toMatchObject(newer);
  expect(await gm.evaluate("preview.writes")).toBe(0);
});
