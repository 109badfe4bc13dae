import { afterEach, beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { packOf, RULESETS } from "../../support/rulesets.ts";
import { settle } from "../../support/table.ts";
import { answer, api, button, CAST, dice, field, postDamage, says, seat, textOfCard, tidy } from "./calls.ts";

let gm, ann, bob, party;
beforeAll(async () => {
  ({ gm, ann, bob, party } = await seat(14));
});
afterEach(() => tidy(gm, ann, bob));

const request = (options = {}) =>
  api(gm, "requestRoll", { key: "climb", target: 15, actors: party.skillTwenty, ...options });
const thug = (changes = {}) => play.importActor(gm, "skill-twenty-actors", "Thug", changes);

async function copied(card, name = "Copy as text") {
  await button(gm, card, name).click();
  return (await gm.evaluate("preview.copiedTexts")).at(-1);
}

test.each(["blind", "gm"])("a player cannot change who sees the answer to a request of mode %s", async (mode) => {
  await dice(ann, "high");
  const card = await request({ mode });
  await button(ann, card, "Roll for Ann, with options").click();
  expect(await field(ann, "visibility").isDisabled()).toBe(true);
  await play.confirm(ann);
  await says(gm, card, "Ann 20 Success");
  await says(bob, card, "Ann Rolled in private");
  await says(ann, card, mode === "blind" ? "Ann Rolled in private" : "Ann 20 Success");
});

test.each(RULESETS)("%s: cards call an actor by its linked token's name", async (id) => {
  const lord = await play.importActor(gm, packOf(id, "actors"), CAST[id].name, { name: "Vampire Lord" });
  const [beggar] = await play.placeTokens(gm, lord, 1, { name: "Old Beggar", actorLink: true });
  const { key } = CAST[id];
  const cards = [
    await postDamage(gm, "3", [beggar]),
    await postDamage(gm, "3", lord),
    await request({ key, actors: [lord] }),
    await api(gm, "startContest", { actor: lord, key, opponent: party[id][0], mode: "rolled" }),
    await play.rollCheck(gm, lord, key),
  ];
  for (const card of cards) {
    await says(bob, card, "Old Beggar");
    expect(await play.message(bob, card).innerHTML()).not.toContain("Vampire");
  }
});

test("a hidden token is on no player's card until it is revealed", async () => {
  const [lurker] = await play.placeTokens(gm, await thug(), 1, { name: "Lurker", hidden: true });
  const [hero] = party.skillTwenty;
  const cards = [
    await postDamage(gm, "3", [lurker, hero]),
    await request({ actors: [lurker, hero] }),
    await play.attack(gm, party.skillTwenty[1], "", { targets: [lurker, hero] }),
    await api(gm, "startContest", { actor: lurker, key: "hide", opponent: hero, mode: "rolled" }),
  ];
  await play.rollCheck(gm, lurker.replace(/$/, `.Actor.${await play.read(gm, lurker, "actorId")}`), "hide");
  await settle(gm, bob);
  await says(bob, cards[3], "Someone unseen");
  for (const card of cards) await says(gm, card, "Lurker");
  expect((await bob.locator(".chat-message").allInnerTexts()).join()).not.toContain("Lurker");
  expect(await copied(cards[0])).not.toContain("Lurker");
  await play.change(gm, lurker, { hidden: false });
  for (const card of cards) await says(bob, card, "Lurker");
});

test("a broken secret link shows its source to the GM alone", async () => {
  const content = "[[/check spott 18 secret]] [[/check spot 18 secrte]] [[/check spot 1800 hidden]]";
  const typed = await gm.evaluate(async (content) => (await ChatMessage.create({ content })).id, content);
  await says(gm, typed, "spott 18 secret");
  await says(ann, typed, "Broken link Broken link Broken link");
  expect(await play.message(ann, typed).locator(".message-content").innerHTML()).not.toContain("18");
  await play.message(ann, typed).locator(".sw-link a").last().click();
  await play.says(play.notice(ann), "This link cannot be read. The GM can see why.");
});

test("the GM's Copy gives what the players see, and a second button gives the rest", async () => {
  await Promise.all([dice(gm, "high"), dice(ann, "high")]);
  const [hero] = party.skillTwenty;
  const secret = await play.rollCheck(gm, hero, "climb", { target: 19, secret: true });
  expect(await copied(secret)).toContain("20 against a hidden number");
  expect(await copied(secret, "Copy with secrets")).toContain("20 against DC 19");

  const blind = await request({ mode: "blind" });
  const answered = await answer(ann, blind, "Ann");
  await says(gm, blind, "Ann 20");
  expect(await copied(blind)).toBe(await textOfCard(bob, blind));
  expect(await copied(answered)).toBe("This card is private.");

  const open = await play.rollCheck(gm, hero, "climb", { target: 19 });
  await says(gm, open, "DC 19");
  expect(await button(gm, open, "Copy with secrets").count()).toBe(0);
});

test("wounds that follow from a secret number are not counted out to the players", async () => {
  await dice(gm, "high");
  const [speaker, listener] = party.disciplines;
  const said = (target) => play.rollCheck(gm, speaker, "chaOffense", { target, secret: true, targets: [listener] });
  const card = await said(16);
  await says(gm, card, /\d+ Charisma wounds/);
  for (const page of [ann, bob]) {
    await says(page, card, "against a hidden number");
    expect(await play.textOf(play.message(page, card))).not.toMatch(/\d+ Charisma wound|→/);
  }

  const failed = await said(30);
  await button(gm, failed, "Turn it on the speaker").click();
  await says(ann, failed, "Turned on Ann");
  expect(await textOfCard(ann, failed)).not.toMatch(/\d+ Charisma wound|→/);
});
