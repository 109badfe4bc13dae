import { expect, test } from "vitest";
import { openFightTable, TABLES } from "../../support/fight-table.ts";
import { confirm, dialog, loadDice, openSheet, placeTokens, read, startEncounter, target } from "../../support/play.ts";
import { dropData, settle } from "../../support/table.ts";
import { cardFrom, enter, field, packUuid, recruit, rowOf, shows } from "./agency.ts";

test.each(TABLES)("Government Sanctioned plays from a blank sheet to the end of a fight on %s", async (table) => {
  const page = await openFightTable(table);
  const id = await page.evaluate(async () => (await Actor.create({ name: "MOTH", type: "sanctionedCharacter" })).uuid);
  const sheet = await openSheet(page, id);
  expect(await sheet.locator(".sw-skill-group [data-item-id]").count()).toBe(61);

  await field(sheet, "profession").selectOption({ label: "Enforcer" });
  await shows(sheet.locator(".sw-header")).toContain("Enforcer");
  await enter(field(sheet, "system.attributes.dex"), 3);
  await enter(field(sheet, "system.attributes.str"), 1);
  for (const [key, ranks] of Object.entries({ firearms: 2, handguns: 4, climb: 1, reactions: 1 })) {
    await enter(field(rowOf(sheet, key), "system.ranks"), ranks);
  }
  await shows(sheet.locator(".sw-steps")).toMatch(/Attributes 4\/10.*Primary 9\/24.*Secondary 4\/8/);
  await dropData(sheet, { type: "Item", uuid: await packUuid(page, "weapons", "Service Pistol") });
  await dropData(sheet, { type: "Item", uuid: await packUuid(page, "armour", "Concealed Vest") });
  await sheet.locator("[data-action=toggleMode]").click();

  // Two dice, and the vest takes 1 from each face.
  await rowOf(sheet, "climb").locator("[data-action=roll]").click();
  await dialog(page).getByRole("button", { name: "Average" }).click();
  await shows(dialog(page).locator(".sw-odds-head")).toContain("75%");
  await loadDice(page, [20, 10, 11]);
  const climb = await cardFrom(page, () => confirm(page));
  await shows(climb).toMatch(/^Success Climb 1 success against difficulty 10, level 1/);

  const cast = [id, await recruit(page, "Guard"), await recruit(page, "Rival Agent")];
  const tokens = [];
  for (const actor of [cast[0], cast[1], cast[1], cast[2]]) tokens.push(...(await placeTokens(page, actor)));
  const combat = await startEncounter(page, tokens);

  // Each rolls Reactions twice, the second time in case of a tie: 4, 1, 1 and 6 dice.
  const initiative = [
    [10, 10, 10, 9, 1, 1, 1, 1],
    [10, 9],
    [10, 10],
    [10, 10, 9, 9, 9, 9, 1, 1, 1, 1, 1, 1],
  ];
  await loadDice(page, [20, ...initiative.flat()]);
  const order = await page.evaluate(
    async ([uuid, tokens]) => {
      const combat = fromUuidSync(uuid);
      for (const token of tokens)
        await combat.rollInitiative(combat.getCombatantsByToken(fromUuidSync(token).id)[0].id);
      return combat.turns.map(({ token, initiative }) => [tokens.indexOf(token.uuid), initiative]);
    },
    [combat, tokens],
  );
  expect(order).toEqual([
    [0, 3],
    [3, 2],
    [2, 1],
    [1, 1],
  ]);

  const shoot = async (token, faces, damage) => {
    await target(page, token);
    await loadDice(page, [20, ...faces], [4, ...damage]);
    const pistol = sheet.locator(".sw-attacks [data-action=roll]");
    return cardFrom(page, () => pistol.click({ modifiers: ["Shift"] }));
  };
  const apply = async (card) => {
    await card.locator("[data-scale=full]").click();
    await card.locator(".sw-applied").waitFor();
    await settle(page);
  };
  const standing = () =>
    page.evaluate(
      (ids) =>
        ids.slice(1).map((id) => {
          const { actor, combatant } = fromUuidSync(id);
          return [actor.system.hp.value, [...actor.statuses].join(), combatant.isDefeated];
        }),
      tokens,
    );

  await shows(await shoot(tokens[1], [10, 9, 8, 7, 6, 5], [4, 4])).toMatch(/^Miss .*against difficulty 11/);

  // 8 on the dice and 3 extra successes, less 1 for the jacket.
  const hit = await shoot(tokens[1], [20, 11, 12, 3, 4, 5, 15], [4, 4]);
  await shows(hit).toMatch(/^Hit: Critical success .*4 successes against difficulty 11.*10 damage/);
  await apply(hit);

  // The rival's vest takes 2, and the counter bonus of Dodge 1.
  for (let shot = 0; shot < 2; shot++) {
    const card = await shoot(tokens[3], [17, 18, 19, 17, 16, 1], [4, 4]);
    await shows(card).toMatch(/against difficulty 17.*8 damage/);
    await apply(card);
  }
  await expect.poll(standing).toEqual([
    [0, "dead", true],
    [10, "", false],
    [0, "outOfAction", false],
  ]);
  expect(await read(page, cast[1], "system.hp.value")).toBe(10);
});
