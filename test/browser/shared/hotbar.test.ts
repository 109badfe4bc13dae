import { afterEach, beforeAll, describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { dragAndDrop, dropData, joinTable, openTable, settle } from "../../support/table.ts";

describe("the hotbar", () => {
  let gm, player;
  beforeAll(async () => {
    gm = await openTable({ empty: true });
    player = await joinTable(gm, "player1");
  });
  afterEach(() => play.closeWindows(player));

  const slot = (number) => player.locator(`#hotbar [data-slot="${number}"]`);
  const press = (number, shiftKey = true) => slot(number).locator("button").dispatchEvent("click", { shiftKey });
  const macros = () => player.evaluate(() => game.macros.size);
  const rolled = async (number) =>
    play.read(player, `ChatMessage.${await play.posted(player, () => press(number))}`, "system.label");

  async function hero(id, items) {
    const actor = await play.createActor(gm, { name: "Hero", type: `${id}Character` });
    await gm.evaluate(
      async ([uuid, items]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("Item", items)),
      [actor, items],
    );
    await play.giveTo(gm, player, actor);
    const item = (name) => gm.evaluate(([uuid, name]) => fromUuidSync(uuid).items.getName(name).uuid, [actor, name]);
    return { actor, item };
  }

  test.each(RULESETS)("%s: all that rolls can be dragged, and a weapon and a check survive renaming", async (id) => {
    const { actor, item } = await hero(id, [{ name: "Axe", type: `${id}Weapon`, system: { equipped: true } }]);
    const sheet = await play.openSheet(player, actor);
    const stuck = await sheet
      .locator("[data-action=roll]")
      .evaluateAll((buttons) => buttons.filter((one) => !one.closest("[draggable=true]")).map((one) => one.outerHTML));
    expect(stuck).toEqual([]);

    const before = await macros();
    const weapon = (name) => sheet.locator(`.sw-row[data-label="${name}"]`).first();
    await dragAndDrop(weapon("Axe"), slot(1));
    await dragAndDrop(sheet.locator(".sw-vital[data-key=initiative]"), slot(2));
    await play.change(gm, await item("Axe"), { name: "Cleaver" });
    await play.change(gm, actor, { name: "Heroine" });
    await dragAndDrop(weapon("Cleaver"), slot(3));
    await expect.poll(macros).toBe(before + 2);
    expect([await rolled(1), await rolled(2), await rolled(3)]).toEqual(["Cleaver", "Initiative", "Cleaver"]);
  });

  test("a skill, a tile, a cell of the grid and a spell roll, with the dialog unless Shift is held", async () => {
    const climber = await play.openSheet(player, (await hero("skillTwenty", [])).actor);
    await dragAndDrop(play.row(climber, "Climb"), slot(4));
    await dragAndDrop(climber.locator(".sw-tile[data-key=str] [data-action=roll]"), slot(5));
    const { actor, item } = await hero("disciplines", [{ name: "Spark", type: "disciplinesSpell" }]);
    await dragAndDrop((await play.openSheet(player, actor)).locator(".sw-cell[data-key=wisUse]"), slot(6));
    await dropData(slot(7), { type: "Item", uuid: await item("Spark") });
    await slot(7).getByLabel("Spark: Hero").waitFor();
    const labels = [await rolled(4), await rolled(5), await rolled(6), await rolled(7)];
    expect(labels).toEqual(["Climb", "Strength", expect.stringMatching(/Wisdom/), "Spark"]);
    await press(4, false);
    await play.says(play.dialog(player), "Climb: Hero");
  });

  test("a name stays text, gear is left to Foundry, and what was deleted says so", async () => {
    const name = '"}); globalThis.ran = true; ({"`${1}';
    const { actor, item } = await hero("skillTwenty", [
      { name, type: "skillTwentyWeapon" },
      { name: "Rope", type: "gear" },
    ]);
    const [weapon, before] = [await item(name), await macros()];
    await dropData(slot(10), { type: "Item", uuid: await item("Rope") });
    await dropData(slot(10), { type: "SkillwrightCheck", uuid: actor, key: name });
    await play.says(play.notice(player), "globalThis.ran");
    await dropData(slot(8), { type: "Item", uuid: weapon });
    await dropData(slot(9), { type: "SkillwrightCheck", uuid: actor, key: "will" });
    await expect.poll(macros).toBe(before + 2);
    expect(await rolled(8)).toBe(name);
    expect(await player.evaluate("globalThis.ran")).toBeUndefined();

    const remove = (uuid) => gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);
    await remove(weapon);
    await settle(gm, player);
    await press(8);
    await play.says(play.notice(player), "The item that this macro rolls has been deleted");
    await remove(actor);
    await settle(gm, player);
    await press(9);
    await play.says(play.notice(player), "The actor or token that this macro rolls for has been deleted");
  });
});
