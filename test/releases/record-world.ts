// Plays a little of everything, and saves the world. It is played on V13, since a world can move up but not back.
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { DEFAULT_RANK_TABLE } from "../../src/engine/sanctioned/index.ts";
import { addItems, call, COINS, doing, gear, itemOf, use } from "../browser/goods/party.ts";
import { buildD100 } from "../browser/workshop/walk-through.ts";
import * as play from "../support/play.ts";
import { packOf, RULESETS } from "../support/rulesets.ts";
import { openTable, reload, settle } from "../support/table.ts";
import { recordWorld, VERSION } from "./records.ts";
import { tableFacts } from "./table-facts.ts";

const press = (button: Locator) => button.first().dispatchEvent("click");

/** Imports a character, an NPC and an item of each type, cut down so that the file stays small. */
async function importSamples([id, prefix]) {
  const packs = game.packs.filter(({ collection }) => collection.startsWith(`skillwright.${prefix}`));
  const entries = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  entries.sort((a, b) => (b.items?.size ?? 0) - (a.items?.size ?? 0) || a.id.localeCompare(b.id));
  const brief = (item) => ({ ...item, system: { ...item.system, description: "" } });
  const KEYS_USED = ["climb", "spot"];
  const uuids = [];
  for (const kind of ["Character", "Npc"]) {
    const data = game.actors.fromCompendium(entries.find(({ type }) => type === id + kind));
    const actor = await Actor.create({ ...data, items: data.items.map(brief) });
    const isSpare = ({ system }) => !(system.ranks || system.points || system.ip || KEYS_USED.includes(system.key));
    const spare = actor.items.filter((item) => item.type === `${id}Skill` && id !== "disciplines" && isSpare(item));
    await actor.deleteEmbeddedDocuments(
      "Item",
      spare.map((item) => item.id),
    );
    uuids.push(actor.uuid);
  }
  const items = new Map(entries.filter(({ documentName }) => documentName === "Item").map((item) => [item.type, item]));
  await Item.createDocuments([...items.values()].map((item) => brief(game.items.fromCompendium(item))));
  return uuids;
}

/** Confirms the open dialog as it stands, or closes it if it has nothing to do. */
async function acceptDialog(gm: Page) {
  const dialog = play.dialog(gm);
  await dialog.locator("[type=submit]").waitFor();
  const isRefused = (await dialog.locator(".sw-fault, [type=submit]:disabled").count()) > 0;
  await (isRefused ? press(dialog.locator("[data-action=close]")) : press(dialog.locator("[type=submit]")));
  await dialog.waitFor({ state: "detached" });
  await settle(gm);
}

async function playRuleset(gm: Page, id: string) {
  await play.setSetting(gm, "ruleset", id);
  const [hero, foe] = await gm.evaluate(importSamples, [id, packOf(id, "")]);
  const tokens = [...(await play.placeTokens(gm, hero)), ...(await play.placeTokens(gm, foe))];

  const sheet = await play.openSheet(gm, hero);
  for (const activity of await sheet.locator(".sw-pane[data-tab=ledger] [data-action=activity]").all()) {
    await press(activity);
    await acceptDialog(gm);
  }
  await press(sheet.locator(".sw-pane[data-tab=effects] .sw-section-head button"));
  await acceptDialog(gm);
  await play.closeWindows(gm);

  const hit = await play.attack(gm, hero, "", { modifier: 15, targets: [tokens[1]] });
  await gm.evaluate((hit) => game.system.api.applyDamage(hit, { scale: "double" }), hit);
  const check = await play.rollCheck(gm, hero, "int", { target: 12, secret: true, visibility: "gm" });
  await gm.evaluate((check) => game.messages.get(check).system.correct({ target: 10, modifier: 1 }), check);
  return { hero, foe, tokens };
}

