import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import {
  CORES,
  expectFailure,
  joinTable,
  openTable,
  settle,
  started,
  withdrawPermission,
} from "../../support/table.ts";
import { system } from "./fixture.ts";

describe.each(CORES)("V%i", (core) => {
  let gm: Page, player: Page;
  beforeAll(async () => {
    gm = await openTable({ system, core });
    player = await joinTable(gm, "player1");
    await gm.evaluate(
      "Actor.create({ name: 'Pet', type: 'beast', ownership: { previewPlayer001: 3 } }).then(() => {})",
    );
    await settle(gm, player);
  });

  test("pre hooks run where a write is asked for, and the others everywhere", async () => {
    for (const page of [gm, player]) {
      await page.evaluate(() => {
        globalThis.heard = [];
        for (const hook of ["preUpdateActor", "updateActor"]) {
          Hooks.once(
            hook,
            (_actor, changes, _options, userId) => void heard.push([hook, changes.system.might, userId]),
          );
        }
      });
    }
    await player.evaluate("game.actors.getName('Pet').update({ 'system.might': '4' }).then(() => {})");
    await settle(gm);
    const after = ["updateActor", 4, "previewPlayer001"];
    expect(await player.evaluate("heard")).toEqual([["preUpdateActor", "4", "previewPlayer001"], after]);
    expect(await gm.evaluate("heard")).toEqual([after]);
  });

  test.each([
    ["another's actor", "game.actors.getName('Wolf').update({ name: 'Mine' })"],
    ["an item on it", "game.actors.getName('Wolf').items.contents[0].delete()"],
    ["a GM-only field", "game.actors.getName('Pet').update({ 'system.secret': 'x' })"],
    ["a subtype that has a GM-only field", "ChatMessage.create({ type: 'omen' })"],
    ["ownership", "game.actors.getName('Pet').update({ 'ownership.default': 3 })"],
    ["a new actor", "Actor.create({ name: 'New', type: 'beast' })"],
    ["a world setting", "game.settings.set('menagerie', 'world', 2)"],
    ["a message in another's name", "ChatMessage.create({ content: 'x', author: game.users.activeGM.id })"],
    ["their own role", "game.user.update({ role: 4 })"],
  ])("a player may not write %s", async (_what, script) => {
    const before = await gm.evaluate("preview.exportWorld()");
    await expect(player.evaluate(script)).rejects.toThrow(/lacks permission/);
    await expectFailure(/lacks permission/);
    expect(await gm.evaluate("preview.exportWorld()")).toEqual(before);
  });

  test("each mode shows a roll to the right people, and a rebuilt roll keeps its total", async () => {
    const modes = core === 14 ? ["public", "gm", "blind", "self"] : ["publicroll", "gmroll", "blindroll", "selfroll"];
    await player.evaluate(
      async ([option, names]) => {
        preview.queueFaces(6, 1, 2, 3, 4);
        for (const mode of names)
          await ChatMessage.create({ rolls: [await new Roll("1d6").evaluate()] }, { [option]: mode });
      },
      [core === 14 ? "messageMode" : "rollMode", modes],
    );
    await settle(gm);
    const seen =
      "game.messages.map((message) => message.visible && (message.isContentVisible ? message.rolls[0].total : '?'))";
    expect(await player.evaluate(seen)).toEqual([1, 2, "?", 4]);
    expect(await gm.evaluate(seen)).toEqual([1, 2, 3, "?"]);
    await expect(gm.evaluate(`ChatMessage.${core === 14 ? "applyRollMode" : "applyMode"}({})`)).rejects.toThrow();
    await expectFailure(/ChatMessage.apply/);
  });

  test("a query is answered by the GM, and a socket message reaches everyone but its sender", async () => {
    const query = "game.users.activeGM.query('menagerie.double', { number: 21 }, { timeout: 30000 })";
    expect(await player.evaluate(query)).toEqual({ doubled: 42, by: "Gamemaster" });
    for (const page of [gm, player])
      await page.evaluate("heard = [], game.socket.on('system.menagerie', (...all) => heard.push(all))");
    await player.evaluate("game.socket.emit('system.menagerie', 'howl')");
    await settle(player, gm);
    expect([await gm.evaluate("heard"), await player.evaluate("heard")]).toEqual([[["howl", "previewPlayer001"]], []]);
  });

  test("a player's query is refused without the Query Users permission", async () => {
    const query = "game.users.activeGM.query('menagerie.double', { number: 1 })";
    const restore = await withdrawPermission(gm, "QUERY_USER");
    await expect(player.evaluate(query)).rejects.toThrow(/permission to query users/);
    expect(await gm.evaluate(query)).toMatchObject({ doubled: 2 });
    await restore();
    expect(await player.evaluate(query)).toMatchObject({ doubled: 2 });
  });

  test.each(["actor", "unlinked token"])(
    "on an %s, a taken id and a document that has gone are refused",
    async (on) => {
      const outcomes = await gm.evaluate(async (on) => {
        const base = await Actor.create({ name: "Twice", type: "beast" });
        const token = await preview.placeToken(base, { actorLink: on === "actor" });
        const { actor } = token;
        const _id = "fixedEffect00001";
        const create = () => actor.createEmbeddedDocuments("ActiveEffect", [{ _id, name: "Wet" }], { keepId: true });
        const update = () => actor.updateEmbeddedDocuments("ActiveEffect", [{ _id, name: "Dry" }]);
        const remove = () => actor.deleteEmbeddedDocuments("ActiveEffect", [_id]);
        const results = [];
        // Those of one step are all sent before any is answered.
        for (const step of [[create, create], [create], [remove, remove, update], [remove, update]]) {
          results.push(await Promise.all(step.map((write) => write().then(() => "done", String))));
        }
        await token.delete();
        await base.delete();
        return results;
      }, on);
      const [taken, gone] = [expect.stringMatching(/already exists/), expect.stringMatching(/does not exist/)];
      expect(outcomes).toEqual([["done", taken], [taken], ["done", gone, gone], [gone, gone]]);
    },
  );

  test("a world's document whose id is taken is replaced", async () => {
    await gm.evaluate(async () => {
      const create = (name) => Actor.create({ _id: "fixedActor000001", name, type: "beast" }, { keepId: true });
      await Promise.all([create("Twin one"), create("Twin two")]);
    });
    await settle(gm, player);
    const twins = (list) => `${list}.map(({ name }) => name).filter((name) => name.startsWith("Twin"))`;
    expect(await player.evaluate(twins("game.actors"))).toEqual(["Twin two"]);
    const stored = `preview.exportWorld().then(({ documents }) => ${twins("documents.Actor")})`;
    expect(await gm.evaluate(stored)).toEqual(["Twin two"]);
  });

  test("each turn redraws a combatant's sheet in every tab", async () => {
    await player.evaluate("redraws = 0, game.actors.getName('Pet').apps.sheet = { render: () => redraws++ }, null");
    await gm.evaluate(async () => {
      const combat = await Combat.create({ combatants: [{ actorId: game.actors.getName("Pet").id }] });
      await combat.update({ round: 1, turn: 0 }, { turnEvents: false });
      await combat.update({ round: 2 }, { turnEvents: false });
      await combat.delete();
    });
    await settle(gm, player);
    expect(await player.evaluate("delete game.actors.getName('Pet').apps.sheet, redraws")).toBe(2);
  });

  test("a world setting is shared, and client and user settings are not", async () => {
    await player.evaluate("trace.length = 0, game.settings.set('menagerie', 'user', 7)");
    await gm.evaluate("Promise.all(['world', 'client', 'user'].map((key) => game.settings.set('menagerie', key, 5)))");
    await settle(player);
    const values = "['world', 'client', 'user'].map((key) => game.settings.get('menagerie', key))";
    expect([await gm.evaluate(values), await player.evaluate(values)]).toEqual([
      [5, 5, 5],
      [5, 1, 7],
    ]);
    expect(await player.evaluate("trace")).toEqual(["user setting 7", "world setting 5"]);
  });

  test("anyone may target a token, only an owner may select it, and deleting it ends both", async () => {
    const id = await gm.evaluate("preview.placeToken(game.actors.getName('Wolf')).then(({ id }) => id)");
    await settle(player);
    await player.evaluate((token) => [preview.target(token), preview.select(token)], id);
    await settle(player, gm);
    expect(await player.evaluate("[game.user.targets.size, canvas.tokens.controlled.length]")).toEqual([1, 0]);
    expect(await gm.evaluate("game.users.getName('Player 1').targets.ids")).toEqual([id]);
    await gm.evaluate("canvas.scene.tokens.contents[0].delete().then(() => {})");
    await settle(player);
    expect(await player.evaluate("game.user.targets.size")).toBe(0);
  });

  test("the second GM takes over, and then nobody", async () => {
    const second = await joinTable(gm, "gm2");
    const activeGM = () => player.evaluate("game.users.activeGM?.name ?? null");
    expect(await second.evaluate("[game.user.isGM, game.user.isActiveGM]")).toEqual([true, false]);
    await gm.close();
    await expect.poll(activeGM).toBe("Second Gamemaster");
    await second.close();
    await expect.poll(activeGM).toBe(null);
  });
});

test("a loaded world hides an invalid actor until it is repaired, and a reset starts afresh", async () => {
  const page = await openTable({ system, empty: true });
  const restartAfter = async (script: string) => {
    await Promise.all([page.waitForEvent("load"), page.evaluate(`void ${script}`)]);
    await started(page);
  };
  const names = () => page.evaluate("game.actors.map(({ name, system }) => `${name} ${system.might}`)");
  expect(await names()).toEqual([]);

  const Actor = [
    { _id: "oldActor00000001", name: "Old", type: "beast", system: { strength: 8 } },
    { _id: "badActor00000001", name: "Bad", type: "beast", system: { size: "huge" } },
  ];
  await restartAfter(`preview.loadWorld(${JSON.stringify({ documents: { Actor } })})`);
  expect(await names()).toEqual(["Old 8"]);
  await page.evaluate("game.actors.getInvalid('badActor00000001').update({ 'system.size': 'large' }).then(() => {})");
  expect(await names()).toEqual(["Old 8", "Bad 1"]);

  await restartAfter("preview.reset()");
  expect(await names()).toEqual(["Wolf 3"]);
});
