import { afterEach, beforeAll, describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { CORES, countWrites, joinTable, openTable, reload, settle } from "../../support/table.ts";

/** Between blank actors, `die` beats `defence` and deals 4 of `max`. A wall's defence is 9 higher. */
const USUAL = { die: [20, 17], defence: 10, max: 10, check: "climb", falls: "outOfAction" };
const DUELS = {
  // A margin of 7 is held to the cap. Constitution +10 makes the track ten boxes long.
  disciplines: {
    check: "strUse",
    falls: "dying",
    weapon: { cap: 4 },
    foe: { defence: "dex", abilities: { con: { value: 10 } } },
  },
  sanctioned: { hero: { attributes: { dex: 1, str: 1 } } },
  redux: { die: [10, 8], defence: 6, max: 20 },
};

const remove = (page, uuid) => page.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);
const press = (within, action) => within.locator(`[data-card-action=${action}]`).first().dispatchEvent("click");
const scaled = (row, scale) => row.locator(`[data-scale=${scale}]`).dispatchEvent("click");
const rowOf = (page, card, token) => play.message(page, card).locator(`[data-row="${token}"]`);

/** Applies or undoes as a card's buttons do, and gives the refusal if there is one. */
const act = (page, message, target, action) =>
  page.evaluate(
    ([name, message, options]) =>
      game.system.api[name](message, options).then(
        () => "done",
        ({ message }) => message,
      ),
    [
      action === "undo" ? "undoDamage" : "applyDamage",
      message,
      { target, [typeof action === "number" ? "amount" : "scale"]: action },
    ],
  );