async function playTogether(gm: Page, [{ hero, foe, tokens }, ...others]) {
  await gm.evaluate(
    async ([uuid, foe, opponent]) => {
      const { api } = game.system;
      const actor = fromUuidSync(uuid);
      await actor.update({
        [`ownership.${game.users.find(({ isGM }) => !isGM).id}`]: 3,
        "system.gmNotes": "<p>A spy.</p>",
      });
      const changes = [{ key: "system.bonuses.skills.spot", mode: 2, value: "2" }];
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Alert", changes, duration: { seconds: 3600 } }]);
      await actor.createEmbeddedDocuments("Item", [
        { name: "Spyglass", type: "gear", effects: [{ name: "Lens", changes }] },
      ]);
      await Item.create({
        name: "Rope",
        type: "gear",
        system: { quantity: 3, description: "<p>[[/check climb 15]]</p>" },
      });

      const request = await api.requestRoll({ key: "spot", target: 15, actors: [actor, foe], dialog: false });
      await request.system.rollFor(uuid);
      await api.startContest({ actor, key: "bluff", opponent, mode: "rolled", check: {}, dialog: false });
      await api.applyDamage(await api.postDamage("2d6 + 1 fire", { targets: [actor] }));
      const weapon = actor.items.find(({ type }) => type.endsWith("Weapon"));
      Hooks.call("hotbarDrop", ui.hotbar, { type: "Item", uuid: weapon.uuid }, 1);
      Hooks.call("hotbarDrop", ui.hotbar, { type: "SkillwrightCheck", uuid, key: "climb" }, 2);
    },
    [hero, foe, tokens[1]],
  );
  const combat = await play.startEncounter(gm, [...tokens, ...others.flatMap((other) => other.tokens)]);
  await gm.evaluate(async (uuid) => {
    const combat = await fromUuidSync(uuid).rollAll();
    await game.system.api.delayUntilAfter(combat.turns[0], combat.turns[2]);
    await game.system.api.toggleSurprise(combat.turns.at(-1));
    await (await combat.startCombat()).nextTurn();
    await game.system.api.openParty();
  }, combat);
  await press(gm.locator(".sw-party [data-action=activity]"));
  await acceptDialog(gm);
  await play.closeWindows(gm);
}

/** Money, goods, actions, a squad, a task and a saved encounter. */
async function playCampaign(gm: Page, { hero, foe, tokens }) {
  await play.setSetting(gm, "currency", { coins: COINS });
  await play.setSetting(gm, "conditions", { edits: [{ id: "soaked", name: "Soaked" }] });
  await play.setSetting(gm, "equipmentTakenOff", { entries: ["skillTwentyWeapon.rifle"] });
  await play.setSetting(gm, "encounters", { encounters: [{ name: "Docks", opponents: [{ uuid: foe, count: 3 }] }] });
  const blessing = {
    affects: "self",
    effect: { key: "system.bonuses.attack", length: 1, units: "hours" },
    cost: { kind: "uses" },
  };
  const medkit = {
    affects: "targets",
    roll: "check",
    key: "int",
    target: 5,
    harm: { kind: "healing", formula: "1d4" },
  };
  const gun = {
    name: "Derringer",
    type: "skillTwentyWeapon",
    system: { ammunition: { counted: true, value: 0, max: 2, source: "rounds" } },
  };
  await addItems(
    gm,
    hero,
    doing("Luck", blessing, { charges: { max: 2 } }, "power"),
    doing("Bandages", medkit),
    gun,
    gear("Rounds", { quantity: 9 }),
  );
  await gm.evaluate(() => Item.create({ name: "Flight", type: "power" }).then(() => 0));
  await use(gm, hero, "Luck");
  await use(gm, hero, "Bandages", { targets: [hero] });

  const chest = await play.createActor(gm, {
    name: "Chest",
    type: "stash",
    items: [gear("Lamp", { quantity: 2 })],
    system: { purse: 9 },
  });
  await play.createActor(gm, {
    name: "Stores",
    type: "shop",
    items: [gear("Oil", { price: 3 })],
    system: { markUp: 10 },
  });
  await call(gm, "give", { from: chest, to: hero, item: await itemOf(gm, chest, "Lamp"), quantity: 1, money: 4 });
  const sheet = await play.openSheet(gm, hero);
  await play.posted(gm, () => press(sheet.locator('[data-label="Derringer"] [data-action=reload]')));
  await press(sheet.locator('[data-label="Lamp"] [data-action=menu]'));
  await play.posted(gm, () => press(gm.locator("#context-menu .fa-comment")));
  await play.closeWindows(gm);

  await call(gm, "squadAttack", { attackers: [tokens[1]], targets: [tokens[0]], dialog: false });
  const task = await call(gm, "startTask", { kind: "flee", key: "climb", target: 10, dialog: false });
  await gm.evaluate(
    ([task, hero]) =>
      game.messages
        .get(task)
        .system.rollFor(hero, { dialog: false })
        .then(() => 0),
    [task, hero],
  );

  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .actor.toggleStatusEffect("dead", { active: true })
        .then(() => 0),
    tokens[1],
  );
  await press(gm.locator("[data-tool=loot]"));
  await play.posted(gm, () => play.confirm(gm));
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .actor.toggleStatusEffect("dead", { active: false })
        .then(() => 0),
    tokens[1],
  );
}

