import { beforeAll, beforeEach, expect, test } from "vitest";
import { seeded } from "../../support/chance.ts";
import * as play from "../../support/play.ts";
import { dragAndDrop, reload, setLag, settle } from "../../support/table.ts";
import { openMenu, setEditing } from "../look/tour.ts";
import { remove } from "../table/calls.ts";
import { addItems, button, call, clearUp, COINS, doing, field, gear, holdings, itemOf } from "./party.ts";
import { playedBy, playSheet, seatParty, use } from "./party.ts";

let gm, ann, bob, hero, friend;
beforeAll(async () => {
  [gm, ann, bob] = await seatParty(14);
  await play.setSetting(gm, "ruleset", "skillTwenty");
});
beforeEach(async () => {
  await setLag(gm, 0);
  await clearUp(gm, ann, bob);
  await play.setSetting(gm, "currency", { coins: COINS });
  const items = [gear("Rope", { quantity: 5, price: 10, weight: 2 })];
  hero = await playedBy(gm, ann, { name: "Hero", system: { purse: 50 }, items });
  friend = await playedBy(gm, bob, { name: "Friend", system: { purse: 50 } });
  await settle(gm, ann, bob);
});

const has = (actor, held) => expect.poll(() => holdings(gm, actor)).toEqual(held);
const give = async (page, from, to, name, quantity?) =>
  call(page, "give", { from, to, item: await itemOf(page, from, name), quantity });
async function store(type, data) {
  const uuid = await play.createActor(gm, { name: type === "shop" ? "Stores" : "Chest", type, ...data });
  await settle(gm, ann, bob);
  return uuid;
}
async function corpse(items, purse = 0) {
  const npc = await play.createActor(gm, { name: "Wolf", type: "skillTwentyNpc", items, system: { purse } });
  const [token] = await play.placeTokens(gm, npc);
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).actor.toggleStatusEffect("dead")), token);
  await settle(gm, ann, bob);
  return token;
}

test("money stays out of sight until the GM names it, and only the GM edits a purse", async () => {
  await play.setSetting(gm, "currency", { coins: [] });
  await play.change(gm, hero, { "system.purse": 1 });
  const own = await playSheet(ann, hero, "gear");
  await play.says(own.locator(".sw-purse"), /1 coin\b/);
  await play.change(gm, hero, { "system.purse": 0 });
  await own.locator(".sw-purse").waitFor({ state: "detached" });

  await openMenu(gm, "currencyMenu");
  await field(play.dialog(gm), "name0").fill("$");
  await play.says(play.dialog(gm), "“$1234”");
  await field(play.dialog(gm), "name0").fill("pence");
  await field(play.dialog(gm), "name1").fill("shillings");
  await field(play.dialog(gm), "worth1").fill("12");
  await field(play.dialog(gm), "carryLimit").fill("8");
  await play.says(play.dialog(gm), "102 shillings 10 pence");
  await play.confirm(gm);

  const purse = field(await playSheet(gm, hero, "gear"), "system.purse");
  const type = async (text) => (await play.enter(purse, text), settle(gm, ann));
  await type("2 shillings 1 pence");
  await type("-3 pence");
  await play.says(own.locator(".sw-purse"), /1 shillings 10 pence.*10 kg of 8 kg.*over the limit/);
  expect(await field(own, "system.purse").count()).toBe(0);
  await type("-2 shillings");
  await play.says(play.notice(gm), "That takes 2 shillings from Hero, who has 1 shillings 10 pence");
  await type("3 shilings");
  await play.says(play.notice(gm), "You probably meant “shillings”");
  await has(hero, { purse: 22, Rope: 5 });
});

