import { afterEach, beforeAll, describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { CORES, countWrites, joinTable, openTable, settle, started } from "../../support/table.ts";

const add = (key, value = 2, mode = 2) => ({ key, mode, value: String(value) });

describe.each(CORES)("effects as users write them, on V%i", (core) => {
  let page;
  beforeAll(async () => {
    page = await openTable({ core, empty: true });
  });
  afterEach(async () => {
    await play.closeWindows(page);
    await page.evaluate(() => Promise.all(game.combats.map((combat) => combat.delete())).then(() => {}));
  });

  const embed = (parent, kind, data) =>
    page.evaluate(
      async ([uuid, kind, data]) => (await fromUuidSync(uuid).createEmbeddedDocuments(kind, data))[0].uuid,
      [parent, kind, data],
    );
  async function rowsOf(uuid) {
    const sheet = await play.openSheet(page, uuid);
    await play.openTab(sheet, "effects");
    return sheet.locator("[data-effect-uuid]");
  }

  test.each(RULESETS)("%s: a change that cannot work says so, and changes nothing", async (id) => {
    const actor = await play.createActor(page, { name: "Hero", type: `${id}Character` });
    const numbers = () =>
      page.evaluate((uuid) => {
        const { system } = fromUuidSync(uuid);
        return JSON.stringify([system.bonuses, system.bar, system.vitals()]);
      }, actor);
    const before = await numbers();
    const foreign = id === "simpleTwenty" ? "faces" : "saves";
    const keys = ["system", "system.bonuses", "system.bonuses.skills", "system.bonuses.attack.melee", "system.hp"];
    const more = ["system.hp.value", "system.ledger", "system.vitals", "system.ruleset", "system.abilities", "items"];
    const changes = [
      ...[...keys, ...more, "token", "system.bonuses.skills.climb.total"].flatMap((key) => [
        add(key),
        add(key, "x", 5),
      ]),
      ...["lots", "", "1d4", "Infinity"].map((value) => add("system.bonuses.initiative", value)),
      add("system.bonuses.atack"),
      add("bonuses.initiative"),
    ];
    await embed(actor, "ActiveEffect", [{ name: "Muddle", changes }]);
    const effects = [{ name: "Charm", changes: [add(`system.bonuses.${foreign}`)] }];
    await embed(actor, "Item", [{ name: "Charm", type: "gear", system: { equipped: true }, effects }]);

    expect(await numbers()).toBe(before);
    const rows = await rowsOf(actor);
    expect(await rows.locator(".sw-warnings li").count()).toBe(changes.length + 1);
    await play.says(
      rows.first(),
      "system.bonuses.atack is not a bonus or a skill here, so it does nothing. Use system.bonuses.attack.",
    );
    await play.says(
      rows.first(),
      "bonuses.initiative does nothing unless a module reads it. Use system.bonuses.initiative.",
    );
    await play.says(rows.first(), "“lots” is not a number");
    await play.says(rows.last(), `system.bonuses.${foreign} is not a bonus`);
  });

  test.each(RULESETS)("%s: defense and hp.max work as meant, and dice on damage are pointed out", async (id) => {
    const actor = await play.createActor(page, { name: "Hero", type: `${id}Character` });
    const max = await play.read(page, actor, "system.bar.max");
    const changes = [add("system.bonuses.defense"), add("system.hp.max", 5), add("system.bonuses.damage", "1d4")];
    await embed(actor, "ActiveEffect", [{ name: "Ward", changes }]);
    const row = await rowsOf(actor);
    await play.holds(page, actor, "system.bonuses.defence", 2);
    if (id === "disciplines") return expect(await row.locator(".sw-warnings li").count()).toBe(2);
    await play.holds(page, actor, "system.hp.value", max + 5);
    await play.holds(page, actor, "system.hp.max", max + 5);
    await play.says(row.locator(".sw-warnings"), /^“1d4” does nothing.*add the dice to the weapon’s damage\.$/);
  });

  test.each(RULESETS)("%s: a weapon's bonus reaches that weapon alone", async (id) => {
    const actor = await play.createActor(page, { name: "Hero", type: `${id}Character` });
    const harm = id === "disciplines" ? "cap" : "damage";
    const effects = [{ name: "Keen", changes: [add("system.bonuses.attack", 3), add(`system.bonuses.${harm}`, 4)] }];
    const weapon = { type: `${id}Weapon`, system: { equipped: true } };
    await embed(actor, "Item", [
      { ...weapon, name: "Axe", effects },
      { ...weapon, name: "Club" },
    ]);
    const [axe, club] = await page.evaluate((uuid) => {
      const keen = (parts = []) => parts.filter(({ name }) => name === "Keen").map(({ value }) => value);
      return ["Axe", "Club"].map((name) => {
        const { parts, check, attack } = fromUuidSync(uuid).items.getName(name).system.plan({});
        const worth = (check.modifier ?? 0) + (check.bonusDice ?? 0) + (check.skill ?? 0);
        return { worth, named: [...keen(parts), ...keen(attack.damage?.parts ?? attack.limit)] };
      });
    }, actor);
    expect([axe.named, club.named, axe.worth - club.worth]).toEqual([[3, 4], [], 3]);
    await play.says(await rowsOf(actor), "+3 with this weapon");
  });

  describe("a bonus of some rounds", () => {
    let hero, tokens;
    beforeAll(async () => {
      hero = await play.createActor(page, { name: "Hero", type: "skillTwentyCharacter" });
      const thug = await play.createActor(page, { name: "Thug", type: "skillTwentyNpc" });
      const [first, last] = await play.placeTokens(page, thug, 2);
      tokens = [first, ...(await play.placeTokens(page, hero)), last];
    });
    afterEach(() =>
      page.evaluate((uuid) => Promise.all(fromUuidSync(uuid).effects.map((one) => one.delete())).then(() => {}), hero),
    );

    const give = (rounds, actor = hero) =>
      embed(actor, "ActiveEffect", [{ name: "Bless", changes: [add("system.bonuses.attack")], duration: { rounds } }]);
    async function run(method, tab = page) {
      await tab.evaluate(async (name) => void (await game.combat[name]()), method);
      await settle(tab);
    }
    /** The hero is second of three. */
    async function begin() {
      await play.startEncounter(page, tokens);
      await page.evaluate(async (uuids) => {
        const updates = uuids.map((uuid, index) => ({ _id: fromUuidSync(uuid).combatant.id, initiative: 20 - index }));
        await game.combat.updateEmbeddedDocuments("Combatant", updates);
      }, tokens);
      await run("startCombat");
    }
    /** The bonus on each of the hero's next turns, from the one under way. */
    const onTurns = (turns, tab = page) =>
      tab.evaluate(
        async ([uuid, turns]) => {
          const seen = [];
          for (;;) {
            if (game.combat.combatant.actor.uuid === uuid) seen.push(fromUuidSync(uuid).system.bonuses.attack);
            if (seen.length === turns) return seen;
            await game.combat.nextTurn();
            await preview.settle();
          }
        },
        [hero, turns],
      );

    test("given before the fight", async () => {
      await give(2);
      await begin();
      expect(await onTurns(3)).toEqual([2, 2, 0]);
      await run("previousRound");
      await run("previousTurn");
      await play.holds(page, hero, "system.bonuses.attack", 2);
    });

    test.each([0, 1, 2])("given on turn %i of a round", async (turn) => {
      await begin();
      for (let passed = 0; passed < turn; passed++) await run("nextTurn");
      await give(1);
      expect(await onTurns(2)).toEqual([2, 0]);
    });

    test("carried from one combat to the next", async () => {
      await give(4);
      await begin();
      await onTurns(2);
      const row = await rowsOf(hero);
      await play.says(row, "3 rounds left, counting this turn");
      await run("nextTurn");
      await run("delete");
      await play.says(row, /2 rounds left$/);
      await begin();
      await play.says(row, /2 rounds left$/);
      expect(await onTurns(3)).toEqual([2, 2, 0]);
      await run("delete");
      await play.says(row, "Run out");
    });

    test("held by one who joins late and rolls above the marker", async () => {
      await begin();
      await page.evaluate(async (uuid) => void (await fromUuidSync(uuid).combatant.delete()), tokens[1]);
      await run("nextRound");
      await give(1);
      await play.loadDice(page, [20, 20]);
      await play.rollCheck(page, hero, "initiative", { modifier: 5 });
      await play.holds(page, tokens[1], "combatant.initiative", 25);
      await settle(page);
      expect(await onTurns(2)).toEqual([2, 0]);
    });

    test("a tick of the clock writes nothing and reads no token", async () => {
      const [mook] = await page.evaluate((uuids) => uuids.map((uuid) => fromUuidSync(uuid).actor.uuid), tokens);
      await give(1, mook);
      await page.evaluate((uuid) => {
        const token = fromUuidSync(uuid);
        const { actor } = token;
        globalThis.reads = 0;
        Object.defineProperty(token, "actor", { get: () => (globalThis.reads++, actor), configurable: true });
        Hooks.callAll("updateWorldTime", game.time.worldTime, 0);
        delete token.actor;
      }, tokens[2]);
      expect(await page.evaluate(() => globalThis.reads)).toBe(0);
      expect(await countWrites(page, () => page.evaluate(() => game.time.advance(6).then(() => {})))).toBe(1);
      await play.holds(page, mook, "system.bonuses.attack", 0);
    });

    test("with no GM online, and after a reload", async () => {
      const player = await joinTable(page, "player1");
      await play.giveTo(page, player, hero);
      await begin();
      await give(2);
      const address = page.url();
      await page.goto("about:blank");
      await player.waitForFunction(() => !game.users.activeGM);
      expect(await onTurns(3, player)).toEqual([2, 2, 0]);
      await page.goto(address);
      await started(page);
      await play.holds(page, hero, "system.bonuses.attack", 0);
    });
  });
});
