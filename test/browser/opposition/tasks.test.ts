import { beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { setLag, settle } from "../../support/table.ts";
import { call, playedBy } from "../goods/party.ts";
import { api, button, CAST, dice, seat, textOfCard } from "../table/calls.ts";

let gm, ann, bob, party;
beforeAll(async () => {
  ({ gm, ann, bob, party } = await seat(14));
});

const press = (page, card, name) => play.posted(page, () => button(page, card, name).click({ modifiers: ["Shift"] }));
const outcome = (card) => play.read(gm, `ChatMessage.${card}`, "system.outcome");
const step = (page, card, actor, options = {}) =>
  page.evaluate(
    ([card, actor, options]) =>
      Promise.resolve()
        .then(() => game.messages.get(card).system.rollFor(actor, { dialog: false, ...options }))
        .then(
          ({ id }) => id,
          ({ message }) => message,
        ),
    [card, actor, options],
  );
async function start(id, options) {
  await play.setSetting(gm, "ruleset", id);
  const card = await api(gm, "startTask", { key: CAST[id].key, target: CAST[id].target, ...options });
  await settle(gm, ann, bob);
  return card;
}

test.each(Object.keys(CAST))("in %s a chase opens and closes, ends, and goes on after an undo", async (id) => {
  const card = await start(id, { kind: "flee", goal: 3, limit: 1, title: "Rooftops" });
  await play.says(play.message(ann, card), /Fleeing Rooftops.*Gap 1 of 3.*% to end well/);
  await dice(ann, "high");
  await dice(bob, "low");
  await press(ann, card, "Roll");
  await press(bob, card, "Roll");
  await play.says(play.message(bob, card), "Gap 1 of 3");
  await press(bob, card, "Roll");
  await play.says(play.message(ann, card), /Caught Rooftops.*Gap 0 of 3/);
  expect(await step(ann, card, party[id][0])).toMatch("This is over");
  expect(await button(ann, card, "Undo the roll of Bob").count()).toBe(0);
  await button(gm, card, "Undo the roll of Bob").first().click();
  await play.says(play.message(ann, card), "Gap 1 of 3");
  await press(ann, card, "Roll");
  await press(ann, card, "Roll");
  await expect.poll(() => outcome(card)).toEqual({ gained: 3, spent: 0, isOver: true, succeeded: true });
});

test("help counts for the next roll alone, and undoing it regrades that roll", async () => {
  const [first, second] = [await playedBy(gm, ann, { name: "Ada" }), await playedBy(gm, bob, { name: "Ben" })];
  const card = await start("skillTwenty", { key: "str", target: 11, goal: 2, limit: 2 });
  await play.loadDice(bob, [20, 11, 20]);
  const help = await step(bob, card, second, { role: "assist" });
  await step(bob, card, second, { role: "assist" });
  await play.says(play.message(ann, card), "Help is waiting: +2");
  await play.loadDice(ann, [20, 9]);
  await step(ann, card, first);
  // One more success before two failures, at even odds.
  await play.says(play.message(bob, card), /Successes 1 of 2.*75% to end well, if Ada.*Ada Strength 11 Success/);
  await call(bob, "undo", help);
  await settle(bob, ann);
  await play.says(play.message(bob, card), /Successes 1 of 2.*undone/);
  await button(bob, card, "Undo the roll of Ben").click();
  await play.says(play.message(ann, card), /Failures 1 of 2.*25% to end well.*Ada Strength 9 Failure/);
});

test("an open dialog counts help that comes later, and says when the task is over", async () => {
  const [first, second] = [await playedBy(gm, ann, { name: "Cal" }), await playedBy(gm, bob, { name: "Dee" })];
  const card = await start("skillTwenty", { key: "str", target: 11, goal: 1, limit: 2 });
  await ann.evaluate(([card, actor]) => void game.messages.get(card).system.rollFor(actor), [card, first]);
  await play.says(play.dialog(ann), "50%");
  await play.loadDice(bob, [20, 11, 20]);
  await step(bob, card, second, { role: "assist" });
  // With +2, the twelve faces from 9 up reach 11.
  await play.says(play.dialog(ann), "60%");
  await step(bob, card, second);
  await play.says(play.dialog(ann), "This is over");
  await play.closeWindows(ann);
});

test("two last rolls at once end it once, in the same way for everyone", async () => {
  const card = await start("redux", { goal: 1, limit: 1 });
  await Promise.all([dice(ann, "high"), dice(bob, "low"), setLag(gm, 200)]);
  await Promise.all([step(ann, card, party.redux[0]), step(bob, card, party.redux[1])]);
  await settle(gm, ann, bob);
  await setLag(gm, 0);
  const texts = await Promise.all([gm, ann, bob].map((page) => textOfCard(page, card)));
  expect(new Set(texts).size).toBe(1);
  expect(texts[0].match(/too late to count/g)).toHaveLength(1);
});

test("a secret number and a blind roll stay the GM's", async () => {
  const card = await start("simpleTwenty", { target: 17, secret: true });
  expect(await textOfCard(ann, card)).not.toMatch(/17|%/);
  expect(await textOfCard(gm, card)).toMatch(/17[^]*%/);
  await step(ann, card, party.simpleTwenty[0], { visibility: "blind" });
  await settle(ann, gm);
  expect(await textOfCard(ann, card)).toMatch(/^Under way: Climb\n[^\n]*$/);
  await play.says(play.message(ann, card), "Some rolls are private");
  expect(await start("simpleTwenty", { kind: "points", secret: true })).toMatch("cannot be secret");
  expect(await api(ann, "startTask", { key: "climb" })).toMatch("Only a GM");
});

test("a link starts the ride to the witch's house: three tries to deal five wounds", async () => {
  await play.setSetting(gm, "ruleset", "disciplines");
  await gm.evaluate(() =>
    ChatMessage.create({ content: "[[/task Charisma Offense 15; 5 points in 3]]{The ride}" }).then(() => 0),
  );
  await gm.getByRole("button", { name: "The ride" }).first().click();
  const card = await play.posted(gm, () => play.confirm(gm));
  await settle(gm, ann);
  await play.loadDice(ann, [20, 1]);
  const bonus =
    (await play.read(ann, `ChatMessage.${await step(ann, card, party.disciplines[0])}`, "system.outcome.total")) - 1;
  await play.loadDice(ann, [20, 17 - bonus, 18 - bonus]);
  await press(ann, card, "Roll");
  await play.says(play.message(bob, card), /Points 2 of 5 Rolls 2 of 3/);
  await press(ann, card, "Roll");
  await play.says(play.message(bob, card), /Done The ride.*Points 5 of 5/);
});
