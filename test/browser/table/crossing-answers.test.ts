import { afterEach, beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { joinTable, setLag, settle } from "../../support/table.ts";
import { answer, api, button, dice, field, says, seat, textOfCard, tidy } from "./calls.ts";

let gm, ann, bob, party;
beforeAll(async () => {
  ({ gm, ann, bob, party } = await seat(14, ["skillTwenty"]));
});
afterEach(() => tidy(gm, ann, bob));

const request = (options = {}) =>
  api(gm, "requestRoll", { key: "climb", target: 15, actors: party.skillTwenty, ...options });
const answersTo = (card) =>
  gm.evaluate((id) => game.messages.filter(({ system }) => system.answers === id).length, card);

async function regrade(page, card, change) {
  await button(page, card, "Regrade").click();
  await change();
}

test("an answer is graded against the number that holds when it is rolled", async () => {
  await dice(ann, "high");
  const card = await request();
  await button(ann, card, "Roll for Ann, with options").click();
  await regrade(gm, card, () => field(gm, "target").fill("25"));
  await play.confirm(gm);
  await says(ann, card, "DC 25");
  await says(bob, await play.posted(ann, () => play.confirm(ann)), /Failure.*20 against DC 25/);
});

test("an answer that crosses a regrade on its way gets the new number", async () => {
  await dice(ann, "high");
  const card = await request();
  await regrade(gm, card, () => field(gm, "target").fill("25"));
  await settle(gm, ann);
  await setLag(gm, 300);
  await play.confirm(gm);
  await answer(ann, card, "Ann");
  await says(bob, card, /DC 25 Ann .*20 Failure/);
});

test("clicks and an open dialog post one answer between them", async () => {
  const card = await request();
  await button(ann, card, "Roll for Ann, with options").click();
  await setLag(gm, 300);
  await ann.evaluate(
    ([id, uuid]) => {
      const roll = () => game.messages.get(id).system.rollFor(uuid);
      return Promise.allSettled([roll(), roll()]).then(() => {});
    },
    [card, party.skillTwenty[0]],
  );
  await play.dialog(ann).locator("[type=submit]").click();
  await settle(ann, gm);
  expect(await answersTo(card)).toBe(1);
});

test("of two owners who answer at once, one counts and the other's card says so", async () => {
  await Promise.all([dice(gm, "low"), dice(ann, "high")]);
  const card = await request({ actors: party.skillTwenty[0] });
  await settle(gm, ann);
  await setLag(gm, 300);
  const roll = ([id, uuid]) =>
    game.messages
      .get(id)
      .system.rollFor(uuid)
      .then((message) => message.id);
  const rolls = await Promise.all([gm, ann].map((page) => page.evaluate(roll, [card, party.skillTwenty[0]])));
  await settle(gm, ann, bob);
  const texts = await Promise.all(rolls.map((id) => textOfCard(bob, id)));
  const late = texts.findIndex((text) => text.includes("does not count"));
  expect(texts.filter((text) => text.includes("does not count"))).toHaveLength(1);
  for (const page of [gm, ann, bob]) await says(page, card, late === 0 ? "Ann 20 Success" : "Ann 6 Failure");
});

test("two GMs who change different things at once lose neither", async () => {
  const other = await joinTable(gm, "gm2");
  await dice(ann, "high");
  const card = await request();
  const answered = await answer(ann, card, "Ann");
  await regrade(gm, card, () => field(gm, "target").fill("25"));
  await regrade(other, card, () => field(other, "secret").check());
  await setLag(gm, 300);
  await Promise.all([play.confirm(gm), play.confirm(other)]);
  for (const id of [card, answered]) {
    await says(other, id, /DC 25/);
    await says(bob, id, "against a hidden number");
  }
});