/** A house rule, and a game from the workshop with one of each of its types. */
async function playWorkshop(gm: Page) {
  await play.setSetting(gm, "houseRules", { byRuleset: { redux: { pools: [{ key: "edge", name: "Edge", max: 3 }] } } });
  for await (const { element } of buildD100(gm)) await element.waitFor();
  await play.setSetting(gm, "gameNightShiftSkillList", { skills: null });
  const rulesetId = await gm.evaluate(async () => {
    const system = { game: "nightShift" };
    const [hero] = await Actor.createDocuments(
      ["customCharacter", "customNpc"].map((type) => ({ name: "Ada", type, system })),
    );
    await Item.createDocuments(
      ["customSkill", "customWeapon", "customArmour"].map((type) => ({ name: "Ours", type, system })),
    );
    await hero.rollCheck("initiative", { dialog: false });
    return hero.system.ruleset.id;
  });
  expect(rulesetId).toBe("gameNightShift");
  await play.closeWindows(gm);
}

/** The campaign's list becomes the few skills that the party screen shows, one of them renamed in the editor. */
async function editSkillList(gm: Page, id: string, hero: string) {
  await play.setSetting(gm, "ruleset", id);
  await gm.evaluate(
    async ([id, pack, hero]) => {
      const { passiveKeys } = fromUuidSync(hero).system.ruleset;
      const listed = (await game.packs.get(pack).getDocuments()).filter(({ system }) =>
        passiveKeys.includes(system.key),
      );
      const skills = listed.map((skill) => ({ ...game.items.fromCompendium(skill), _id: skill.id }));
      await game.settings.set("skillwright", `${id}SkillList`, { skills });
      await game.system.api.openLists();
    },
    [id, `skillwright.${packOf(id, "skills")}`, hero],
  );
  await press(gm.locator("#skillwright-lists [data-action=edit]"));
  await play.dialog(gm).locator("[data-field=name]").fill("Our own name");
  await play.confirm(gm);
  await settle(gm);
  await play.closeWindows(gm);
}

/** Stores something other than the default in each setting that has no editor of its own. */
async function changeSettings() {
  for (const { namespace, key, type, choices, default: initial } of game.settings.settings.values()) {
    if (namespace !== "skillwright" || type === Object) continue;
    const others = {
      Boolean: !initial,
      Number: initial + 1,
      String: Object.keys(choices ?? {}).find((id) => id !== initial),
    };
    const fixed = { ruleset: "all", dataVersion: game.system.api.migrations.at(-1)?.version ?? 0 };
    await game.settings.set(namespace, key, fixed[key] ?? others[type.name]);
  }
}

function whatIsMissing({ Setting, ...documents }) {
  const types = ["Actor", "Item", "ChatMessage"].flatMap((name) =>
    Object.keys(CONFIG[name].dataModels).filter(
      (type) => type !== "base" && !documents[name].some((one) => one.type === type),
    ),
  );
  const settings = [...game.settings.settings.keys()].filter((key) => key.startsWith("skillwright."));
  return [...types, ...settings.filter((key) => !Setting.some((stored) => stored.key === key))];
}

test(`records a world saved by ${VERSION}`, { timeout: 600_000 }, async () => {
  const gm = await openTable({ core: 13, empty: true, firstLaunch: true });
  await play.posted(gm, () => press(gm.locator(".sw-choice")));
  // High dice hit, and the highest of each kind comes up often enough to explode.
  await gm.evaluate(() => {
    let turn = 0;
    CONFIG.Dice.randomUniform = () => [0.01, 0.22, 0.33, 0.12, 0.41][turn++ % 5];
  });
  const casts = [];
  for (const id of RULESETS) casts.push(await playRuleset(gm, id));
  await play.setSetting(gm, "ruleset", RULESETS[0]);
  await playCampaign(gm, casts[0]);
  await playTogether(gm, casts);
  for (const [index, id] of RULESETS.entries()) await editSkillList(gm, id, casts[index].hero);
  await play.setSetting(gm, "sanctionedRankTable", {
    rows: DEFAULT_RANK_TABLE.map((row) => ({ ...row, rank: row.rank + 1 })),
  });
  await playWorkshop(gm);
  await gm.evaluate(changeSettings);
  await settle(gm);

  await reload(gm);
  const world = await gm.evaluate(() => preview.exportWorld());
  expect(await gm.evaluate(whatIsMissing, world.documents), "play these too").toEqual([]);
  const text = JSON.stringify({ facts: await gm.evaluate(tableFacts), world });
  recordWorld(`${text.replace(/(?<=[[,])(?=\{"_id")/g, "\n")}\n`);
});
