import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { packOf, RULESETS } from "../../support/rulesets.ts";
import { CORES, countWrites, joinTable, openTable, reload, settle } from "../../support/table.ts";

const BAR = "[data-field='bar']";

/** The first ready-made character of a ruleset. */
function sampleOf(page: Page, id: string): Promise<string> {
  return page.evaluate((type) => game.actors.find((actor) => actor.type === type).uuid, `${id}Character`);
}

describe.each(CORES)("writes to the server on V%i", (core) => {
  let gm: Page;
  let player: Page;
  // What differs between the generations is in shared code.
  const rulesets = core === 14 ? RULESETS : RULESETS.slice(0, 1);

  // The player's tab stays open, so that a write which every client repeats is counted.
  const writesOf = (action: () => Promise<unknown>) => countWrites(gm, () => action().then(() => settle(gm, player)));

  beforeAll(async () => {
    gm = await openTable({ core });
    player = await joinTable(gm, "player1");
  });

  test.each(rulesets)("a new %s character with all its skills is one", async (id) => {
    let actor = "";
    const create = async () => (actor = await play.createActor(gm, { name: "New", type: `${id}Character` }));
    expect(await writesOf(create)).toBe(1);
    const listed = await gm.evaluate((pack) => game.packs.get(pack).index.size, `skillwright.${packOf(id, "skills")}`);
    // Holding a discipline makes it primary, so a new character holds none.
    expect(await play.read(gm, actor, "items.size")).toBe(id === "disciplines" ? 0 : listed);
  });

  test.each(rulesets)("in %s a roll is one, a field is one, and a status is one more", async (id) => {
    const actor = await sampleOf(gm, id);
    await play.giveTo(gm, player, actor);
    const skill = await gm.evaluate((uuid) => [...fromUuidSync(uuid).system.heldSkills.keys()][0], actor);
    expect(await writesOf(() => play.rollCheck(player, actor, skill))).toBe(1);
    const spendsAmmunition = await gm.evaluate(
      (uuid) => fromUuidSync(uuid).items.find(({ type }) => type.endsWith("Weapon")).system.ammunition.counted,
      actor,
    );
    expect(await writesOf(() => play.attack(player, actor))).toBe(spendsAmmunition ? 3 : 1);

    const sheet = await play.openSheet(player, actor);
    const whole = await play.read(player, actor, "system.bar.max");
    const statuses = () => play.read(gm, actor, "statuses");
    expect(await writesOf(() => play.enter(sheet.locator(BAR), whole - 1))).toBe(1);
    expect(await statuses()).toEqual([]);
    expect(await writesOf(() => play.enter(sheet.locator(BAR), 0))).toBe(2);
    expect(await statuses()).not.toEqual([]);
    expect(await writesOf(() => play.enter(sheet.locator(BAR), whole))).toBe(2);
    expect(await statuses()).toEqual([]);
    await play.closeWindows(player);
  });

  test("loading a world that needs no migration is none", async () => {
    for (const id of rulesets) {
      const [token] = await play.placeTokens(gm, await sampleOf(gm, id), 1, { actorLink: false });
      await gm.evaluate(async (uuid) => {
        const { actor } = fromUuidSync(uuid);
        await actor.modifyTokenAttribute(actor.system.barPath, 0);
      }, token);
    }
    await settle(gm, player);
    expect(await countWrites(player, () => reload(gm))).toBe(0);
    expect(await countWrites(gm, () => reload(player))).toBe(0);
  });
});
