import { afterEach, beforeAll, describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { packOf, RULESETS } from "../../support/rulesets.ts";
import { joinTable, setLag, settle } from "../../support/table.ts";
import { answer, api, button, CAST, dice, seat, select, textOfCard } from "./calls.ts";

let gm, ann, bob, party;
beforeAll(async () => {
  ({ gm, ann, bob, party } = await seat(14));
});
afterEach(async () => {
  await setLag(gm, 0);
  await gm.evaluate(() =>
    canvas.scene.deleteEmbeddedDocuments("Token", [...canvas.scene.tokens.keys()]).then(() => {}),
  );
  for (const page of [gm, ann, bob]) await play.closeWindows(page);
  await settle(gm, ann, bob);
});

const says = (page, card, words) => play.says(play.message(page, card), words);
const field = (page, name) => play.dialog(page).last().locator(`[data-field="${name}"]`);
const request = (options = {}) =>
  api(gm, "requestRoll", { key: "climb", target: 15, actors: party.skillTwenty, ...options });
const damage = (formula, targets) =>
  gm.evaluate(
    async ([formula, targets]) => (await game.system.api.postDamage(formula, { targets })).id,
    [formula, targets],
  );
const openRoll = (page, actor, key) =>
  page.evaluate(([actor, key]) => void fromUuidSync(actor).rollCheck(key), [actor, key]);
const answersTo = (card) =>
  gm.evaluate((id) => game.messages.filter(({ system }) => system.answers === id).length, card);
const thug = (changes = {}) => play.importActor(gm, "skill-twenty-actors", "Thug", changes);

async function copied(card, name = "Copy as text") {
  await button(gm, card, name).click();
  return (await gm.evaluate("preview.copiedTexts")).at(-1);
}

async function give(actor, pack, name, system = {}) {
  await gm.evaluate(
    async ([actor, uuid, system]) => {
      const item = (await fromUuid(uuid)).toObject();
      await fromUuidSync(actor).createEmbeddedDocuments("Item", [{ ...item, system: { ...item.system, ...system } }]);
    },
    [actor, await play.packEntry(gm, pack, name), system],
  );
}

describe("secrets", () => {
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
      await damage("3", [beggar]),
      await damage("3", lord),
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
      await damage("3", [lurker, hero]),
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
});

describe("requests", () => {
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
});

describe("contests", () => {
  test("the GM sees who won a contest that a player started in Only me", async () => {
    await dice(ann, "high");
    const mode = (value) =>
      ann.evaluate((value) => game.settings.set("core", "messageMode", value).then(() => {}), value);
    const opponent = await thug();
    await settle(gm, ann);
    await mode("self");
    const card = await api(ann, "startContest", { actor: party.skillTwenty[0], key: "climb", opponent });
    await mode("public");
    await says(gm, card, "Ann wins");
  });

  test.each(["skillTwenty", "simpleTwenty"])("%s: an opponent resists with the subskill they have", async (id) => {
    const type = `${id}Npc`;
    const [actor, opponent] = [
      await play.createActor(gm, { name: "A", type }),
      await play.createActor(gm, { name: "B", type }),
    ];
    const system = { subskill: "Science", [id === "skillTwenty" ? "ranks" : "points"]: 4 };
    await give(opponent, packOf(id, "skills"), "Knowledge", system);
    await gm.evaluate((options) => void game.system.api.startContest(options), { actor, opponent, key: "knowledge" });
    expect(await field(gm, "opposedBy").inputValue()).toBe("knowledge:science");
  });

  test("a fumble in classic Redux loses to any roll, and is headed as one", async () => {
    const [actor, opponent] = party.redux;
    await play.setSetting(gm, "reduxClassic", true);
    await play.loadDice(gm, [10, 1, 5, 1]);
    const contest = { actor, opponent, key: "drive", mode: "rolled", check: { modifier: 20 } };
    const card = await api(gm, "startContest", contest);
    await answer(gm, card, "Bob");
    await says(ann, card, /Bob wins.*Ann .*Fumble/);
    await play.says(play.message(ann, await play.rollCheck(gm, actor, "drive")).locator(".sw-verdict"), /^Fumble/);
    await play.setSetting(gm, "reduxClassic", false);
  });
});

describe("damage links", () => {
  test.each([
    ["simpleTwenty", "Light Body Armour", 3],
    ["sanctioned", "Assault Armour", 6],
    ["redux", "Ballistic Vest", 4],
    ["disciplines", "Plate Armour", 3],
    ["skillTwenty", "Chainmail", 0],
  ])("%s: %s takes off %i, but nothing off poison, direct damage or healing", async (id, armour, reduction) => {
    const wearer = await play.createActor(gm, { name: "Wearer", type: `${id}Npc` });
    await give(wearer, packOf(id, "armour"), armour, { equipped: true });
    const amount = (card) => gm.evaluate((id) => game.messages.get(id).system.harmRows()[0].harm.amount, card);
    const [fire, poison] = [await damage("9 fire", wearer), await damage("9 poison", wearer)];
    const heal = ([wearer]) => game.system.api.postDamage(9, { healing: true, targets: wearer }).then(({ id }) => id);
    const direct = await damage("9 direct", wearer);
    expect([await amount(fire), await amount(poison), await amount(direct)]).toEqual([9 - reduction, 9, 9]);
    await says(gm, fire, reduction ? new RegExp(`Damage \\+9, .* −${reduction}`) : "Armour takes nothing off");
    await says(gm, poison, "Armour takes nothing off this damage.");
    await says(gm, await gm.evaluate(heal, [wearer]), /^(?!.*Armour).*9 healing/);
  });
});

describe("rolls", () => {
  test("an NPC in the sidebar rolls as its only token, or as the selected one", async () => {
    const actor = await thug();
    const roller = (card) => play.read(gm, `ChatMessage.${card}`, "system.actor");
    const [first] = await play.placeTokens(gm, actor);
    const own = await play.read(gm, first, "actor.uuid");
    expect(await roller(await play.rollCheck(gm, actor, "climb"))).toBe(own);
    expect(await roller(await play.attack(gm, actor))).toBe(own);
    const card = await request({ actors: actor });
    expect(await roller(await answer(gm, card, "Thug"))).toBe(own);

    const [second] = await play.placeTokens(gm, actor);
    expect(await roller(await play.rollCheck(gm, actor, "climb"))).toBe(actor);
    await select(gm, second);
    expect(await roller(await play.rollCheck(gm, actor, "climb"))).toBe(await play.read(gm, second, "actor.uuid"));
  });

  test("Government Sanctioned says when a roll is unopposed, and a weapon's skill is rolled against Defence", async () => {
    const [guard] = await play.placeTokens(gm, await play.importActor(gm, "sanctioned-actors", "Guard"));
    await play.target(ann, guard);
    await openRoll(ann, party.sanctioned[0], "sneak");
    await play.says(play.dialog(ann), "Opposed by Guard");
    await play.dialog(ann).locator("[data-value='10']").click();
    await play.says(play.dialog(ann), /^(?!.*Opposed by).*Level.*Not opposed, since a difficulty is set/);
    await field(ann, "target").fill("");
    await play.says(play.dialog(ann), "Opposed by Guard");
    await play.closeWindows(ann);

    // 10, a rank bonus of 1 for no ranks in Dodge, and Dexterity 0.
    const card = await play.rollCheck(ann, party.sanctioned[0], "handguns");
    await says(ann, card, /against difficulty 11,.*with no damage. To attack, roll a weapon/);
  });

  describe("in Disciplines", () => {
    let caster;
    beforeAll(async () => {
      caster = await play.createActor(gm, { name: "Caster", type: "disciplinesNpc" });
      for (const spell of ["Holy Light", "Wrath"]) await give(caster, "disciplines-spells", spell);
    });

    test("a failed spell leads with its casting", async () => {
      // A spell of level 3 is cast against 16, and someone untrained adds nothing.
      await play.loadDice(gm, [20, 19, 2]);
      const card = await play.attack(gm, caster, "Wrath", { targets: [party.disciplines[0]] });
      await says(gm, card, /The spell fails Wrath 2 against 16 2 Wisdom Use \+0 .*attack roll of 19 does not count/);
    });

    test("a margin of 0 leaves nothing to apply", async () => {
      await play.loadDice(gm, [20, 12]);
      const card = await play.rollCheck(gm, caster, "chaOffense", { target: 12, targets: [party.disciplines[0]] });
      await says(gm, card, /12 against 12.*No harm done/);
      expect(await button(gm, card, "Apply").count()).toBe(0);
    });

    test("a spell's dialog gives its DC, and the social dialog is named for no one approach", async () => {
      await gm.evaluate((uuid) => void fromUuidSync(uuid).items.getName("Holy Light").roll(), caster);
      await play.says(play.dialog(gm), /Left blank, it is 10.*The casting is Wisdom Use \+0 against DC 10/);
      await play.closeWindows(gm);
      await openRoll(gm, caster, "chaOffense");
      await play.says(play.dialog(gm).locator(".window-title"), "Charisma Offense: Caster");
    });
  });
});

describe("macros", () => {
  const run = (code) =>
    gm.evaluate(
      async ([code, uuid]) => {
        const actor = fromUuidSync(uuid);
        const item = actor.items.find(({ type }) => type.endsWith("Weapon"));
        const call = new Function("api", "actor", "item", `return ${code}`);
        return (async () => call(game.system.api, actor, item))().then(
          (result) => result?.type ?? result,
          ({ name, message }) => `${name}: ${message}`,
        );
      },
      [code, party.skillTwenty[0]],
    );

  test.each([
    ["actor.rollCheck()", /^RuleError: key must be text/],
    ["actor.rollCheck('climb', 15)", /^RuleError: options must be an object/],
    ["actor.rollCheck('climb', { target: 18, secret: 'true' })", /^RuleError: secret must be true or false/],
    ["actor.rollCheck('climb', { dialog: 'false' })", /^RuleError: dialog must be true or false/],
    ["item.roll('fast')", /^RuleError: options must be an object/],
    ["item.roll({ targets: [{ uuid: 5 }] })", /^Refusal: One of the targets/],
    ["item.roll({ targets: actor, dialog: false })", /^check$/],
    ["api.postDamage()", /^RuleError: formula must be text/],
    ["api.postDamage(5, null)", /^damage$/],
    ["api.postDamage('5', { healing: 'no' })", /^RuleError: healing must be true or false/],
    ["api.postDamage('5', { label: 5 })", /^RuleError: label must be text/],
    ["api.postDamage('5', { targets: 5 })", /^Refusal: One of the actors/],
    ["api.requestRoll({ key: 'climb', actors: actor, dialog: false })", /^request$/],
    ["api.requestRoll({ key: 'climb', target: 18, secret: 1 })", /^RuleError: secret must be true or false/],
    ["api.requestRoll({ dialog: false })", /^RuleError: key must be text/],
    ["api.requestRoll('climb')", /^RuleError: options must be an object/],
    ["api.startContest(5)", /^RuleError: options must be an object/],
    ["api.startContest({ actor, key: 5 })", /^RuleError: key must be text/],
    ["api.startContest({ actor, key: 'climb', check: 'x' })", /^RuleError: check must be an object/],
    ["api.startContest({ actor, key: 'climb', opponent: 5 })", /^Refusal: One of the actors/],
    ["api.createNpcsFromLines()", /^RuleError: text must be text/],
    ["api.dice.D20Roll.fromCheck()", /^RuleError: /],
  ])("%s", async (code, result) => {
    expect(await run(code)).toMatch(result);
  });

  test("rollMacro says what is missing", async () => {
    expect(await run("api.rollMacro()")).toBeNull();
    await play.says(play.notice(gm), "The macro must give the uuid of an item");
  });
});
