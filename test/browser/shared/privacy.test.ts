import { expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { CORES, joinTable, openTable, settle } from "../../support/table.ts";

test.each(CORES)("private rolls and secret targets stay private on V%i", async (core) => {
  const gm = await openTable({ core, empty: true });
  const hero = await play.createActor(gm, { name: "Hero", type: "skillTwentyCharacter" });
  const [roller, other] = [await joinTable(gm, "player1"), await joinTable(gm, "player2")];
  await play.giveTo(gm, roller, hero);

  const whoSees = async (id) => {
    await settle(roller, gm, other);
    const seen = [];
    for (const [name, page] of Object.entries({ gm, roller, other })) {
      const html = await play.message(page, id).evaluate((card) => card.querySelector(".message-content").innerHTML);
      if (html.includes("Success")) seen.push(name);
      else expect(html, name).not.toMatch(/17|13|sw-|<button/);
    }
    return seen;
  };
  const spot = async (options) => {
    await play.loadDice(roller, [20, 17]);
    return play.rollCheck(roller, hero, "spot", { target: 13, ...options });
  };
  expect(await whoSees(await spot({ visibility: "public" }))).toEqual(["gm", "roller", "other"]);
  expect(await whoSees(await spot({ visibility: "gm" }))).toEqual(["gm", "roller"]);
  expect(await whoSees(await spot({ visibility: "self" }))).toEqual(["roller"]);

  await play.loadDice(roller, [20, 17]);
  const blind = await play.posted(roller, async () => {
    await roller.evaluate((uuid) => void fromUuidSync(uuid).rollCheck("spot", { target: 13 }), hero);
    await play.dialog(roller).getByLabel("Who sees it").selectOption("blind");
    await play.confirm(roller);
  });
  expect(await whoSees(blind)).toEqual(["gm"]);

  const [setting, mode] = core === 13 ? ["rollMode", "blindroll"] : ["messageMode", "blind"];
  await roller.evaluate(async ([key, value]) => void (await game.settings.set("core", key, value)), [setting, mode]);
  expect(await whoSees(await spot())).toEqual(["gm"]);

  await play.loadDice(roller, [20, 17]);
  const secret = await play.posted(roller, async () => {
    const options = { target: 13, secret: true, visibility: "public" };
    await roller.evaluate(([uuid, options]) => void fromUuidSync(uuid).rollCheck("spot", options), [hero, options]);
    await play.says(play.dialog(roller), "The target number is hidden, and so are the odds.");
    expect(await play.textOf(play.dialog(roller))).not.toMatch(/13|%|DC/);
    await play.confirm(roller);
  });
  await play.says(play.message(gm, secret), "17 against DC 13");
  await play.says(play.message(other, secret), "17 against a hidden number");
  const stored = await other.evaluate((id) => {
    const { content, flavor, rolls } = game.messages.get(id).toObject();
    return JSON.stringify([content, flavor, rolls]);
  }, secret);
  expect(stored).not.toMatch(/13|success/i);
});