test("a drag moves some of a stack to another's character, a key copies for the GM alone, and undo gives back", async () => {
  const other = await playSheet(ann, friend, "gear");
  const rope = play.row(await playSheet(ann, hero, "gear"), "Rope");
  await dragAndDrop(rope, other);
  await field(play.dialog(ann), "quantity").fill("-2");
  await play.says(play.dialog(ann), "How many must be from 1 to 5");
  await field(play.dialog(ann), "quantity").fill("2");
  const card = await play.posted(ann, () => play.confirm(ann));
  await play.says(play.message(bob, card), "Hero gives Friend 2 × Rope");
  await Promise.all([has(hero, { purse: 50, Rope: 3 }), has(friend, { purse: 50, Rope: 2 })]);

  const rest = await give(ann, hero, friend, "Rope");
  await Promise.all([has(hero, { purse: 50 }), has(friend, { purse: 50, Rope: 5 })]);
  await button(play.message(ann, card), "Undo").click();
  await Promise.all([has(hero, { purse: 50, Rope: 2 }), has(friend, { purse: 50, Rope: 3 })]);
  expect(await button(play.message(bob, rest), "Undo").count()).toBe(0);

  const copy = async (page) => {
    const text = JSON.stringify({ type: "Item", uuid: await itemOf(page, hero, "Rope") });
    await (
      await play.openSheet(page, friend)
    ).evaluate((sheet, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", text);
      sheet.dispatchEvent(new DragEvent("drop", { dataTransfer, ctrlKey: true, bubbles: true }));
    }, text);
  };
  await settle(gm, ann);
  await copy(ann);
  await play.says(play.notice(ann), "Only the GM can copy goods");
  await copy(gm);
  await Promise.all([has(hero, { purse: 50, Rope: 2 }), has(friend, { purse: 50, Rope: 5 })]);
});

test("a shop stays shut until it is opened, and sells and buys at its own rates", async () => {
  const shop = await store("shop", { items: [gear("Lamp", { quantity: 9, price: 10 })], system: { markUp: 50 } });
  const own = await playSheet(ann, hero, "gear");
  expect(await button(own, "Stores").count()).toBe(0);
  await (await play.openSheet(gm, shop)).getByLabel("Open to the players").check();
  await button(own, "Stores").click();
  const sheet = ann.locator(".sw-store");
  await play.says(play.row(sheet, "Lamp"), "9 in stock 1 gp 5 sp");
  await button(sheet, "Buy Lamp").click();
  await field(play.dialog(ann), "quantity").fill("4");
  await play.says(play.dialog(ann), "That takes 6 gp from Hero, who has 5 gp");
  await field(play.dialog(ann), "quantity").fill("2");
  await play.says(play.dialog(ann), "Hero pays 3 gp");
  const bought = await play.posted(ann, () => play.confirm(ann));
  await has(hero, { purse: 20, Rope: 5, Lamp: 2 });
  expect(await call(ann, "undo", bought)).toMatch("GM");

  await button(sheet, "Sell something").click();
  await play.dialog(ann).getByRole("combobox").selectOption({ label: "Rope (Hero): 5 sp" });
  await play.dialog(ann).locator("[type=submit]").click();
  await field(play.dialog(ann), "quantity").fill("3");
  await play.confirm(ann);
  await Promise.all([has(hero, { purse: 35, Rope: 2, Lamp: 2 }), has(shop, { purse: 15, Lamp: 7, Rope: 3 })]);
  expect(await give(ann, shop, hero, "Lamp")).toBe("You may not hand over what Stores has.");
  await setEditing(await play.openSheet(gm, shop), true);
  await play.enter(play.row(gm.locator(".sw-store"), "Lamp").getByLabel("Quantity", { exact: true }), "+3");
  await play.says(play.row(sheet, "Lamp"), "10 in stock");
  await button(gm.locator(".sw-store"), "Add").click();
  await button(play.browser(gm), "Weapons").click();
  await play.addFromBrowser(gm, "Pistol");
  await play.says(play.row(sheet, "Pistol"), "1 in stock");

  const chest = await store("stash", { ownership: { default: 0 } });
  await (await play.openSheet(gm, chest)).getByLabel("Open to the players").check();
  await play.holds(ann, chest, "isOwner", true);
});

test("the GM chooses what of the fallen's goods is on offer, and a bite stays with its wolf", async () => {
  const bite = { name: "Bite", type: "skillTwentyWeapon", system: { natural: true, equipped: true } };
  const wolf = await corpse([bite, gear("Collar"), gear("Letter")]);
  await play.change(gm, await corpse([gear("Keepsake")]), { disposition: 1 });
  await gm.locator("[data-tool=loot]").dispatchEvent("click");
  await play.dialog(gm).getByLabel("Letter").uncheck();
  const loot = play.message(ann, await play.posted(gm, () => play.confirm(gm)));
  await play.says(loot, /Loot Wolf 1 Take all Collar Take$/);
  await button(loot, "Take Collar").click();
  await has(hero, { purse: 50, Rope: 5, Collar: 1 });
  expect(await give(gm, wolf, hero, "Bite")).toMatch("Bite");
  await has(wolf, { purse: 0, Bite: 1, Letter: 1 });
});

