import { afterEach, beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { joinTable, openTable, settle } from "../../support/table.ts";
import { openMenu } from "../look/tour.ts";
import { askAbout } from "../redux/street.ts";
import {
  addItems,
  button,
  clearUp,
  doing,
  field,
  gear,
  itemOf,
  playedBy,
  playSheet,
  startUsing,
  use,
} from "./party.ts";

let gm, ann;
beforeAll(async () => {
  gm = await openTable({ core: 13, empty: true, map: true });
  ann = await joinTable(gm, "player1");
});
afterEach(() => clearUp(gm, ann));

const GUN = { name: "Gun", type: "skillTwentyWeapon", system: { damage: "1d8", reach: "ranged", equipped: true } };
const rolled = async (page) => play.message(page, await play.posted(page, () => play.confirm(page)));

async function duel() {
  const hero = await playedBy(gm, ann, { name: "Hero", items: [GUN] });
  const [thug] = await play.placeTokens(gm, await play.createActor(gm, { name: "Thug", type: "skillTwentyNpc" }));
  await settle(gm, ann);
  return [hero, thug];
}

test("conditions from the sheet and the token's HUD count, by name, in the dialog and on the card", async () => {
  const [hero, thug] = await duel();
  const sheet = await playSheet(ann, hero, "effects");
  await button(sheet, "Frightened").dblclick();
  await play.holds(gm, hero, "statuses", ["fear"]);
  await play.says(sheet.locator("[data-effect-uuid]"), "Frightened Attacks −2 Checks −2");
  await gm.locator("#board .token-face").click();
  await button(gm, "Statuses").click();
  await gm.locator("[data-status-id=stun]").click();
  await play.holds(ann, thug, "actor.statuses", ["stun"]);

  // Untrained −2, frightened −2 and a stunned target +4 need a 10.
  await play.says(
    await startUsing(ann, hero, "Gun", { targets: [thug] }),
    /Frightened −2.*Thug, against DC 10 55%.*Stunned \+4/,
  );
  await play.loadDice(ann, [20, 10]);
  const card = await rolled(ann);
  await play.says(card, /Hit Gun 10 against DC 10.*Frightened −2 Target: Stunned \+4/);
  await sheet.locator("[data-key=fear]").click();
  await play.holds(gm, hero, "effects.size", 0);
  await play.says(card, "Frightened −2");

  const blow = await gm.evaluate(
    async ([thug, hero]) =>
      (await fromUuidSync(thug).actor.rollCheck("unarmed", { dialog: false, targets: [hero] })).id,
    [thug, hero],
  );
  await play.says(play.message(gm, blow), "Stunned, and in no state to act");
});

test("the GM edits a condition, adds one that an action can give, and takes one off the list", async () => {
  const [hero] = await duel();
  await openMenu(gm, "conditionsMenu");
  const list = gm.locator("#skillwright-conditions");
  await list.getByRole("combobox").selectOption("skillTwenty");
  await list.locator("[data-key=prone] [data-action=edit]").click();
  await field(play.dialog(gm), "checks").fill("-3");
  await play.confirm(gm);
  await play.says(list.locator("[data-key=prone]"), /Attacks −2 Checks −3/);

  await button(list, "New condition").click();
  await field(play.dialog(gm), "name").fill("prone");
  await play.says(play.dialog(gm).locator(".sw-fault"), "prone");
  await field(play.dialog(gm), "name").fill("<b>Tipsy</b>");
  await field(play.dialog(gm), "checks").fill("-1");
  await play.confirm(gm);
  const tipsy = await list.locator(`[data-label="<b>Tipsy</b>"]`).getAttribute("data-key");
  await settle(gm, ann);
  await addItems(
    ann,
    hero,
    doing("Gin", { effect: { condition: tipsy } }),
    doing("Ice", { effect: { condition: "prone" } }),
  );
  for (const name of ["Gin", "Ice"]) await use(ann, hero, name);
  await play.says(play.message(ann, await play.rollCheck(ann, hero, "climb")), "Prone −3 <b>Tipsy</b> −1");

  await list.locator("[data-key=prone] [data-action=takeOff]").click();
  await expect.poll(() => ann.evaluate(() => game.settings.get("skillwright", "conditions").edits[0].isOff)).toBe(true);
  expect(await play.textOf(play.message(ann, await play.rollCheck(ann, hero, "climb")))).not.toMatch("Prone");
  await list.locator("[data-key=prone] [data-action=putBack]").click();
  await (await playSheet(ann, hero, "effects")).locator("[data-key=prone][aria-pressed=true]").waitFor();
});

test("a tick-box is offered for its own rolls alone, and counts only when ticked", async () => {
  const [hero, thug] = await duel();
  await addItems(ann, hero, gear("Pitons"));
  const addBonus = async (name, choose) => {
    const item = await play.openSheet(ann, await itemOf(ann, hero, name));
    await play.openTab(item, "effects");
    await button(item, "Add a bonus").click();
    await choose(play.dialog(ann));
    await field(play.dialog(ann), "amount").fill("2");
    await play.dialog(ann).getByLabel("Only when ticked").check();
    await play.confirm(ann);
    await play.says(item, "Counts when ticked");
    await play.closeWindows(ann);
  };
  await addBonus("Pitons", (dialog) => field(dialog, "skill").selectOption("system.bonuses.skills.climb"));
  await addBonus("Gun", async (dialog) => {
    await field(dialog, "to").selectOption("system.bonuses.attack");
    await field(dialog, "name").fill("Sight");
  });

  const climb = await askAbout(ann, hero, "climb", { target: 11 });
  await play.says(climb, /Bonuses to count Pitons \+2 Other.*50%/);
  await climb.getByLabel("Pitons +2").check();
  await play.says(climb, "60%");
  await play.says(await rolled(ann), "Pitons +2");

  const shot = await startUsing(ann, hero, "Gun", { targets: [thug] });
  await play.says(shot, /Bonuses to count Sight \+2 Other/);
  expect(await play.textOf(await rolled(ann))).not.toMatch("Sight");
  await play.says(play.message(ann, await play.attack(ann, hero, "Gun", { bonuses: ["sight"] })), "Sight +2");
  expect(
    await play.textOf(play.message(ann, await play.rollCheck(ann, hero, "unarmed", { bonuses: ["Sight"] }))),
  ).not.toMatch("Sight");
});

test("an implant raises a Stat while it is equipped, and with it the hit points", async () => {
  const hero = await playedBy(gm, ann, { name: "Juno", type: "reduxCharacter" });
  await addItems(ann, hero, gear("Grafts", { natural: true, equipped: true }));
  const grafts = await itemOf(ann, hero, "Grafts");
  const item = await play.openSheet(ann, grafts);
  await play.openTab(item, "effects");
  await button(item, "Add a bonus").click();
  await field(play.dialog(ann), "to").selectOption("system.stats.body");
  await field(play.dialog(ann), "amount").fill("2");
  expect(await play.dialog(ann).getByLabel("Only when ticked").count()).toBe(0);
  await play.confirm(ann);
  await play.holds(gm, hero, "system.hp.max", 10 + 2 * 7);
  await play.holds(gm, hero, "_source.system.stats.body", 5);
  await play.change(ann, grafts, { "system.equipped": false });
  await play.holds(gm, hero, "system.hp.max", 10 + 2 * 5);
});

test("Government Sanctioned's fortés, synergies and counter bonuses count", async () => {
  const viper = await play.importActor(gm, "sanctioned-actors", "VIPER");
  const rank = (ranks) =>
    gm.evaluate(
      async ([uuid, ranks]) => {
        const actor = fromUuidSync(uuid);
        const idOf = (key) =>
          actor.items.find(({ type, system }) => type === "sanctionedSkill" && system.key === key).id;
        await actor.updateEmbeddedDocuments(
          "Item",
          Object.keys(ranks).map((key) => ({ _id: idOf(key), "system.ranks": ranks[key] })),
        );
      },
      [viper, ranks],
    );
  const figures = () =>
    gm.evaluate((uuid) => [fromUuidSync(uuid).system.hp.max, fromUuidSync(uuid).system.defenceAgainst().target], viper);
  const [hitPoints, defence] = await figures();
  // The rank table gives a counter bonus of 1 at rank 12, and of 2 at rank 21. Her Stealth adds 3 to Hide.
  await rank({ fortitude: 21, reflex: 12, handguns: 12, servicePistol: 21, hide: 9, rooftopRunning: 12 });
  expect(await figures()).toEqual([hitPoints + 2, defence + 1]);
  await play.says(await startUsing(gm, viper, "Service Pistol"), /Service Pistol \+2.*Handguns.* \+1/);
  await play.closeWindows(gm);

  await (await askAbout(gm, viper, "sneak")).getByLabel("Hide +2 to the pool").check();
  await play.says(await rolled(gm), "Hide +2");
  await (await askAbout(gm, viper, "acrobatics")).getByLabel("Rooftop Running +1 on each face").check();
  await play.says(await rolled(gm), /Rooftop Running.* \+1/);
});
