import { afterEach, beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { joinTable, openTable, settle } from "../../support/table.ts";
import { does, KNIFE, seatUser } from "./user.ts";

let gm, ann;
beforeAll(async () => {
  gm = await seatUser(await openTable({ empty: true }));
  ann = await seatUser(await joinTable(gm, "player1"));
  await play.setSetting(gm, "reduxDeterioration", true);
});
afterEach(() => Promise.all([gm, ann].map(play.closeWindows)));

async function hero(id, data = {}) {
  const uuid = await play.createActor(gm, { name: "Hero", type: `${id}Character`, ownership: { default: 3 }, ...data });
  await settle(gm, ann);
  return { uuid, by: does(gm, uuid), has: (path, value) => play.holds(gm, uuid, `system.${path}`, value) };
}

const withHitPoints = (extra) => ({ system: { bonuses: { hitPoints: extra } } });
const itemOf = (actor, name) =>
  gm.evaluate(([uuid, name]) => fromUuidSync(uuid).items.getName(name).uuid, [actor, name]);
const give = (actor, data) =>
  gm.evaluate(async ([uuid, data]) => (await Item.create(data, { parent: fromUuidSync(uuid) })).uuid, [actor, data]);
const button = (page, card, name) => play.message(page, card).getByRole("button", { name, exact: true });

async function regrade(card, modifier) {
  await button(gm, card, "Regrade").click();
  await play.dialog(gm).getByLabel("Forgotten modifier", { exact: true }).fill(String(modifier));
  await play.confirm(gm);
}

test.each(RULESETS)("%s: a hit and its healing, both undone, leave nothing", async (id) => {
  const { uuid, by, has } = await hero(id);
  const whole = await play.read(gm, uuid, "system.bar.max");
  const cards = [await by.harm(4), await by.harm(-4)];
  for (const card of cards) await by.undo(card);
  await has("bar.value", whole);
});

test("a hit that is applied again takes its old place", async () => {
  const { by, has } = await hero("skillTwenty", withHitPoints(3));
  const hit = await by.harm(5);
  await by.harm(-5);
  await by.undo(hit);
  await by.redo(hit);
  await has("hp.value", 13);
});

test("undoing a hit that a rest had healed leaves a later hit, and the ledger says what the rest did", async () => {
  const { uuid, by, has } = await hero("simpleTwenty");
  const whole = await play.read(gm, uuid, "system.hp.max");
  const hit = await by.harm(7);
  await by.activity("rest", { days: 30 });
  await by.harm(5);
  expect(await by.ledger()).toEqual([expect.stringContaining("healed: 7")]);
  await by.undo(hit);
  await has("hp.value", whole - 5);
  await expect.poll(() => by.ledger()).toEqual([expect.stringContaining("healed: 0")]);
});

test("a critical wound goes with the earlier hit that made it one", async () => {
  const { uuid, by, has } = await hero("skillTwenty", withHitPoints(3));
  await give(uuid, KNIFE);
  const [first, second] = [await by.strike(10), await by.strike(5)];
  await has("needsSurgery", true);
  await play.says(play.message(gm, second), "Applied: 5 damage, Out of Action");
  await by.undo(first);
  await Promise.all([has("hp.value", 8), has("needsSurgery", false), play.holds(gm, uuid, "statuses", [])]);
  await expect.poll(() => play.textOf(play.message(gm, second))).not.toContain("Out of Action");
});

test("an award that the sheet cannot hold says so, and is reversed whole", async () => {
  const { by, has } = await hero("skillTwenty", { system: { advancement: { experience: 9500 } } });
  await by.prepare("awardExperience", { amount: 999 });
  await play.says(play.dialog(gm), "cannot hold more than 9999");
  await by.reverse(await by.send());
  await has("advancement.experience", 9500);
});

test("reversing what has been spent shows what goes with it", async () => {
  const { uuid, by, has } = await hero("skillTwenty");
  const climb = await itemOf(uuid, "Climb");
  const points = await gm.evaluate(() => game.settings.get("skillwright", "skillTwentySkillPoints"));
  await play.change(gm, await itemOf(uuid, "Spot"), { "system.ranks": points });
  const award = await by.activity("awardExperience", { amount: 6 });
  await by.activity("buySkillPoints", { amount: 6 });
  const sheet = await play.openSheet(gm, uuid);
  await gm.evaluate((uuid) => hand.open(fromUuidSync(uuid), true).then(() => {}), uuid);
  await play.openTab(sheet, "skills");
  await play.enter(play.row(sheet, "Climb").locator("[data-field='system.ranks']"), 6);
  await play.holds(gm, climb, "system.ranks", 6);
  await by.reverse(award);
  await play.says(play.dialog(gm), /Skill points \+6, for 6 XP.*A change to Climb/);
  await has("advancement.experience", 6);
  await play.confirm(gm);
  await Promise.all([
    has("advancement.experience", 0),
    has("advancement.skillPoints", 0),
    play.holds(gm, climb, "system.ranks", 0),
  ]);
});

/** Firearms learns at 10 IP for each point of Study Rating. */
async function gunner(ip) {
  const made = await hero("redux", { system: { stats: { dex: 10 } } });
  const skill = await itemOf(made.uuid, "Firearms");
  await play.change(gm, skill, { "system.ip": ip });
  const claim = async () => {
    await play.loadDice(gm, [10, 5]);
    const card = await play.rollCheck(gm, made.uuid, "firearms", { target: 5 });
    await button(gm, card, "Award experience").click();
    await play.confirm(gm);
    await settle(gm);
    return card;
  };
  return { ...made, skill, claim, ip: (value) => play.holds(gm, skill, "system.ip", value) };
}

test("Redux: study, experience and a year's end, reversed oldest first and done again, come to the same", async () => {
  const { by, claim, ip } = await gunner(1500);
  await claim();
  const playYear = async () => [
    await by.activity("study", { skill: "firearms", count: 20 }),
    await by.activity("endScenario"),
    await by.activity("endYear"),
  ];
  const entries = await playYear();
  await ip(2380);
  for (const entry of entries) await by.reverse(entry);
  await ip(1500);
  await playYear();
  await ip(2380);
  expect((await by.ledger())[0]).toContain("Firearms −150 IP");
});

test("Redux: a skill studied from nothing goes back to nothing, across two years", async () => {
  const { by, ip } = await gunner(0);
  const entries = [
    await by.activity("study", { skill: "firearms" }),
    await by.activity("endYear"),
    await by.activity("endYear"),
  ];
  await ip(45);
  for (const entry of entries) await by.reverse(entry);
  await ip(0);
});

test("Redux: a regrade to a failure voids a claim, paid or not, and a lost skill leaves it unpaid", async () => {
  const { by, claim, ip, skill, has } = await gunner(100);
  const card = await claim();
  await by.activity("endScenario");
  await ip(130);
  await regrade(card, -30);
  await ip(100);
  await play.says(play.message(gm, card), "void since the roll failed");
  await regrade(card, 0);
  await ip(130);

  await claim();
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), skill);
  await by.prepare("endScenario");
  await play.says(play.dialog(gm), "stays unpaid");
  await by.send();
  await has("claims.1.state", "approved");
});