test("bad input is refused with its cause, and nothing moves", async () => {
  const gone = await store("stash", {});
  await remove(gm, gone);
  await settle(gm, ann);
  expect(await give(ann, hero, friend, "Rope", -1)).toMatch(/quantity.* -1/i);
  expect(await give(ann, hero, friend, "Rope", 6)).toBe("That takes 6 × Rope from Hero, who has 5.");
  expect(await give(ann, hero, gone, "Rope")).toMatch("has been deleted");
  expect(await give(ann, hero, hero, "Rope")).toMatch("are the same");
  expect(await give(bob, hero, friend, "Rope")).toBe("You may not hand over what Hero has.");
  expect(await call(ann, "give", { from: hero, to: friend, money: 51 })).toBe(
    "That takes 5 gp 1 sp from Hero, who has 5 gp.",
  );
  expect(await call(ann, "give", { from: hero, to: friend, money: -5 })).toMatch(/money.* -5/i);
  expect(await call(ann, "give", { from: hero, to: friend })).toMatch("nothing to hand over");
  expect(await gm.evaluate(() => game.messages.size)).toBe(0);

  const card = await give(ann, hero, friend, "Rope", 2);
  await settle(gm, ann, bob);
  await give(bob, friend, await store("stash", {}), "Rope", 1);
  await settle(gm, ann, bob);
  expect(await call(ann, "undo", card)).toBe("That takes 2 × Rope from Friend, who has 1.");
  await has(hero, { purse: 50, Rope: 3 });
});

test("of two players who buy the last item at once, one gets it and only they pay", async () => {
  const shop = await store("shop", { items: [gear("Idol", { price: 30 })], ownership: { default: 2 } });
  for (const page of [ann, bob]) await button(await play.openSheet(page, shop), "Buy Idol").click();
  await setLag(gm, 300);
  await Promise.all([ann, bob].map(play.confirm));
  await play.says(gm.locator(".chat-log").first(), "It did not go through");
  await settle(gm, ann, bob);
  await has(shop, { purse: 30 });
  const purchases = async () =>
    (await Promise.all([hero, friend].map((each) => holdings(gm, each))))
      .map(({ purse, Idol = 0 }) => [purse, Idol])
      .sort();
  await expect.poll(purchases).toEqual([
    [20, 1],
    [50, 0],
  ]);

  // The cards stay true without the shop.
  await setLag(gm, 0);
  await remove(gm, shop);
  await settle(gm, ann, bob);
  await play.says(gm.locator(".chat-log").first(), "It did not go through");
});

test("a gift arrives though its giver's tab reloads as soon as the card is posted", async () => {
  await setLag(gm, 300);
  await play.posted(gm, () =>
    ann.evaluate(([from, to]) => void game.system.api.give({ from, to, money: 20 }), [hero, friend]),
  );
  await reload(ann);
  await Promise.all([has(hero, { purse: 30, Rope: 5 }), has(friend, { purse: 70 })]);

  // It does not arrive again for a new actor with the same id, as one that is imported afresh has.
  await setLag(gm, 0);
  const due = await gm.evaluate(async (uuid) => {
    const { id, type } = await fromUuidSync(uuid).delete();
    await Actor.create({ _id: id, type, name: "Another" }, { keepId: true });
    return game.messages.contents.at(-1).system.pendingSteps().length;
  }, friend);
  expect(due).toBe(0);
});

