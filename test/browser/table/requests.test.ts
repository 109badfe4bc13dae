import { beforeAll, describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { CORES, reload, settle } from "../../support/table.ts";
import { answer, api, button, CAST, dice, field, remove, says, seat, select, textOfCard } from "./calls.ts";

describe.each(CORES)("requests and contests on V%i", (core) => {
  const rulesets = core === 14 ? RULESETS : ["skillTwenty"];
  let gm, ann, bob, party, thug;
  beforeAll(async () => {
    ({ gm, ann, bob, party } = await seat(core, rulesets));
    thug = await play.importActor(gm, "skill-twenty-actors", "Thug");
    await Promise.all([dice(gm, "low"), dice(ann, "high"), dice(bob, "low")]);
  });
  const request = (options) =>
    api(gm, "requestRoll", { key: "climb", target: 15, actors: party.skillTwenty, ...options });

  test.each(rulesets)("%s: each player answers a request, and half of the group is enough", async (id) => {
    const { key, label, target } = CAST[id];
    const card = await request({ key, target, actors: party[id] });
    await answer(bob, card, "Bob");
    await says(ann, card, new RegExp(`Roll request ${label} .*${target}.* Bob .*(Failure|Bunk).* 1 of 2 rolled`, "i"));
    expect(await button(ann, card, "Roll for Bob").count()).toBe(0);
    await answer(ann, card, "Ann");
    for (const page of [gm, bob]) await says(page, card, /The group succeeds.* 1 of 2 succeeded/);
  });

  test.each(rulesets)("%s: one player starts a contest, another answers, and both see one verdict", async (id) => {
    const [first, second] = party[id];
    const card = await api(bob, "startContest", {
      actor: second,
      opponent: first,
      key: CAST[id].key,
      opposedBy: CAST[id].key,
    });
    await says(bob, card, /Contest .*Ann .*Yet to roll/);
    await answer(ann, card, "Ann");
    for (const page of [ann, bob]) await says(page, card, "Ann wins");

    const tie = await api(gm, "startContest", {
      actor: first,
      opponent: second,
      key: CAST[id].key,
      opposedBy: CAST[id].key,
    });
    await gm.evaluate((id) => game.messages.get(id).system.rollForRest(), tie);
    await says(ann, tie, /A tie.*Things stay as they were/);
  });

  test("a secret number, a blind request and a private answer give nothing away", async () => {
    const blind = await request({ target: 19, secret: true, mode: "blind" });
    await answer(ann, blind, "Ann");
    await says(gm, blind, /The group succeeds Climb against DC 19 Ann 20 Success/);
    await settle(ann, bob);
    for (const page of [ann, bob]) {
      await says(page, blind, /Roll request Climb against a hidden number Ann Rolled in private/);
      expect(await textOfCard(page, blind)).not.toMatch(/19|20|Success|succeeds/);
    }

    const open = await request({});
    await button(ann, open, "Roll for Ann, with options").click();
    await field(ann, "visibility").selectOption("gm");
    await play.confirm(ann);
    await says(ann, open, /The group succeeds.* Ann 20/);
    await says(bob, open, /Roll request .*Ann Rolled in private/);
  });

  test("the GM rolls in secret for the selected tokens, and the players' logs show nothing", async () => {
    await select(gm, ...(await play.placeTokens(gm, thug, 3)));
    await gm.evaluate(() => void game.system.api.requestRoll());
    await field(gm, "key").selectOption("str");
    await play.dialog(gm).getByRole("button", { name: "Moderate 5" }).click();
    await field(gm, "mode").selectOption("unseen");
    await play.says(play.dialog(gm), "Chances: Thug 1 85%, Thug 2 85%, Thug 3 85%");
    const shown = await bob.locator(".chat-message").count();
    await play.confirm(gm);
    await play.says(gm.locator(".sw-card:has(.sw-calls)").last(), /The group fails.*Thug 3 4 Failure 0 of 3 succeeded/);
    await settle(gm, bob);
    expect(await bob.locator(".chat-message").count()).toBe(shown);
    await select(gm);
  });

  // The rest uses nothing in which the generations differ.
  if (core === 13) return;

  test("the GM requests from the party screen, rolls for the absent, and regrades one or all", async () => {
    await gm.evaluate(async () => void (await game.system.api.openParty()));
    await gm.locator(".sw-party.sw-skillTwenty").getByRole("button", { name: "Request a roll" }).click();
    await field(gm, "key").selectOption("climb");
    const card = await play.posted(gm, () => play.confirm(gm));
    await play.closeWindows(gm);
    await button(gm, card, "Roll for the rest").click();
    await says(ann, card, /Roll request Climb Ann 6 Bob 6 2 of 2 rolled/);

    await button(gm, card, "Regrade").click();
    await field(gm, "target").fill("7");
    await play.confirm(gm);
    await says(ann, card, "The group fails Climb against DC 7");
    await gm.evaluate(() => game.messages.contents.at(-1).system.correct({ modifier: 1 }));
    await says(ann, card, /The group succeeds.*Bob Changed by the GM 7 Success/);
    await button(ann, card, "Copy as text").click();
    expect((await ann.evaluate("preview.copiedTexts")).at(-1).split("\n")).toEqual([
      "The group succeeds: Climb against DC 7",
      "Ann: 6, Failure, Changed by the GM",
      "Bob: 7, Success, Changed by the GM",
      "1 of 2 succeeded.",
    ]);
  });

  test("only the first answer counts, and deleting it allows another", async () => {
    const card = await request({});
    await settle(gm, bob, ann);
    const [hero, other] = party.skillTwenty;
    const first = await play.posted(bob, () => button(bob, card, "Roll for Bob").dblclick());
    const second = await play.rollCheck(bob, other, "climb", { answers: card, target: 15, modifier: 20 });
    await settle(bob, gm);
    expect(await textOfCard(gm, card)).toContain("Bob: 6, Failure");
    await remove(gm, `ChatMessage.${second}`);
    await remove(gm, `ChatMessage.${first}`);
    await says(ann, card, /Bob Yet to roll 0 of 2/);
    expect(await api(ann, "requestRoll", { key: "climb", actors: [hero] })).toBe("Only a GM can request a roll.");
  });

  test("a level of Government Sanctioned holds for every answer", async () => {
    // Six dice of 17 are six successes, two more than level 4 needs.
    const card = await request({ key: "securitySystems", target: 8, level: 4, actors: [party.sanctioned[0]] });
    await answer(ann, card, "Ann");
    await says(bob, card, /difficulty 8, level 4 Ann 6 successes Critical success/i);
  });

  test("a player makes a roll a contest, against the passive value of the skill that opposes it", async () => {
    const [guard] = await play.placeTokens(gm, await play.importActor(gm, "sanctioned-actors", "Guard"));
    await play.target(ann, guard);
    await ann.evaluate((uuid) => void fromUuidSync(uuid).rollCheck("sneak"), party.sanctioned[0]);
    await play.dialog(ann).getByRole("button", { name: "Make it a contest" }).click();
    await play.says(play.dialog(ann).last(), /Chance against difficulty 5, level 1/);
    await play.dialog(ann).last().locator("[type=submit]").click();
    await play.says(
      bob.locator(".sw-card:has(.sw-calls)").last(),
      /Ann wins .*Sneak against .*Notice.*Passive value 5/,
    );
    await expect.poll(() => play.dialog(ann).count()).toBe(0);
    await play.target(ann);
  });

  test("meeting a passive value wins, and an NPC's can be hidden", async () => {
    // 3 + 3 for Climb, and 4 more, against 10 + the thug's Wisdom modifier of 0.
    const contest = { actor: party.skillTwenty[1], key: "climb", opponent: thug, opposedBy: "wis" };
    await says(ann, await api(bob, "startContest", { ...contest, check: { modifier: 4 } }), /Bob wins.*value 10/);
    await play.setSetting(gm, "hideNpcNumbers", true);
    await settle(gm, bob);
    const card = await api(bob, "startContest", { ...contest, check: { modifier: 3 } });
    await says(gm, card, /Thug wins.*Passive value 10/);
    expect(await textOfCard(bob, card)).toMatch(/Thug \(Wisdom\): Hidden passive value$/);
    await play.setSetting(gm, "hideNpcNumbers", false);
  });

  test("a SkillTwenty NPC takes 10 against someone who rolls, and a hopeless try loses", async () => {
    const contest = { actor: thug, key: "intimidate", opponent: party.skillTwenty[0], mode: "rolled" };
    const card = await api(gm, "startContest", { ...contest, opposedBy: "spaceshipOperation:gunner" });
    await answer(ann, card, "Ann");
    await says(bob, card, /Thug wins.* Thug Intimidate Took 10 14 Ann .* 1[5-9]/);
  });

  test("what cannot be rolled is refused at once, with the reason", async () => {
    const [[hero], [agent]] = [party.skillTwenty, party.sanctioned];
    const contest = (options) => api(ann, "startContest", { actor: hero, key: "climb", ...options });
    expect(await contest({ opponent: agent })).toBe(
      "Ann plays by Government Sanctioned, and so cannot take part in a roll from SkillTwenty.",
    );
    expect(await contest({})).toBe("There is nobody to contest. Target a token first.");
    expect(await contest({ actor: undefined })).toBe("Name the actor who acts, or select one token.");
    expect(await contest({ opponent: hero })).toBe("A contest needs two different actors.");
    expect(await contest({ actor: thug, opponent: hero })).toBe("Only an owner of Thug can roll for them.");
    expect(await request({ key: "juggling" })).toBe("Ann has no skill or check with the key “juggling”.");
    expect(await request({ actors: [hero, agent] })).toMatch(/^Ann 2 plays by Government Sanctioned/);
  });

  test("a card whose tokens were deleted still draws, and its button says why it cannot act", async () => {
    const [rolled, absent] = await play.placeTokens(gm, thug, 2, { name: "Goon" });
    const card = await request({ actors: [rolled, absent] });
    await answer(gm, card, "Goon 1");
    await remove(gm, rolled);
    await remove(gm, absent);
    await says(ann, card, /The group fails.*Goon 1 4 Failure Goon 2 Deleted before rolling/);
    await button(gm, card, "Roll for Goon 2").click();
    await play.says(play.notice(gm), "Goon 2 has been deleted, and so cannot roll.");
  });

  test("a player answers after a reload, with no token and no GM online", async () => {
    const card = await request({});
    await gm.close();
    await reload(ann);
    expect(await ann.evaluate(() => game.users.activeGM)).toBeNull();
    await dice(ann, "high");
    await answer(ann, card, "Ann");
    await says(bob, card, "The group succeeds");
  });
});