test("a hit on a linked character can be undone after her token is replaced, and a retarget hits her once", async () => {
  const [attacker, { uuid, has }] = [await hero("skillTwenty"), await hero("skillTwenty")];
  await give(attacker.uuid, KNIFE);
  const [token] = await play.placeTokens(gm, uuid);
  await play.loadDice(gm, [20, 15], [4, 3]);
  const card = await play.attack(gm, attacker.uuid, "Knife", { targets: [token] });
  await button(gm, card, "Apply").click();
  await has("hp.value", 7);
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), token);
  await button(gm, card, "Undo").click();
  await has("hp.value", 10);
  await button(gm, card, "Apply").click();
  await has("hp.value", 7);
  await play.target(gm, ...(await play.placeTokens(gm, uuid)));
  await button(gm, card, "Retarget").click();
  await play.says(play.message(gm, card), /Applied: 3 damage.*Changed by the GM/);
  await has("hp.value", 7);
  await button(gm, card, "Undo").click();
  await has("hp.value", 10);
  await play.target(gm);
});

test("a regrade and a retarget correct what was applied, say so, and keep a typed target number", async () => {
  const [attacker, first, second] = [await hero("skillTwenty"), await hero("skillTwenty"), await hero("skillTwenty")];
  await give(attacker.uuid, KNIFE);
  const [[one], [two]] = [await play.placeTokens(gm, first.uuid), await play.placeTokens(gm, second.uuid)];
  await play.loadDice(gm, [20, 15], [4, 4]);
  const card = await play.attack(gm, attacker.uuid, "Knife", { targets: [one], target: 12 });
  await play.message(gm, card).getByLabel("Apply half").click();
  await first.has("hp.value", 8);
  await regrade(card, -5);
  await first.has("hp.value", 10);
  await play.says(play.message(ann, card), "Taken back by the GM’s change");
  await regrade(card, 0);
  await first.has("hp.value", 8);
  await play.target(gm, two);
  await button(gm, card, "Retarget").click();
  await first.has("hp.value", 10);
  await play.says(play.message(gm, card), /against DC 12.*4 damage.*Taken back by the GM’s change/);
  await play.target(gm);
});

