import { afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { settle } from "../../support/table.ts";
import { addItems, button, call, clearUp, doing, field, gear, holdings, itemOf } from "./party.ts";
import { playedBy, playSheet, seatParty, startUsing, use } from "./party.ts";

let gm, ann, bob, hero, friend;
beforeAll(async () => {
  [gm, ann, bob] = await seatParty(14);
  await play.setSetting(gm, "ruleset", "skillTwenty");
});
beforeEach(async () => {
  hero = await playedBy(gm, ann, { name: "Hero", system: { hp: { damage: 8 } } });
  friend = await playedBy(gm, bob, { name: "Friend", system: { hp: { damage: 6 } } });
  await settle(gm, ann, bob);
});
afterEach(() => clearUp(gm, ann, bob));

const damage = (uuid, amount) =>
  play.holds(gm, uuid, `${uuid.includes("Token") ? "actor." : ""}system.hp.damage`, amount);
async function thugs(count, data = {}) {
  const tokens = await play.placeTokens(
    gm,
    await play.createActor(gm, { name: "Thug", type: "skillTwentyNpc", ...data }),
    count,
  );
  await settle(gm, ann, bob);
  return tokens;
}
const BLESS = { affects: "targets", effect: { key: "system.bonuses.attack", amount: 1, length: 3, units: "rounds" } };

test("the GM makes a healing potion in the form, and a player drinks it and undoes that", async () => {
  await addItems(gm, hero, gear("Potion", { quantity: 2 }));
  const item = await play.openSheet(gm, await itemOf(gm, hero, "Potion"));
  await play.openTab(item, "actions");
  await button(item, "Add an action").click();
  await field(play.dialog(gm), "harm.formula").fill("2d4 + alert(1)");
  await play.says(play.dialog(gm).locator(".sw-fault"), "alert(1)");
  await field(play.dialog(gm), "harm.formula").fill("2D4+1");
  await play.confirm(gm);
  await play.says(play.row(item, "Use"), "2d4 + 1 healing Uses one up");

  await settle(gm, ann);
  await play.loadDice(ann, [4, 3, 2]);
  const row = play.row(await playSheet(ann, hero), "Potion");
  const card = play.message(ann, await play.posted(ann, () => button(row, "Use").dblclick()));
  await play.says(card, /Potion 6 healing.*Applied: 6 healed/);
  await damage(hero, 2);
  expect(await holdings(gm, hero)).toEqual({ purse: 0, Potion: 1 });

  await button(card, "Undo the action").click();
  await play.says(card, "Undone");
  await damage(hero, 8);
  await expect.poll(() => holdings(gm, hero)).toEqual({ purse: 0, Potion: 2 });
  expect(await button(card, "Apply").count()).toBe(0);
});

test("a medkit needs a check, shows its odds, counts its uses and gets them back on a rest", async () => {
  const action = {
    affects: "targets",
    roll: "check",
    key: "int",
    target: 11,
    harm: { kind: "healing", formula: "1d6" },
    cost: { kind: "uses" },
  };
  const changes = [{ key: "system.bonuses.checks", value: "1" }];
  const effects = [{ name: "Medkit", changes, flags: { skillwright: { tickBox: true } } }];
  await addItems(ann, hero, { ...doing("Medkit", action, { charges: { max: 2, recovers: true } }), effects });
  const dialog = await startUsing(ann, hero, "Medkit");
  await play.says(dialog, "Choose at least one target");
  await dialog.getByLabel("Friend").check();
  await play.says(dialog, "Chance against DC 11 55%");
  await dialog.getByLabel("Medkit +1").uncheck();
  await play.says(dialog, /Chance against DC 11 50%.*1d6 healing, 3.5 on average.*Costs 1 use \(2 left\)/);
  await play.loadDice(ann, [20, 11], [6, 4]);
  const healed = play.message(ann, await play.posted(ann, () => play.confirm(ann)));
  await button(healed, "Apply").click();
  await damage(friend, 2);

  await play.loadDice(ann, [20, 10], [6, 1]);
  const failed = await use(ann, hero, "Medkit", { targets: [friend], bonuses: [] });
  await play.says(play.message(gm, failed), "Failure");
  expect(await play.textOf(play.message(gm, failed))).not.toMatch(/healing|Apply/);
  await expect(use(ann, hero, "Medkit", { targets: [friend] })).rejects.toThrow("needs 1 of its uses, and has 0 left");

  await button(play.message(gm, failed), "Regrade").click();
  await field(play.dialog(gm), "modifier").fill("1");
  await play.confirm(gm);
  await button(play.message(bob, failed), "Apply").click();
  await damage(friend, 1);

  const sheet = await play.openSheet(ann, hero);
  await play.openTab(sheet, "ledger");
  await sheet.locator("[data-action=activity][data-key=rest]").click();
  await play.confirm(ann);
  await play.holds(gm, await itemOf(gm, hero, "Medkit"), "system.charges.spent", 0);
});

test("each target of a grenade saves for half, and the GM can overrule a save", async () => {
  const targets = await thugs(2);
  const save = { key: "dex", target: 12, result: "half" };
  const harm = { kind: "damage", formula: "2d6", type: "fire" };
  await addItems(
    ann,
    hero,
    doing("Grenade", { affects: "targets", save, harm, area: { shape: "burst", size: 4 }, cost: { kind: "quantity" } }),
  );
  await play.loadDice(ann, [6, 3, 4], [20, 12, 11]);
  const id = await use(ann, hero, "Grenade", { targets });
  await play.says(play.message(bob, id), /7 fire damage.*Thug 1 Saved.*3 damage.*Thug 2 Failed to save.*7 damage/);
  await button(play.message(ann, id), "Apply all").click();
  await Promise.all([damage(targets[0], 3), damage(targets[1], 7)]);
  await expect(use(ann, hero, "Grenade", { targets })).rejects.toThrow("There is no Grenade left");

  await button(play.message(gm, id), "Rule that Thug 2 saved").click();
  await damage(targets[1], 3);
  await settle(gm, ann);
  await button(play.message(ann, id), "Undo the action").click();
  await Promise.all([damage(targets[0], 0), damage(targets[1], 0)]);
  await expect.poll(() => holdings(gm, hero)).toEqual({ purse: 0, Grenade: 1 });
});

test("a blessing goes on its target alone, does not stack with itself, and runs out", async () => {
  await addItems(ann, hero, doing("Bless", BLESS, {}, "power"));
  const bless = async () => {
    const id = await use(ann, hero, "Bless", { targets: [friend] });
    await button(play.message(ann, id), "Apply").click();
    await play.says(play.message(ann, id), /Attacks \+1, for 3 rounds Applied/);
    await settle(gm, ann, bob);
    return id;
  };
  const [first, second] = [await bless(), await bless()];
  await play.holds(bob, friend, "system.bonuses.attack", 1);
  await play.holds(bob, hero, "system.bonuses.attack", 0);
  expect(await play.message(bob, first).getByLabel("Apply half").count()).toBe(0);
  await play.says(play.message(bob, await play.rollCheck(bob, friend, "unarmed")), "Bless +1");

  await (await playSheet(bob, friend, "effects")).locator("[data-action=deleteEffect]").click();
  await bob.getByRole("button", { name: "Yes" }).click();
  await play.holds(gm, friend, "effects.size", 0);
  await bob.evaluate(async (uuid) => void (await fromUuidSync(uuid).modifyTokenAttribute("hp", 1, true)), friend);
  await settle(gm, bob);
  await play.holds(gm, friend, "effects.size", 0);

  await call(gm, "undo", second);
  await play.holds(gm, friend, "effects.size", 1);
  await gm.evaluate(() => game.time.advance(60).then(() => {}));
  await play.holds(bob, friend, "system.bonuses.attack", 0);
  await call(gm, "undo", first);
  await play.holds(gm, friend, "effects.size", 0);
});

test("a Disciplines blessing comes about only if its casting does", async () => {
  const items = [doing("Bless", BLESS, { track: "none", level: 1, magic: "divine" }, "disciplinesSpell")];
  const cleric = await playedBy(gm, ann, { name: "Cleric", type: "disciplinesCharacter", items });
  const fighter = await playedBy(gm, ann, { name: "Fighter", type: "disciplinesCharacter" });
  await play.loadDice(ann, [20, 1]);
  const failed = play.message(ann, await use(ann, cleric, "Bless", { targets: [fighter] }));
  await play.says(failed, /Bless.*Cleric 1 Wisdom wound/);
  expect(await play.textOf(failed)).not.toMatch("Attacks +1");

  await button(play.row(await playSheet(ann, cleric), "Bless"), "Cast").click();
  await play.dialog(ann).getByLabel("Fighter").check();
  await play.loadDice(ann, [20, 20]);
  await button(play.message(ann, await play.posted(ann, () => play.confirm(ann))), "Apply").click();
  await play.holds(gm, fighter, "system.bonuses.attack", 1);
  await play.holds(gm, cleric, "system.bonuses.attack", 0);
});

test("a poisoned blade deals its own damage, and its poison only on a hit with no save", async () => {
  const targets = await thugs(2);
  const poison = {
    name: "Poison",
    affects: "targets",
    roll: "own",
    save: { key: "str", target: 15 },
    harm: { kind: "damage", formula: "2", type: "poison" },
    effect: { condition: "poison" },
  };
  await addItems(ann, hero, doing("Dagger", poison, { damage: "1d4", equipped: true }, "skillTwentyWeapon"));
  await play.loadDice(ann, [20, 20], [4, 3], [20, 14, 15]);
  const id = await use(ann, hero, "Dagger", { targets });
  await button(play.message(gm, id), "Apply all").click();
  await Promise.all([damage(targets[0], 5), damage(targets[1], 3)]);
  await play.holds(gm, targets[0], "actor.statuses", ["poison"]);
  await play.holds(gm, targets[1], "actor.statuses", []);
  await call(gm, "undo", id);
  await damage(targets[0], 0);
  await play.holds(gm, targets[0], "actor.statuses", []);

  await play.loadDice(ann, [20, 2], [4, 3], [20, 1, 1]);
  const missed = play.message(gm, await use(ann, hero, "Dagger", { targets }));
  await play.says(missed, "Hits 0 of 2");
  expect(await play.textOf(missed)).not.toMatch(/Failed to save|Poisoned/);
});

test("a burst costs rounds, and a reload draws on what is carried", async () => {
  const burst = { name: "Burst", affects: "targets", roll: "own", cost: { kind: "ammunition", amount: 3 } };
  const ammunition = { counted: true, value: 4, max: 6, source: "bullets" };
  await addItems(
    ann,
    hero,
    gear("Bullets", { quantity: 7 }),
    doing("Gun", burst, { reach: "ranged", equipped: true, ammunition }, "skillTwentyWeapon"),
  );
  const gun = await itemOf(ann, hero, "Gun");
  const rounds = (count) => play.holds(gm, gun, "system.ammunition.value", count);
  await use(ann, hero, "Gun");
  await rounds(1);
  await expect(use(ann, hero, "Gun")).rejects.toThrow("needs 3 of its rounds, and has 1 left");

  const sheet = await play.openSheet(ann, hero);
  await play.openTab(sheet, "gear");
  const reload = () => button(play.row(sheet, "Gun"), "Reload").click();
  await play.says(play.message(bob, await play.posted(ann, reload)), "Reloads Gun 5 × Bullets");
  await rounds(6);
  await use(ann, hero, "Gun");
  const last = await play.posted(ann, reload);
  await rounds(5);
  await reload();
  await play.says(play.notice(ann), "Hero carries no Bullets");
  await button(play.message(ann, last), "Undo the action").click();
  await rounds(3);
  await expect.poll(() => holdings(gm, hero)).toEqual({ purse: 0, Gun: 1, Bullets: 2 });
});

test("a formula explodes, keeps dice and uses its owner's values", async () => {
  const [target] = await thugs(1);
  await play.change(gm, hero, { "system.abilities.str.score": 14 });
  await settle(gm, ann);
  await addItems(
    ann,
    hero,
    doing("Smite", { affects: "targets", harm: { kind: "damage", formula: "1d6x + 2d4kh1 + @str" } }, {}, "power"),
  );
  await play.loadDice(ann, [6, 6], [6, 2], [4, 1, 3]);
  await play.says(play.message(ann, await use(ann, hero, "Smite", { targets: [target] })), /13 damage.*Strength \+2/);
});

test("a deleted target, an unreadable formula and another's item cost nothing, and say why", async () => {
  const [target] = await thugs(1);
  const bomb = (name, formula) =>
    doing(name, { affects: "targets", harm: { kind: "damage", formula }, cost: { kind: "quantity" } });
  await addItems(ann, hero, bomb("Bomb", "1d6"), bomb("Dud", "lots"), bomb("Odd", "@strenght"));
  await expect(use(ann, hero, "Dud", { targets: [target] })).rejects.toThrow("lots");
  await expect(use(ann, hero, "Odd", { targets: [target] })).rejects.toThrow("@strenght");
  await settle(ann, bob);
  await expect(use(bob, hero, "Bomb", { targets: [target] })).rejects.toThrow("Hero");
  await play.says(play.row(await playSheet(ann, hero), "Dud"), "lots");

  const dialog = await startUsing(ann, hero, "Bomb", { targets: [target] });
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), target);
  await settle(gm, ann);
  await dialog.locator("[type=submit]").click();
  await play.says(dialog.locator(".sw-fault"), /target/);
  expect(await holdings(gm, hero)).toEqual({ purse: 0, Bomb: 1, Dud: 1, Odd: 1 });
});
