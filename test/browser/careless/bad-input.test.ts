import { beforeAll, describe, expect, test } from "vitest";
import { RULESETS } from "../../support/rulesets.ts";
import { openTable } from "../../support/table.ts";
import { cast } from "../look/tour.ts";
import { lendHand } from "./hand.ts";
import { expectNoFaults } from "./watch.ts";

let gm;
const heroes = {};
beforeAll(async () => {
  gm = await lendHand(await openTable({ empty: true }));
  for (const id of RULESETS) heroes[id] = (await cast(gm, id, "Character")).actor;
  // So every roll here is made with no scene, token or target.
  await gm.evaluate(async () => void (await canvas.scene.delete()));
});

/** Runs in the page. Types each text into one input of every number field, and gives those that were not refused. */
async function mistype({ uuid, texts }) {
  const actor = fromUuidSync(uuid);
  const owners = [actor, ...new Map(actor.items.map((item) => [item.type, item])).values()];
  const [unrefused, { writes }] = [[], preview];
  let tried = 0;
  for (const owner of owners) {
    const inputs = [...(await hand.open(owner, true)).querySelectorAll("[data-kind=number]:not(:disabled)")];
    for (const input of new Map(inputs.map((each) => [each.dataset.field, each])).values()) {
      const { label, optional, fractions } = input.dataset;
      for (const text of texts) {
        if ((text === "" && optional !== undefined) || (text === "1.5" && fractions !== undefined)) continue;
        const saved = input.value;
        input.value = text;
        input.dispatchEvent(new Event("change", { bubbles: true }));
        await Promise.resolve();
        const isRefused = ui.notifications.history.at(-1)?.message.trim().startsWith(label) && input.value === saved;
        if (!isRefused) unrefused.push(`${label}: ${text}`);
        tried++;
      }
    }
  }
  await hand.closeAll();
  return { unrefused, tried, writes: preview.writes - writes };
}

/** Rolls as a hotbar macro does. Gives "rolled", or what the user was told. */
function outcomes(rolls: object[]) {
  return gm.evaluate(async (rolls) => {
    const results = [];
    for (const roll of rolls) {
      let message;
      const told = await hand.told(async () => (message = await game.system.api.rollMacro({ dialog: false, ...roll })));
      results.push(message ? "rolled" : told.join());
    }
    return results;
  }, rolls);
}

const weaponOf = (uuid) =>
  gm.evaluate((uuid) => fromUuidSync(uuid).items.find(({ type }) => type.endsWith("Weapon")).uuid, uuid);

describe.each(RULESETS)("%s", (id) => {
  test("a blank, fractional or absurd number on a sheet is refused by name, and nothing is saved", async () => {
    const result = await gm.evaluate(mistype, { uuid: heroes[id], texts: ["", "1.5", "99999999999", "1e3"] });
    expect(result).toMatchObject({ unrefused: [], writes: 0 });
    expect(result.tried).toBeGreaterThan(20);
  });

  test("a roll needs no scene, token or target, and says what is wrong with a number or a key", async () => {
    const [uuid, weapon] = [heroes[id], await weaponOf(heroes[id])];
    const keys = ["basketWeaving", "constructor", "__proto__", "toString:x"];
    const results = await outcomes([
      { uuid: weapon, modifier: null, target: null },
      { uuid: weapon, modifier: 1.5 },
      { uuid: weapon, modifier: NaN },
      { uuid: weapon, target: 1e9 },
      { uuid: weapon, targets: ["Scene.gone.Token.gone"] },
      ...keys.map((key) => ({ uuid, key })),
    ]);
    expect(results).toEqual([
      "rolled",
      ...Array(2).fill(expect.stringMatching(/must be a whole number/)),
      expect.stringMatching(/must be from .+ not 1000000000/),
      expect.stringMatching(/targets has been deleted/),
      ...keys.map((key) => expect.stringContaining(`no skill or check with the key “${key}”`)),
    ]);
    await expectNoFaults(gm, id);
  });

  test("a malformed damage formula is refused when typed, and named when it was stored some other way", async () => {
    const weapon = await weaponOf(heroes[id]);
    const told = await gm.evaluate(async (uuid) => {
      const item = fromUuidSync(uuid);
      const { damage } = item.system;
      const input = (await hand.open(item, true)).querySelector("[data-field='system.damage'][data-kind=text]");
      if (!input) return null;
      const typed = await hand.told(() => hand.type(input, "2d6 * str"));
      await hand.closeAll();
      const isKept = item.system.damage === damage;
      await item.update({ "system.damage": "1d6r1" });
      const rolled = await hand.told(() => game.system.api.rollMacro({ uuid, dialog: false }));
      await item.update({ "system.damage": damage });
      return [isKept, ...typed, ...rolled];
    }, weapon);
    // Disciplines rolls no dice for damage.
    const expected = [
      true,
      ...["2d6 * str", "1d6r1"].map((text) => expect.stringContaining(`“${text}” is not a damage`)),
    ];
    expect(told).toEqual(id === "disciplines" ? null : expected);
  });

  test.each(["max", "min"])(
    "with skills missing and every number at its %s, it draws, and rolls or says why not",
    async (end) => {
      const uuid = await gm.evaluate(
        async ([uuid, end]) => {
          const { NumberField, SchemaField } = foundry.data.fields;
          const extreme = (field, value) =>
            field instanceof SchemaField
              ? Object.fromEntries(
                  Object.entries(field.fields).map(([name, each]) => [name, extreme(each, value[name])]),
                )
              : field instanceof NumberField
                ? field[end]
                : value;
          const dataOf = (owner) => ({
            ...owner.toObject(),
            system: extreme(owner.system.schema, owner.toObject().system),
          });
          const hero = fromUuidSync(uuid);
          const kept = new Map(hero.items.map((item) => [item.type, item])).values();
          const actor = await Actor.create({ ...dataOf(hero), items: [...kept].map(dataOf) });
          await hand.open(actor);
          return actor.uuid;
        },
        [heroes[id], end],
      );
      const results = await outcomes([
        { uuid: await weaponOf(uuid), targets: [uuid] },
        { uuid, key: "initiative" },
      ]);
      expect(results).not.toContain("");
      await expectNoFaults(gm, id);
      await gm.evaluate(() => hand.closeAll().then(() => {}));
    },
  );
});
