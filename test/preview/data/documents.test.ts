import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import {
  CORES,
  countWrites,
  dragAndDrop,
  dropData,
  expectFailure,
  openTable,
  queueFaces,
  reload,
} from "../../support/table.ts";
import { system } from "./fixture.ts";

describe.each(CORES)("V%i", (core) => {
  let page: Page;
  beforeAll(async () => {
    page = await openTable({ system, core, record: true });
    await page.addInitScript("globalThis.beast = (data) => Actor.create({ name: 'Beast', type: 'beast', ...data })");
    await reload(page);
  });

  test("start-up runs in Foundry's order, and loading a world writes nothing", async () => {
    expect(await page.evaluate("stages")).toEqual([
      { stage: "init", greeting: "MENAGERIE.Greeting", user: undefined, actors: false, ready: false },
      { stage: "i18nInit", greeting: "Hello, {name}", user: undefined, actors: false, ready: false },
      { stage: "setup", greeting: "Hello, {name}", user: "Gamemaster", actors: true, ready: false },
      { stage: "ready", greeting: "Hello, {name}", user: "Gamemaster", actors: true, ready: true },
    ]);
    expect(await page.evaluate("[game.release.generation, preview.writes]")).toEqual([core, 0]);
    expect(await page.evaluate("game.actors.map((actor) => actor._stats.compendiumSource)")).toEqual([
      "Compendium.menagerie.beasts.Actor.menagerieWolf001",
    ]);
    const label = "CONFIG.Actor.dataModels.beast.schema.getField('health.value').label";
    expect(await page.evaluate(label)).toBe("Health");
  });

  test("the record holds the names that the system used, and not those that a test or the host did", async () => {
    const names = await page.evaluate("game.clipboard, preview.apiNames()");
    expect(names).toEqual(
      expect.arrayContaining(["foundry.data.fields.HTMLField", "ClientSettings#register", "hook init"]),
    );
    expect(names).toContain("override TypeDataModel#prepareBaseData");
    expect(names).not.toContain("override ApplicationV2#_renderHTML");
    expect(names).not.toContain("game.clipboard");
    expect(names).not.toContain("ClientSettings#get");
  });

  test("an unsaved document has no uuid, and a loop that updates each effect meets it once", async () => {
    const found = await page.evaluate(`(async () => {
      const actor = await beast({ effects: [{ name: "A" }, { name: "B" }] });
      const met = [];
      for (const effect of actor.effects) if (met.push(effect.name) < 5) await effect.update({ disabled: !effect.disabled });
      await actor.delete();
      return [new Actor({ name: "Draft", type: "beast" }).uuid, met];
    })()`);
    expect(found).toEqual([null, ["A", "B"]]);
  });

  test("data is prepared in order, and a write during it fails", async () => {
    const order = await page.evaluate("trace.length = 0, game.actors.getName('Wolf').reset(), trace");
    expect(order).toEqual(["system base", "actor base", "item derived", "system derived", "actor derived"]);
    await page.evaluate(() => {
      const wolf = game.actors.getName("Wolf").clone({}, { keepId: true });
      wolf.prepareDerivedData = () => void wolf.update({ name: "Dog" }).catch(() => undefined);
      wolf.reset();
    });
    await expectFailure(/write-in-preparation/);
  });

  test("a batch is one write, a veto or no change is none, and an open sheet follows", async () => {
    await page.evaluate(
      "beast({ name: 'Mule' }).then((mule) => (globalThis.mule = mule).sheet.render({ force: true })).then(() => {})",
    );
    const writes = (script) => countWrites(page, () => page.evaluate(`${script}.then(() => {})`));
    expect(
      await writes("mule.createEmbeddedDocuments('Item', ['A', 'B'].map((name) => ({ name, type: 'tool' })))"),
    ).toBe(1);
    expect(await writes("mule.update({ 'system.might': 1 })")).toBe(0);
    expect(await writes("Hooks.once('preUpdateActor', () => false), mule.update({ 'system.might': 5 })")).toBe(0);
    expect(await writes("mule.update({ 'system.might': 6 })")).toBe(1);
    await expect.poll(() => page.locator(".menagerie output").textContent()).toBe("6");
    expect(await page.locator(".menagerie").evaluate((sheet) => getComputedStyle(sheet).color)).toBe("rgb(1, 2, 3)");
    await page.evaluate("mule.delete().then(() => {})");
    await page.locator(".menagerie").waitFor({ state: "detached" });
  });

  test("only the HTML fields that the manifest lists are cleaned", async () => {
    const html = '<p class="a" onclick="x()">Hi</p><script>x()</script><svg></svg>';
    const stored = await page.evaluate(
      async (notes) => (await beast({ system: { notes, undeclaredHtml: notes } })).toObject(),
      html,
    );
    expect(stored.system).toMatchObject({ notes: '<p class="a">Hi</p>', undeclaredHtml: html });
  });

  test("effects apply by priority, from items too, and never reach the source", async () => {
    const result = await page.evaluate(async () => {
      const effect = (mode, value, key = "system.bonus") => ({ name: "Effect", changes: [{ key, mode, value }] });
      const actor = await beast({
        system: { bonus: 2 },
        effects: [effect(2, "3"), effect(5, "99", "system.power"), { ...effect(2, "50"), disabled: true }],
        items: [{ name: "Charm", type: "tool", effects: [effect(1, "4")] }],
      });
      const [first] = actor.effects;
      const [{ type, ...change }] = first.system.changes ?? first.changes;
      return {
        power: actor.system.power,
        stored: actor.toObject().system.bonus,
        kind: type ?? change.mode,
        own: actor.effects.size,
      };
    });
    expect(result).toEqual({ power: 1 + 2 * 4 + 3, stored: 2, kind: core === 14 ? "add" : 2, own: 3 });
  });

  test("a status toggles with the documented results", async () => {
    const results = await page.evaluate(async () => {
      const actor = await beast();
      const toggle = (options) => actor.toggleStatusEffect("dead", options);
      const on = [(await toggle()).name, actor.statuses.has("dead"), await toggle({ active: true })];
      return [
        ...on,
        await toggle(),
        await toggle({ active: false }),
        await actor.toggleStatusEffect("odd").catch(String),
      ];
    });
    expect(results).toEqual(["Dead", true, true, false, undefined, expect.stringContaining("Invalid status")]);
  });

  test("unlinked tokens keep their own changes over their base actor, also after a reload", async () => {
    const uuids = await page.evaluate(async () => {
      const base = await beast({ items: ["Kept", "Lost"].map((name) => ({ name, type: "tool" })) });
      const [hurt, whole] = [await preview.placeToken(base), await preview.placeToken(base)];
      await hurt.actor.modifyTokenAttribute("health", -4, true);
      await hurt.actor.items.getName("Kept").update({ "system.weight": 5 });
      await hurt.actor.items.getName("Lost").delete();
      await hurt.actor.toggleStatusEffect("prone");
      await base.update({ "system.might": 7, "system.health.value": 9 });
      return [hurt.actor.uuid, whole.actor.uuid, base.uuid];
    });
    const read = () =>
      page.evaluate((all) => {
        const actors = all.map((uuid) => fromUuidSync(uuid));
        return actors.map((a) => [
          a.system.health.value,
          a.system.power,
          a.items.map((i) => i.system.weight),
          [...a.statuses],
        ]);
      }, uuids);
    const expected = [
      [6, 7, [5], ["prone"]],
      [9, 7, [1, 1], []],
      [9, 7, [1, 1], []],
    ];
    expect(await read()).toEqual(expected);
    await reload(page);
    expect(await read()).toEqual(expected);
  });

  test("a combat sorts by initiative, runs turn events, and ends timed effects only in V14", async () => {
    await queueFaces(page, 20, 4, 15);
    const result = await page.evaluate(async () => {
      const tokens = [];
      for (const name of ["Slow", "Quick"]) tokens.push(await preview.placeToken(await beast({ name })));
      await TokenDocument.createCombatants(tokens);
      const { combat } = game;
      const turns = [];
      combat._onStartTurn = async ({ name }) => void turns.push(name);
      await (await combat.rollAll()).startCombat();
      const [effect] = await tokens[0].actor.createEmbeddedDocuments("ActiveEffect", [
        { name: "Brief", duration: { rounds: 1 } },
      ]);
      await (await combat.nextTurn()).nextTurn();
      await preview.settle();
      const order = combat.turns.map(({ name, initiative }) => `${name} ${initiative}`);
      await tokens[0].delete();
      await preview.settle();
      return { order, turns, round: combat.round, active: effect.active, left: combat.combatants.size };
    });
    expect(result).toEqual({
      order: ["Quick 16", "Slow 5"],
      turns: ["Quick", "Slow", "Quick"],
      round: 2,
      active: core === 13,
      left: 1,
    });
    await expect.poll(() => page.locator(".chat-message").count()).toBe(2);
  });

  test("a pack gives its index first, is locked, and a world pack takes writes", async () => {
    const result = await page.evaluate(async () => {
      const uuid = "Compendium.menagerie.tools.Item.menagerieRope001";
      const before = fromUuidSync(uuid).system;
      const rope = await fromUuid(uuid);
      const refusal = await rope.update({ name: "String" }).catch(String);
      const own = await foundry.documents.collections.CompendiumCollection.createCompendium({
        label: "Own",
        type: "Item",
      });
      await (await own.importDocument(rope)).update({ name: "Cord" });
      return { before, weight: rope.system.weight, refusal, index: own.index.map(({ name }) => name) };
    });
    expect(result).toEqual({
      before: undefined,
      weight: 4,
      refusal: expect.stringContaining("locked"),
      index: ["Cord"],
    });
    await expectFailure(/is locked/);
  });

  test("the create dialog offers the declared types, and its actor takes drops from a pack", async () => {
    await page.evaluate("void Actor.createDialog()");
    expect(await page.locator("dialog select option").allTextContents()).toEqual(["Beast"]);
    await page.locator("dialog input[name=name]").fill("<b>Ox</b>");
    await page.keyboard.press("Enter");
    const sheet = page.locator(".menagerie");
    await dropData(sheet, { type: "Item", uuid: "Compendium.menagerie.tools.Item.menagerieRope001" });
    await page.evaluate("game.packs.get('menagerie.tools').render(true)");
    await dragAndDrop(page.locator(".compendium-directory").getByText("Rope"), sheet);
    expect(await page.evaluate("game.actors.getName('<b>Ox</b>').items.map(({ name }) => name)")).toEqual([
      "Rope",
      "Rope",
    ]);
  });

  test("a keybinding fires, and cannot be registered after init", async () => {
    await page.evaluate("trace.length = 0, document.activeElement.blur()");
    await page.keyboard.press("Shift+KeyH");
    await page.keyboard.press("KeyH");
    expect(await page.evaluate("trace")).toEqual(["howl"]);
    await expect(page.evaluate("game.keybindings.register('menagerie', 'late', {})")).rejects.toThrow(
      /after the init hook/,
    );
  });

  test("a script macro runs from the hotbar", async () => {
    const result = await page.evaluate(async () => {
      await game.user.assignHotbarMacro(
        await Macro.create({ name: "M", type: "script", command: "return scope.n * n;" }),
        3,
      );
      return game.user.getHotbarMacros()[2].macro.execute({ n: 3 });
    });
    expect(result).toBe(9);
  });

  test("a missing translation or image and a misspelt path fail loudly", async () => {
    await page.evaluate("game.i18n.localize('MENAGERIE.Absent')");
    await expectFailure(/No translation for "MENAGERIE.Absent"/);
    await page.evaluate("beast({ system: { mihgt: 2 } }).catch(() => {})");
    await expectFailure(/no field system.mihgt/);
    await page.evaluate(
      "void document.body.append(Object.assign(new Image(), { src: 'systems/menagerie/absent.png' }))",
    );
    await page.waitForFunction("preview.failures.some(({ kind }) => kind === 'image')");
    await expectFailure(/absent.png/);
  });
});
