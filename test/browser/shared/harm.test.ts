import { afterEach, beforeAll, describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { countWrites, joinTable, openTable, reload, settle } from "../../support/table.ts";

describe("applying and undoing, with a GM and two players", () => {
  let gm, ann, bob, hero, thug, mike;
  beforeAll(async () => {
    gm = await openTable({ empty: true });
    hero = await play.createActor(gm, { name: "Hero", type: "skillTwentyCharacter", items: [gun] });
    thug = await play.createActor(gm, { name: "Thug", type: "skillTwentyNpc" });
    mike = await play.importActor(gm, "skill-twenty-actors", "Mean Mike");
    [ann, bob] = [await joinTable(gm, "player1"), await joinTable(gm, "player2")];
    await play.giveTo(gm, ann, hero);
  });
  afterEach(async () => {
    await play.setSetting(gm, "playerDamage", "apply");
    await play.setSetting(gm, "hideNpcNumbers", false);
    await settle(gm, ann, bob);
  });

  const gun = { name: "Gun", type: "skillTwentyWeapon", system: { damage: "1d8", reach: "ranged", equipped: true } };
  const button = (page, id, name) => play.message(page, id).getByRole("button", { name, exact: true });
  const hitPoints = (token, value) => play.holds(gm, token, "actor.system.hp.value", value);

  /** The hero is untrained, so the total is the face less 2. */
  async function shoot(page, targets, face, damage, options = {}) {
    await settle(gm, page);
    await play.loadDice(page, [20, face], [8, damage]);
    return play.attack(page, hero, "Gun", { targets, ...options });
  }

  test("a player's hit on an NPC is applied once through the GM, to that token alone", async () => {
    const [first, second] = await play.placeTokens(gm, thug, 2);
    const card = await shoot(ann, [first], 20, 4);
    await play.says(play.message(bob, card), "4 damage");
    expect(await button(bob, card, "Apply").count()).toBe(0);
    await button(ann, card, "Apply").click();
    await play.says(play.message(bob, card), "Applied: 4 damage");
    await hitPoints(first, 6);
    await hitPoints(second, 10);
    await play.holds(gm, thug, "system.hp.value", 10);
    await button(ann, card, "Undo").click();
    await hitPoints(first, 10);
  });

  test("a double click applies once, and undo takes the status back too, after a reload", async () => {
    const [token] = await play.placeTokens(gm, mike);
    await play.change(gm, `${token}.${mike}`, { "system.hp.damage": 8 });
    const card = await shoot(gm, [token], 20, 5);
    await button(gm, card, "Apply").dblclick();
    await play.says(play.message(gm, card), "Applied: 5 damage, Out of Action");
    await hitPoints(token, -2);
    await play.holds(gm, token, "actor.statuses", ["outOfAction"]);
    await reload(gm);
    await button(gm, card, "Undo").click();
    await hitPoints(token, 3);
    await play.holds(gm, token, "actor.statuses", []);
    await play.holds(gm, token, "actor.system.needsSurgery", false);
  });

  test("two users who apply at once apply it once", async () => {
    const [token] = await play.placeTokens(gm, thug);
    const message = await shoot(gm, [token], 20, 3);
    const second = await joinTable(gm, "gm2");
    const apply = (page) =>
      page.evaluate(
        ({ message, target }) => game.system.api.applyDamage(message, { target }).then(() => "applied", String),
        {
          message,
          target: token,
        },
      );
    expect(await Promise.all([apply(gm), apply(second)])).toContain("applied");
    await settle(gm, second);
    expect(await apply(second)).toBe("Refusal: That has been applied already.");
    await hitPoints(token, 7);
  });

  test("half, double, an edited amount and healing each undo their own change only", async () => {
    const targets = await play.placeTokens(gm, thug, 3);
    const [first, second, third] = targets;
    const card = await shoot(gm, targets, 20, 3);
    const rowOf = (token) => play.message(gm, card).locator(`[data-row="${token}"]`);
    await play.says(play.message(gm, card), "Hits 3 of 3");
    await rowOf(first).getByLabel("Apply half").click();
    await rowOf(second).getByLabel("Apply double").click();
    await rowOf(third).getByLabel("Apply another amount").click();
    await play.dialog(gm).getByLabel("Amount", { exact: true }).fill("7");
    await play.confirm(gm);
    await Promise.all([hitPoints(first, 9), hitPoints(second, 4), hitPoints(third, 3)]);

    const later = await shoot(gm, [second], 20, 2);
    await button(gm, later, "Apply").click();
    await hitPoints(second, 2);
    await rowOf(second).getByRole("button", { name: "Undo" }).click();
    await hitPoints(second, 8);

    const healing = await shoot(gm, [first], 20, 8);
    await play.message(gm, healing).getByLabel("Apply another amount").click();
    await play.dialog(gm).getByLabel("Apply as").selectOption("healing");
    await play.confirm(gm);
    await hitPoints(first, 10);
    await button(gm, healing, "Undo").click();
    await hitPoints(first, 9);
  });

  test("the GM can keep the applying, and the NPCs' numbers, to themselves", async () => {
    await play.setSetting(gm, "playerDamage", "confirm");
    await play.setSetting(gm, "hideNpcNumbers", true);
    const [token] = await play.placeTokens(gm, mike);
    const card = await shoot(ann, [token], 20, 6);
    await play.says(play.message(ann, card), /Hit Gun 18 against a hidden number.*The GM applies this/);
    expect(await play.textOf(play.message(ann, card))).not.toMatch(/17|11|Apply\b/);
    await play.says(play.message(gm, card), /18 against DC 17.*11 → 5 of 11/);
    const asked = await ann.evaluate((order) => game.users.activeGM.query("skillwright.applyDamage", order), {
      message: card,
      row: token,
      action: "full",
    });
    expect(asked).toEqual({ refusal: "needsConfirming" });
    await button(gm, card, "Apply").click();
    await hitPoints(token, 5);
  });

  test("the relay does nothing but a card's own result on that card's own targets", async () => {
    const [aimedAt, bystander] = await play.placeTokens(gm, thug, 2);
    const message = await shoot(ann, [aimedAt], 20, 4);
    const missed = await shoot(ann, [aimedAt], 2, 4);
    const order = { message, row: aimedAt, action: "full" };
    const refused = [
      null,
      "full",
      { ...order, action: 99 },
      { ...order, row: [aimedAt] },
      { ...order, row: bystander },
      { ...order, row: thug },
      { ...order, row: "no such thing" },
      { ...order, message: missed },
      { ...order, message: "nothing" },
      { ...order, action: "undo" },
    ];
    const send = (orders) =>
      ann.evaluate(
        (all) => Promise.all(all.map((data) => game.users.activeGM.query("skillwright.applyDamage", data))),
        orders,
      );
    const writes = await countWrites(gm, async () => {
      for (const answer of await send(refused)) expect(answer.refusal).toBeTypeOf("string");
    });
    expect(writes).toBe(0);
    await send([{ ...order, amount: 9 }]);
    await hitPoints(aimedAt, 6);
  });

  test("the GM regrades and retargets the same dice", async () => {
    const check = await (await play.loadDice(ann, [20, 12]), play.rollCheck(ann, hero, "climb"));
    await play.says(play.message(ann, check), "Rolled Climb 12");
    expect(await button(ann, check, "Regrade").count()).toBe(0);
    await button(gm, check, "Regrade").click();
    await play.dialog(gm).getByRole("button", { name: "Challenge 15" }).click();
    await play.confirm(gm);
    await play.says(play.message(ann, check), /Failure Climb 12 against DC 15.*Changed by the GM/);
    await button(gm, check, "Regrade").click();
    await play.dialog(gm).getByLabel("Forgotten modifier", { exact: true }).fill("3");
    await play.dialog(gm).getByLabel("Keep the target number secret").check();
    await play.confirm(gm);
    await play.says(play.message(ann, check), /Success Climb 15 against a hidden number 12.*GM’s correction \+3/);

    // An ability check's ladder is 5 lower.
    await button(gm, await play.rollCheck(ann, hero, "str"), "Regrade").click();
    await play.dialog(gm).getByRole("button", { name: "Challenge 10" }).click();
    await play.confirm(gm);

    const [[boss], [lackey]] = [await play.placeTokens(gm, mike), await play.placeTokens(gm, thug)];
    const shot = await shoot(ann, [boss], 14, 6);
    await play.says(play.message(gm, shot), "Miss Gun 12 against DC 17");
    await play.target(gm, lackey);
    await button(gm, shot, "Retarget").click();
    await play.says(play.message(ann, shot), /Hit Gun 12 against DC 10.*Thug.*6 damage/);
    await play.target(gm);
  });

  test("a card outlives its target, and says why it cannot act", async () => {
    const [token] = await play.placeTokens(gm, thug);
    const card = await shoot(gm, [token], 20, 4);
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), token);
    await play.says(play.message(ann, card), /Hit Gun.*Thug.*The target has been deleted/);
    await button(gm, card, "Apply").click();
    await play.says(play.notice(gm), "The target has been deleted");
    await button(ann, card, "Copy as text").click();
    expect(await ann.evaluate(() => preview.copiedTexts.at(-1))).toMatch(
      /^Hero: Gun\nHit, 18 against DC 10\nRolled 20; /,
    );
  });

  test("a weapon counts its ammunition, and warns when it is empty", async () => {
    const weapon = await gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Gun").uuid, hero);
    await play.change(gm, weapon, { "system.ammunition": { counted: true, value: 1, max: 6 } });
    expect(await play.textOf(play.message(gm, await shoot(gm, [], 9, 1)))).not.toContain("ammunition");
    await play.holds(gm, weapon, "system.ammunition.value", 0);
    await play.says(play.message(gm, await shoot(gm, [], 9, 1)), "out of ammunition");
    await play.change(gm, weapon, { "system.ammunition.counted": false });
  });
});

test("with no GM online, a player is told so and nothing changes", async () => {
  const gm = await openTable({ core: 13, empty: true });
  const hero = await play.createActor(gm, { name: "Hero", type: "skillTwentyCharacter" });
  const [token] = await play.placeTokens(gm, await play.createActor(gm, { name: "Thug", type: "skillTwentyNpc" }));
  const player = await joinTable(gm, "player1");
  await play.giveTo(gm, player, hero);
  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);
  await play.loadDice(player, [20, 20]);
  const card = await play.rollCheck(player, hero, "unarmed", { targets: [token] });
  await play.message(player, card).getByRole("button", { name: "Apply", exact: true }).click();
  await play.says(play.notice(player), "No GM is online");
  await play.holds(player, token, "actor.system.hp.value", 10);
});