test("a stack keeps its total of uses when some of it is given away, and when more is added", async () => {
  await addItems(ann, hero, doing("Wand", { cost: { kind: "uses", amount: 4 } }, { quantity: 2, charges: { max: 3 } }));
  await use(ann, hero, "Wand");
  await give(ann, hero, friend, "Wand", 1);
  await settle(ann, gm);
  const [kept, given] = [await playSheet(gm, hero, "gear"), await playSheet(gm, friend, "gear")].map((sheet) =>
    play.row(sheet, "Wand"),
  );
  await play.says(kept, "0 of 3 uses");
  await play.says(given, "2 of 3 uses");
  await call(gm, "undo", await gm.evaluate(() => game.messages.contents.at(-1).id));
  await play.says(kept, "2 of 6 uses");
  await give(ann, hero, friend, "Wand", 1);
  await play.says(kept, "0 of 3 uses");
  await play.change(gm, await itemOf(gm, hero, "Wand"), { "system.quantity": 2 });
  await play.says(kept, "3 of 6 uses");
});

/** `TRADE_SEEDS=1-50` plays each of those seeds. */
const [first, last = first] = (process.env.TRADE_SEEDS ?? "1").split("-").map(Number);

test.each(Array.from({ length: last - first + 1 }, (_, index) => first + index))(
  "seed %i: whatever three users hand over and undo at once, under lag, the totals stay",
  async (seed) => {
    const chest = await store("stash", {
      items: [gear("Gem"), gear("Rope", { quantity: 2, price: 10, weight: 2 })],
      system: { purse: 9 },
    });
    const wolf = await corpse([gear("Gem", { quantity: 2 })], 7);
    const everyone = [hero, friend, chest, wolf];
    const random = seeded(seed);
    const pick = (all) => all[Math.floor(random() * all.length)];
    const totals = async (page) => {
      const sums = {};
      for (const held of await Promise.all(everyone.map((each) => holdings(page, each))))
        for (const [name, count] of Object.entries(held)) sums[name] = (sums[name] ?? 0) + count;
      return sums;
    };
    const cards = [];
    const move = async (page, own, from) => {
      const [undone, to] = [
        random() < 0.25 && pick(cards),
        from === own ? pick(everyone.filter((each) => each !== own)) : own,
      ];
      const [name, count] = pick(Object.entries(await holdings(page, from)).filter(([, count]) => count)) ?? [];
      const amount = random() < 0.6 ? count : 1;
      const item = name && name !== "purse" && (await itemOf(page, from, name));
      return () =>
        undone
          ? call(page, "undo", undone)
          : call(page, "give", { from, to, ...(item ? { item, quantity: amount } : { money: amount }) });
    };

    await setLag(gm, 120);
    for (let round = 0; round < 6; round++) {
      const contested = pick([chest, wolf]);
      const sourceFor = (own) => (random() < 0.7 ? contested : own);
      const moves = [
        await move(ann, hero, sourceFor(hero)),
        await move(bob, friend, sourceFor(friend)),
        await move(gm, pick([hero, friend]), pick(everyone)),
      ];
      // The first round is always a race for the last gem.
      if (!round)
        moves.splice(
          0,
          2,
          () => give(ann, chest, hero, "Gem"),
          () => give(bob, chest, friend, "Gem"),
        );
      await Promise.all(moves.map((each) => each()));
      await settle(gm, ann, bob);
      for (const page of [gm, ann, bob]) await expect.poll(() => totals(page)).toEqual({ purse: 116, Rope: 7, Gem: 3 });
      cards.splice(0, Infinity, ...(await gm.evaluate(() => game.messages.map(({ id }) => id))));
    }
    const states = await gm.evaluate(() => [...new Set(game.messages.map(({ system }) => system.state))].sort());
    expect(states).toEqual(["done", "turnedBack"]);
  },
);

// It closes two tabs, so it comes last.
test("with no GM online the stash works, and a gift needs its receiver's player", async () => {
  const chest = await store("stash", { system: { purse: 7 } });
  await gm.close();
  await ann.waitForFunction(() => !game.users.activeGM);
  const sheet = await play.openSheet(bob, chest);
  await give(ann, hero, chest, "Rope", 1);
  await button(sheet, "Take Rope").click();
  await button(sheet, "Share out").click();
  await play.confirm(bob);
  await expect.poll(() => holdings(ann, friend)).toEqual({ purse: 54, Rope: 1 });
  await expect.poll(() => holdings(ann, hero)).toEqual({ purse: 53, Rope: 4 });
  await bob.close();
  await ann.waitForFunction(() => game.users.filter(({ active }) => active).length === 1);
  expect(await give(ann, hero, friend, "Rope")).toMatch("Neither a GM nor a player of Friend is online");
});
