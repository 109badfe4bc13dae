import { existsSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { packOf, RULESETS } from "../../support/rulesets.ts";
import { CORES, joinTable, openTable, settle } from "../../support/table.ts";

const WITH_ADVENTURES = RULESETS.filter((id) =>
  existsSync(new URL(`../../../packs/${id}/adventure.yml`, import.meta.url)),
);

/** The first is played on both versions, and the rest take turns. */
const RUNS = WITH_ADVENTURES.flatMap((id, index) => (index ? [CORES[index % 2]] : CORES).map((core) => [id, core]));

const runButton = (page: Page) => page.locator("[data-card-action=adventure]");
const journalSheet = (page: Page) => page.locator(".journal-sheet");

async function welcomed(id, core) {
  const gm = await openTable({ core, empty: true, firstLaunch: true });
  await gm.locator(`#skillwright-first-launch [data-key="${id}"]`).click();
  await runButton(gm).waitFor();
  return gm;
}

async function run(gm: Page) {
  await runButton(gm).click();
  await journalSheet(gm).waitFor();
}

async function sceneFacts() {
  const sizeOf = async (src) => {
    const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
    return [width, height];
  };
  const facts = game.scenes
    .filter(({ folder }) => folder)
    .map(async (scene) => ({
      size: [scene.width, scene.height],
      picture: await sizeOf((scene.firstLevel ?? scene).background.src),
      thumb: await sizeOf(scene.thumb),
      walls: scene.walls.size,
      tokens: scene.tokens.map(({ actor, actorLink }) => (actor?.type.endsWith("Npc") ? !actorLink : !!actor)),
      opponents: scene.tokens.filter(({ actor }) => actor?.type.endsWith("Npc")).length,
    }));
  return Promise.all(facts);
}

async function chanceOfHeroes(pack) {
  const heroes = (await game.packs.get(pack).getDocuments()).filter(({ type }) => type.endsWith("Character"));
  const tokens = game.scenes.find(({ folder }) => folder).tokens;
  const foes = tokens.filter(({ actor, disposition }) => actor.type.endsWith("Npc") && disposition < 0);
  return (await game.system.api.forecast({ sides: [heroes, foes], fights: 400 })).wins[0];
}

/** Selects a ready hero, so that a check link has someone to roll for. */
async function bringHero(id, pack) {
  const hero = (await game.packs.get(pack).getDocuments()).find(({ type }) => type === `${id}Character`);
  preview.select(await preview.placeToken(await Actor.create(game.actors.fromCompendium(hero))));
}

/** Presses every roll link on every page and follows every other, and lists those that did nothing. */
async function useEveryLink() {
  const deadEnds = [];
  const start = canvas.scene;
  let used = 0;
  for (const journal of game.journal) {
    for (const page of journal.pages) {
      const { element } = await journal.sheet.render({ force: true, pageId: page.id });
      const fault = (text) => deadEnds.push(`${page.name}: ${text}`);
      const unread = /\[\[.*|@UUID.*/.exec(element.querySelector("article").innerText);
      if (unread) fault(unread[0]);
      for (const link of element.querySelectorAll("[data-command=map] [data-request]")) {
        link.click();
        await preview.settle();
        if (game.scenes.active.id !== link.parentElement.dataset.text.trim()) fault("the map was not activated");
        await start.activate().then(() => start.view());
        preview.select(start.tokens.contents[0]);
      }
      for (const link of element.querySelectorAll(".content-link.broken, .sw-unreadable")) {
        fault(`${link.textContent} ${link.querySelector("a")?.dataset.tooltipText ?? ""}`);
      }
      for (const link of element.querySelectorAll(
        ".sw-link:not(.sw-unreadable, [data-command=map]) a:first-child, a.inline-roll.roll",
      )) {
        const before = game.messages.size;
        link.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true }));
        // A dialog may come first, or several in turn.
        const deadline = performance.now() + 10_000;
        const answered = new Set();
        while (game.messages.size === before && performance.now() < deadline) {
          await new Promise((resolve) => setTimeout(resolve, 10));
          for (const submit of document.querySelectorAll(".sw-dialog [type=submit]")) {
            if (!answered.has(submit)) submit.click();
            answered.add(submit);
          }
        }
        await preview.settle();
        if (game.messages.size === before) fault(`${link.textContent} posted no card`);
        used++;
      }
    }
  }
  const imported = JSON.stringify([...game.journal, ...game.actors].map((document) => document.toObject()));
  for (const uuid of new Set(Array.from(imported.matchAll(/@UUID\[([^\]#]+)/g), ([, uuid]) => uuid))) {
    if (!(await fromUuid(uuid))) deadEnds.push(uuid);
  }
  return { deadEnds, used };
}

test.each(RUNS)("the adventure of %s imports on V%i, with its map, and every link works", async (id, core) => {
  const gm = await welcomed(id, core);
  await run(gm);
  const scenes = await gm.evaluate(sceneFacts);
  for (const { size, picture, thumb, walls, tokens } of scenes) {
    expect([picture, thumb]).toEqual([size, [300, 100]]);
    expect(walls).toBeGreaterThan(3);
    expect(tokens).not.toContain(false);
  }
  expect(scenes.some(({ opponents }) => opponents > 0)).toBe(true);

  // Each text tells the GM that the ready heroes usually win its fight.
  const wins = await gm.evaluate(chanceOfHeroes, `skillwright.${packOf(id, "actors")}`);
  expect(wins).toBeGreaterThan(0.7);

  await gm.evaluate(`(${bringHero})("${id}", "skillwright.${packOf(id, "actors")}")`);
  const { deadEnds, used } = await gm.evaluate(useEveryLink);
  expect(deadEnds).toEqual([]);
  expect(used).toBeGreaterThan(0);
});

test("an adventure is imported once, hidden from players, and replaced only when the GM agrees", async () => {
  const [id] = WITH_ADVENTURES;
  const pack = `skillwright.${packOf(id, "adventure")}`;
  const gm = await welcomed(id, 14);
  await runButton(gm).evaluate((button) => [button.click(), button.click()]);
  await journalSheet(gm).waitFor();
  await settle(gm);
  expect(await play.dialog(gm).count()).toBe(0);

  const player = await joinTable(gm, "player1");
  const open = await gm.evaluate(async (pack) => {
    const [adventure] = await game.packs.get(pack).getDocuments();
    return adventure.toObject().actors.flatMap(({ name, ownership }) => (ownership.default ? name : []));
  }, pack);
  const seen = await player.evaluate(
    (pack) =>
      [...game.actors, ...game.journal, game.packs.get(pack)].filter(({ visible }) => visible).map(({ name }) => name),
    pack,
  );
  expect(seen).toEqual(open);
  expect(await runButton(player).count()).toBe(0);

  const [actor, name] = await gm.evaluate(() => [game.actors.contents[0].uuid, game.actors.contents[0].name]);
  await play.change(gm, actor, { name: "Changed" });
  await play.closeWindows(gm);
  await run(gm);
  await play.closeWindows(gm);
  await gm.evaluate(async () => void (await game.journal.contents[0].delete()));
  await runButton(gm).click();
  await play.says(play.dialog(gm), "Your changes to them are lost");
  await play.closeWindows(gm);
  await settle(gm);
  expect(await play.read(gm, actor, "name")).toBe("Changed");

  await gm.locator("[data-card-action=afresh]").click();
  await play.confirm(gm);
  await journalSheet(gm).waitFor();
  expect(await play.read(gm, actor, "name")).toBe(name);

  // As the pack's own window imports it.
  await gm.evaluate(async (pack) => {
    await Scene.deleteDocuments(game.scenes.filter(({ folder }) => folder).map(({ id }) => id));
    await (await game.packs.get(pack).getDocuments())[0].import({ dialog: false });
  }, pack);
  const lacksPicture = () => game.scenes.some(({ folder, firstLevel }) => folder && !firstLevel.background.src);
  await expect.poll(() => gm.evaluate(lacksPicture)).toBe(false);
});

test("every roll table has one result for each face of its die, and is drawn from in its window", async () => {
  const gm = await openTable({ empty: true });
  const faults = await gm.evaluate(async () => {
    const packs = game.packs.filter(({ documentName }) => documentName === "RollTable");
    const tables = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    await tables[0].sheet.render({ force: true });
    const faces = ({ formula }) => Array.from({ length: Number(formula.replace("1d", "")) }, (_, index) => index + 1);
    return tables
      .filter((table) => faces(table).some((face) => table.getResultsForRoll(face).length !== 1))
      .map(({ name }) => name);
  });
  expect(faults).toEqual([]);
  const card = await play.posted(gm, () => gm.getByRole("button", { name: /Draw with 1d/ }).click());
  await play.says(play.message(gm, card), /: \d+ \S/);
});
