import { beforeAll, describe, expect, test } from "vitest";
import { rateOpponents } from "../../releases/threats.ts";
import { packOf, RULESETS } from "../../support/rulesets.ts";
import { openTable } from "../../support/table.ts";

let gm;
beforeAll(async () => {
  gm = await openTable({ empty: true, hidden: true });
  await gm.evaluate(() => {
    globalThis.entriesOf = async (pack) => (await game.packs.get(`skillwright.${pack}`)?.getDocuments()) ?? [];
  });
});

describe.each(RULESETS)("%s", (id) => {
  const packs = Object.fromEntries(
    ["actors", "gear", "weapons", "armour", "spells", "tables", "adventure"].map((kind) => [kind, packOf(id, kind)]),
  );

  test("ships heroes, opponents, priced gear and tables, each of them whole", async () => {
    const shipped = await gm.evaluate(async (packs) => {
      const all = Object.fromEntries(
        await Promise.all(Object.entries(packs).map(async ([kind, pack]) => [kind, await entriesOf(pack)])),
      );
      const [heroes, foes] = [true, false].map((wanted) =>
        all.actors.filter(({ system }) => system.isCharacter === wanted),
      );
      const gear = all.gear.filter(({ type, system }) => type === "gear" && system.price > 0);
      const does = (item) => item.system.actions.length || item.effects.size;
      const lacking = (entries, has) => entries.filter((entry) => !has(entry)).map(({ name }) => name);
      return {
        counts: { heroes: heroes.length, foes: foes.length, gear: gear.filter(does).length, tables: all.tables.length },
        untold: lacking(heroes, ({ system }) => system.concept && system.biography),
        unrated: lacking(foes, ({ system }) => system.tactics && system.threat > 0),
        plain: lacking(foes, ({ items, effects }) => effects.size || items.some(does)),
        unranged: lacking(all.weapons, ({ system }) => system.range.near > 0),
      };
    }, packs);
    const { counts, ...faults } = shipped;
    for (const [kind, least] of Object.entries({ heroes: 4, foes: 20, gear: 30, tables: 3 }))
      expect(counts[kind], kind).toBeGreaterThanOrEqual(least);
    expect(faults).toEqual({ untold: [], unrated: [], plain: [], unranged: [] });
  });

  test("every action of its gear, spells and opponents can be used, and every bonus has a key that counts", async () => {
    const { faults, used } = await gm.evaluate(async (packs) => {
      const actors = await entriesOf(packs.actors);
      const loose = [...(await entriesOf(packs.gear)), ...(await entriesOf(packs.spells))];
      const hero = game.actors.fromCompendium(actors.find(({ system }) => system.isCharacter));
      const target = await Actor.create(hero);
      await game.system.api.actionsOf(target);
      const faults = [];
      const tried = new Set();
      const isNew = (item) => item.system.actions.length && !tried.has(item.name) && tried.add(item.name);
      const bonusKeys = Object.keys(
        foundry.utils.flattenObject({ system: { ...target.system.toObject(), bonuses: target.system.bonuses } }),
      );
      const isKnown = (key) =>
        bonusKeys.includes(key.split(":")[0]) || target.system.findSkill(key.replace("system.bonuses.skills.", ""));

      for (const item of [...loose, ...actors.flatMap(({ items }) => items.contents)]) {
        const changes = item.effects.contents.flatMap(
          (effect) => effect.toObject().system?.changes ?? effect.toObject().changes,
        );
        const keys = [...changes.map(({ key }) => key), ...item.system.actions.map(({ effect }) => effect.key)];
        faults.push(...keys.filter((key) => key && !isKnown(key)).map((key) => `${item.name}: ${key}`));
      }
      const bearer = { ...hero, items: [...hero.items, ...loose.filter(isNew).map((item) => item.toObject())] };
      const holders = actors
        .filter(({ items }) => items.filter(isNew).length)
        .map((actor) => game.actors.fromCompendium(actor));
      for (const actor of await Actor.createDocuments([bearer, ...holders])) {
        for (const item of actor.items.filter(({ name, system }) => system.actions.length && tried.delete(name))) {
          for (const [action, { affects, effect }] of item.system.actions.entries()) {
            const fault = (text) => faults.push(`${item.name}: ${text}`);
            if (effect.condition && !CONFIG.statusEffects.some(({ id }) => id === effect.condition))
              fault(effect.condition);
            await item
              .use({ action, dialog: false, targets: affects === "self" ? [] : [target] })
              .catch(({ message }) => fault(message));
          }
        }
      }
      const used = game.messages.filter(({ system }) => system.isSound).length;
      await ChatMessage.deleteDocuments([], { deleteAll: true });
      await Actor.deleteDocuments([], { deleteAll: true });
      return { faults, used };
    }, packs);
    expect(faults).toEqual([]);
    expect(used).toBeGreaterThan(25);
  });

  test("its threats are the forecast's, and its adventure's fight is one that the ready heroes usually win", async () => {
    const [[foe, threat]] = Object.entries(await rateOpponents(gm, id, 1));
    const { stored, wins } = await gm.evaluate(
      async ([packs, foe]) => {
        const actors = await entriesOf(packs.actors);
        const [adventure] = await entriesOf(packs.adventure);
        const { scenes, actors: cast } = adventure.toObject();
        const tokens = scenes.flatMap(({ tokens }) => tokens).filter(({ disposition }) => disposition === -1);
        const foes = await Actor.createDocuments(
          tokens.map(({ actorId }) => ({ ...cast.find(({ _id }) => _id === actorId), folder: null })),
        );
        const heroes = actors.filter(({ system }) => system.isCharacter).sort((a, b) => a.name.localeCompare(b.name));
        const { wins } = await game.system.api.forecast({ sides: [heroes.slice(0, 4), foes], fights: 2000 });
        return { wins: wins[0], stored: actors.find(({ id }) => id === foe).system.threat };
      },
      [packs, foe],
    );
    expect(wins).toBeGreaterThan(0.72);
    expect(wins).toBeLessThan(0.94);
    expect(stored, "run `npm run record -- threats`").toBe(threat);
  });
});