test("Disciplines: a regrade moves an applied wound to the track that it now hits", async () => {
  const fighter = await play.importActor(gm, "disciplines-actors", "Fighter");
  const { uuid, has } = await hero("disciplines");
  const card = await play.attack(gm, fighter, "", { targets: [uuid], target: 0, modifier: 30 });
  const total = await gm.evaluate((id) => game.messages.get(id).system.outcome.total, card);
  await regrade(card, 1 - total);
  await play.says(play.message(gm, card), "1 Constitution wound");
  await button(gm, card, "Apply").click();
  await has("tracks.con.wounds", 1);
  await regrade(card, -total);
  await Promise.all([has("tracks.con.wounds", 0), has("tracks.str.wounds", 1)]);
  await play.says(play.message(gm, card), /Applied: 1 Strength wound.*Corrected to match/);
});

test("Disciplines: a spell at full effect fills the track as it stands when it is applied", async () => {
  const wizard = await play.importActor(gm, "disciplines-actors", "Wizard");
  const { uuid, by, has } = await hero("disciplines", { system: { level: 10 } });
  const { name, track } = await gm.evaluate((uuid) => {
    const { name, system } = fromUuidSync(uuid).items.find(({ system }) => system.track && system.track !== "none");
    return { name, track: system.track };
  }, wizard);
  const earlier = await by.harm(2, track);
  const card = await play.attack(gm, wizard, name, { targets: [uuid], modifier: 80, fullEffect: true });
  await by.undo(earlier);
  await gm.evaluate(([card, target]) => game.system.api.applyDamage(card, { target }), [card, uuid]);
  await Promise.all([has(`tracks.${track}.full`, true), has(`tracks.${track}.value`, 0)]);
});

test("a player cannot take back what only a GM may do", async () => {
  const { uuid, by, has } = await hero("skillTwenty");
  await give(uuid, KNIFE);
  const card = await by.strike(12);
  const loss = await by.activity("lastingLoss");
  await settle(gm, ann);
  await does(ann, uuid).ledger();
  expect(await ann.locator(`[data-key="${loss}"]`).count()).toBe(1);
  expect(await ann.locator(`[data-key="${loss}"] button`).count()).toBe(0);
  await play.says(play.message(ann, card), "Applied: 12 damage");
  expect(await button(ann, card, "Undo").count()).toBe(0);
  await expect(does(ann, uuid).undo(card)).rejects.toThrow("only a GM can take it back");
  await has("hp.damage", 12);
});

test("healing says what it healed, reaches every kind of wound, and raises the dead only for a GM", async () => {
  const { by, uuid, has } = await hero("skillTwenty");
  await by.harm(5);
  await play.says(play.message(gm, await by.harm(-8)), "Applied: 5 healed");

  const bard = await hero("disciplines");
  await bard.by.harm(2, "str");
  await bard.by.harm(-1);
  await bard.has("tracks.str.wounds", 1);

  const [thug] = await play.placeTokens(gm, await play.createActor(gm, { name: "Thug", type: "skillTwentyNpc" }));
  await does(gm, thug).harm(12);
  await settle(gm, ann);
  await expect(does(ann, thug).harm(-5)).rejects.toThrow("The dead cannot be healed");
  await does(gm, thug).harm(-5);
  await play.holds(gm, thug, "actor.system.hp.value", 3);

  await by.harm(3);
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).toggleStatusEffect("dead")), uuid);
  expect(await by.activity("rest")).toBeUndefined();
  await has("hp.value", 7);
});

test("a card shows a player an NPC's damage and status, but not its hit points", async () => {
  const [thug] = await play.placeTokens(gm, await play.createActor(gm, { name: "Thug", type: "skillTwentyNpc" }));
  const card = await gm.evaluate(
    async (uuid) => (await game.system.api.postDamage("11", { targets: [uuid] })).id,
    thug,
  );
  await play.says(play.message(gm, card), "10 → −1 of 10");
  await play.says(play.message(ann, card), "11 damage");
  expect(await play.textOf(play.message(ann, card))).not.toMatch(/10|Dead/);
  await button(gm, card, "Apply").click();
  await play.says(play.message(ann, card), "Applied: 11 damage, Dead");
});

test("a copy keeps the values that it is given, and a token's past is its own", async () => {
  const base = await play.createActor(gm, { name: "Thug", type: "skillTwentyNpc" });
  const [token] = await play.placeTokens(gm, base);
  const onBase = await does(gm, base).harm(2);
  await does(gm, token).harm(3);
  await does(gm, base).undo(onBase);
  await play.change(gm, base, { "system.abilities.str.score": 16 });
  await play.holds(gm, token, "actor.system.hp.damage", 5);
  await play.holds(gm, token, "actor.system.abilities.str.score", 16);
  await play.change(gm, token, { "delta.system.hp.damage": 1 });
  await does(gm, token).harm(1);
  await play.holds(gm, token, "actor.system.hp.damage", 2);

  await does(gm, base).harm(4);
  const copy = await gm.evaluate(
    async (uuid) => (await fromUuidSync(uuid).clone({ "system.hp.damage": 0 }, { save: true })).uuid,
    base,
  );
  await does(gm, copy).harm(1);
  await play.holds(gm, copy, "system.hp.damage", 1);
});
