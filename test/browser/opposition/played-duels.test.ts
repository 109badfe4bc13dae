import { beforeAll, expect, test } from "vitest";
import { packOf, RULESETS } from "../../support/rulesets.ts";
import { openTable } from "../../support/table.ts";

let gm;
beforeAll(async () => {
  gm = await openTable({ empty: true, hidden: true });
});

test.each(RULESETS)("in %s a duel lasts as long as duels that are really played", async (id) => {
  const pair = await gm.evaluate(
    async (pack) => {
      const all = await game.packs.get(`skillwright.${pack}`).getDocuments();
      const isWeapon = ({ type }) => type.endsWith("Weapon");
      const armed = all.filter(({ type, items }) => type.endsWith("Npc") && items.some(isWeapon));
      const data = game.actors.fromCompendium(
        armed.find(({ name }) => /Thug|Hoodlum|^Guard|Door/.test(name)) ?? armed[0],
      );
      const { system, ...weapon } = data.items.find(isWeapon);
      const only = { ...weapon, system: { ...system, equipped: true, ammunition: { counted: false } } };
      const items = [...data.items.filter((item) => !isWeapon(item) && !item.type.endsWith("Armour")), only];
      const made = await Actor.createDocuments(["A", "B"].map((name) => ({ ...data, name, items })));
      return made.map(({ uuid }) => uuid);
    },
    packOf(id, "actors"),
  );
  const { lengths, rounds } = await gm.evaluate((sides) => game.system.api.forecast({ sides }), pair);
  const played = await gm.evaluate(async (uuids) => {
    const { api } = game.system;
    const pair = uuids.map((uuid) => fromUuidSync(uuid));
    const down = ["dead", "outOfAction", ...pair[0].system.ruleset.disablingStatuses];
    const counts = [];
    for (let made = 0; made < 60;) {
      const cards = [];
      while (!pair.some(({ system }) => system.woundStatuses.some((status) => down.includes(status)))) {
        const [attacker, victim] = cards.length % 2 ? pair : pair.toReversed();
        const weapon = attacker.items.find(({ type }) => type.endsWith("Weapon"));
        cards.push(await weapon.roll({ dialog: false, targets: [victim.uuid] }));
        if (cards.at(-1).system.outcome.targets[0].damage) await api.applyDamage(cards.at(-1));
      }
      for (const card of cards) await api.undo(card);
      await ChatMessage.deleteDocuments(cards.map(({ id }) => id));
      counts.push(Math.ceil(cards.length / 2));
      made += cards.length;
    }
    return counts;
  }, pair);
  const spread = Math.sqrt(lengths.reduce((total, share, index) => total + share * (index + 1 - rounds) ** 2, 0));
  const mean = played.reduce((a, b) => a + b) / played.length;
  expect(Math.abs(mean - rounds)).toBeLessThan((3 * spread) / Math.sqrt(played.length));
});