describe.each(CORES)("every ruleset, with a GM and two players on V%i", (core) => {
  let gm, ann, bob;
  const casts = {};
  beforeAll(async () => {
    gm = await openTable({ core, empty: true });
    [ann, bob] = await Promise.all(["player1", "player2"].map((user) => joinTable(gm, user)));
    for (const id of RULESETS) casts[id] = await castOf(id);
  });
  afterEach(() =>
    gm.evaluate(async () => {
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
      await canvas.scene.deleteEmbeddedDocuments("Token", [...canvas.scene.tokens.keys()]);
    }),
  );

  async function castOf(id) {
    const duel = { ...USUAL, hero: {}, foe: {}, ...DUELS[id] };
    const system = { equipped: true, ammunition: { counted: true, value: 1, max: 6 }, ...duel.weapon };
    const ownership = { [await ann.evaluate(() => game.user.id)]: 3 };
    const [hero, ally, foe, wall] = await gm.evaluate(
      async (all) => (await Actor.createDocuments(all)).map(({ uuid }) => uuid),
      [
        {
          name: "Hero",
          type: `${id}Character`,
          system: duel.hero,
          items: [{ name: "Axe", type: `${id}Weapon`, system }],
          ownership,
        },
        { name: "Ally", type: `${id}Character`, system: duel.foe },
        { name: "Foe", type: `${id}Npc`, system: duel.foe },
        { name: "Wall", type: `${id}Npc`, system: { ...duel.foe, bonuses: { defence: 9 } } },
      ],
    );
    const axe = await gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Axe").uuid, hero);
    const strike = async (page, targets, options = {}) => {
      await settle(gm, page);
      await play.loadDice(page, duel.die, [6, 4]);
      return play.attack(page, hero, "Axe", { targets, ...options });
    };
    return { ...duel, hero, ally, foe, wall, axe, strike };
  }

  const place = async (...actors) => (await Promise.all(actors.map((uuid) => play.placeTokens(gm, uuid)))).flat();
  const left = (token, value) => play.holds(gm, token, "actor.system.bar.value", value);
  const lastCopy = (page) => page.evaluate(() => preview.copiedTexts.at(-1));
  const setSecrecy = async (isOn) => {
    await play.setSetting(gm, "hideNpcNumbers", isOn);
    await play.setSetting(gm, "playerDamage", isOn ? "confirm" : "apply");
  };

  if (core === 14)
    describe("in the open", () => {
      test.each(RULESETS)("%s: one card for all targets; each amount is applied once and undone alone", async (id) => {
        const { foe, wall, axe, max, strike } = casts[id];
        const [first, second, third, missed] = await place(foe, foe, foe, wall);
        const card = await strike(ann, [first, second, third, missed]);
        await play.says(play.message(gm, card), new RegExp(`Hits 3 of 4.*${max} → ${max - 4} of ${max}.*Wall Miss`));
        await play.says(play.message(bob, card), /Hits 3 of 4.* 4 (damage|Constitution wounds).*Wall Miss/);
        expect(await play.textOf(play.message(bob, card))).not.toContain("→");
        expect(await play.message(bob, card).locator("[data-card-action=apply]").count()).toBe(0);
        await play.holds(gm, axe, "system.ammunition.value", 0);

        await scaled(rowOf(ann, card, first), "half");
        await scaled(rowOf(ann, card, second), "double");
        const race = await Promise.all([gm, ann].map((page) => act(page, card, third, "full")));
        expect(race.sort()).toEqual(["That has been applied already.", "done"]);
        await Promise.all([left(first, max - 2), left(second, max - 8), left(third, max - 4)]);

        const later = await strike(gm, [first, second]);
        await play.says(play.message(ann, later), "out of ammunition");
        await Promise.all([act(gm, later, first, 5), act(gm, later, second, -3)]);
        await Promise.all([left(first, max - 7), left(second, max - 5)]);
        await press(rowOf(ann, card, first), "undo");
        await press(rowOf(gm, later, second), "undo");
        await Promise.all([left(first, max - 5), left(second, max - 8)]);
        await play.holds(gm, foe, "system.bar.value", max);
        await press(play.message(bob, card), "copy");
        expect(await lastCopy(bob)).toMatch(/^Hero: Axe\nHits 3 of 4[^]*Applied: 8[^]*Wall: Miss/);
      });

      test.each(RULESETS)("%s: the same dice are graded later, corrected and retargeted", async (id) => {
        const { hero, foe, wall, check, die, defence, max, strike } = casts[id];
        const regrade = async (card, field, value) => {
          await press(play.message(gm, card), "regrade");
          await play.enter(play.dialog(gm).locator(`[data-field=${field}]`), value);
          await play.dialog(gm).waitFor({ state: "detached" });
        };
        await play.loadDice(ann, die);
        const open = await play.rollCheck(ann, hero, check);
        await play.says(play.message(bob, open), /\bRolled\b/);
        await regrade(open, "target", die[1] + 2);
        await play.says(play.message(bob, open), /Failure.*Changed by the GM/);
        await regrade(open, "modifier", 3);
        await play.says(play.message(bob, open), /Success.*GM’s correction.* \+3/);

        const [missed, hit] = await place(wall, foe);
        const card = await strike(ann, [missed]);
        await play.says(play.message(bob, card), new RegExp(`Miss.*against (\\w+ )?${defence + 9}`));
        await play.target(gm, hit);
        await press(play.message(gm, card), "retarget");
        await scaled(rowOf(ann, card, hit), "full");
        await left(hit, max - 4);
      });

      test("two GMs at once apply once, and after a reload undo takes back the harm and its statuses", async () => {
        const [blows, gm2] = [[], await joinTable(gm, "gm2")];
        for (const { ally, max, falls, strike } of Object.values(casts)) {
          const [token] = await place(ally);
          const card = await strike(gm, [token]);
          await settle(gm, gm2);
          await Promise.all([gm, gm2].map((page) => act(page, card, token, "full")));
          await left(token, max - 4);
          await act(gm2, card, token, "undo");
          await act(gm, card, token, max);
          expect(await play.read(gm, token, "actor.statuses")).toContain(falls);
          blows.push({ card, token, max });
        }
        await reload(gm);
        for (const { card, token, max } of blows) {
          await press(rowOf(gm, card, token), "undo");
          await left(token, max);
          await play.holds(gm, token, "actor.statuses", []);
        }
      });

      test("a regrade that changes what was applied says so", async () => {
        const { foe, max, strike } = casts.redux;
        const [token] = await place(foe);
        const card = await strike(gm, [token]);
        await act(gm, card, token, "full");
        // Twice the target number is a Cool success, which doubles the dice.
        await gm.evaluate((id) => game.messages.get(id).system.correct({ target: 4 }), card);
        await play.says(rowOf(bob, card, token), /^8 damage.*Applied: 8 damage.*Corrected to match/);
        await left(token, max - 8);
      });
    });

  describe("with secrets", () => {
    beforeAll(() => setSecrecy(true));

    test.each(RULESETS)("%s: each roll mode reaches only its readers, and hidden numbers stay hidden", async (id) => {
      const { hero, foe, wall, check, die, defence, max, strike } = casts[id];
      const targets = await place(foe, wall);
      const readers = { public: ["gm", "ann", "bob"], gm: ["gm", "ann"], blind: ["gm"], self: ["ann"] };
      for (const visibility of Object.keys(readers)) await strike(ann, targets, { visibility });
      await play.loadDice(ann, die);
      const secret = await play.rollCheck(ann, hero, check, { target: 3, secret: true });
      await play.says(play.message(gm, secret), /against (\w+ )?3\b/);
      await settle(ann, gm, bob);

      for (const [name, page] of Object.entries({ gm, ann, bob })) {
        const contents = page.locator(".chat-message .message-content");
        const all = await contents.evaluateAll((cards) => cards.map((card) => [card.innerHTML, card.innerText]));
        for (const [index, [visibility, allowed]] of Object.entries(readers).entries()) {
          const [html] = all[index];
          if (allowed.includes(name)) expect(html).toContain("Hits 1 of 2");
          else expect(html, `${visibility} for ${name}`).not.toMatch(new RegExp(`>\\s*${die[1]}\\b|Hit|sw-|<button`));
        }
        const numbers = new RegExp(`\\b(${defence}|${defence + 9}|${max}|${max - 4})\\b`);
        expect(numbers.test(all[0][1]), name).toBe(name === "gm");
        expect(/\b3\b/.test(all[4][1]), name).toBe(name === "gm");
      }

      const card = await ann.evaluate(() => game.messages.contents[0].id);
      expect(await act(ann, card, targets[0], "full")).toBe("The GM applies this.");
      await scaled(rowOf(gm, card, targets[0]), "full");
      await left(targets[0], max - 4);
    });

    if (core === 13)
      test("a secret target number cannot be read from the working of a wound", async () => {
        const { ally, strike } = casts.disciplines;
        const card = await strike(gm, await place(ally), { target: 5, secret: true });
        await play.says(play.message(gm, card), "Margin +12");
        await play.says(play.message(gm, card), "4 Constitution wounds");
        await play.says(play.message(bob, card), /Hit.*against a hidden number.*Ally/);
        expect(await play.textOf(play.message(bob, card))).not.toMatch(/Margin|\d Constitution wound/);
      });
  });

  if (core === 13)
    describe("at the end of an evening", () => {
      test("a mob of 50 rolls in one batch, and each token keeps its own wounds", async () => {
        const share = Math.ceil(50 / RULESETS.length);
        const mob = (await Promise.all(RULESETS.map((id) => play.placeTokens(gm, casts[id].foe, share)))).flat();
        const combat = await play.startEncounter(gm, mob);
        const rollAll = () => gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).rollNPC()), combat);
        expect(await countWrites(gm, rollAll)).toBe(2);
        await settle(gm, bob);
        await press(bob.locator(".chat-message"), "copy");
        expect((await lastCopy(bob)).match(/Foe/g)).toHaveLength(mob.length);
        await remove(gm, combat);

        const hurt = mob.filter((_, index) => index % share === 0);
        await gm.evaluate(async (uuids) => {
          for (const { actor, bar1 } of uuids.map((uuid) => fromUuidSync(uuid)))
            await actor.modifyTokenAttribute(bar1.attribute, -3, true);
        }, hurt);
        const lost = await gm.evaluate(
          (uuids) => uuids.map((uuid) => fromUuidSync(uuid).actor.system.bar).map(({ value, max }) => max - value),
          mob,
        );
        expect(lost).toEqual(mob.map((token) => (hurt.includes(token) ? 3 : 0)));
      });

      test.each(RULESETS)("%s: a character is copied, and a card outlives all that it names", async (id) => {
        const { hero, axe, foe, max, strike } = casts[id];
        const [first, second] = await place(foe, foe);
        const card = await strike(ann, [first, second]);
        await (await play.openSheet(ann, hero)).locator("[data-action=copyText]").dispatchEvent("click");
        const text = await lastCopy(ann);
        expect(text).toMatch(/^Hero \(.+\)\n.*Initiative[^]*Weapons: Axe .*Ammunition 0/);
        expect(text).not.toMatch(/undefined|NaN|SKILLWRIGHT|[<*]/);

        for (const uuid of [axe, hero, second]) await remove(gm, uuid);
        await scaled(rowOf(gm, card, first), "full");
        await left(first, max - 4);
        await play.says(rowOf(bob, card, second), "The target has been deleted");
        await remove(gm, foe);
        await play.says(rowOf(bob, card, first), "The target has been deleted");
        expect(await act(gm, card, first, "undo")).toMatch("The target has been deleted");
      });
    });
});
