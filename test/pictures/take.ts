// Takes the pictures for the README and the docs. It runs under Vitest to use the browser tests' table.
import path from "node:path";
import sharp from "sharp";
import { beforeAll, test } from "vitest";
import { ROOT } from "../../tools/paths.ts";
import { cast, clearTable, setTheme } from "../browser/look/tour.ts";
import * as play from "../support/play.ts";
import { RULESETS } from "../support/rulesets.ts";
import { openTable } from "../support/table.ts";
import {
  addConstitution,
  buildD100,
  changeTheRules,
  fight,
  moveToAnotherWorld,
} from "../browser/workshop/walk-through.ts";

let page;
beforeAll(async () => {
  page = await openTable({ empty: true });
  await setTheme(page, "light");
});

const save = (picture, name) => picture.png({ palette: true }).toFile(path.join(ROOT, "docs/pictures", `${name}.png`));

async function take(element, name) {
  await element.page().mouse.move(0, 0);
  await element.page().evaluate(() => document.activeElement.blur());
  const picture = await element.screenshot({ style: "#notifications { display: none }" });
  await save(sharp(picture), name);
  return picture;
}

test("the five sheets, alone, and side by side with and without their colours", async () => {
  const pictures = [];
  for (const id of RULESETS) {
    const sheet = await play.openSheet(page, (await cast(page, id, "Character")).actor);
    await play.says(sheet, "Edit");
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    pictures.push(await take(sheet, id));
    await play.closeWindows(page);
  }
  const grey = await Promise.all(pictures.map((picture) => sharp(picture).greyscale().toBuffer()));
  const all = await sharp([...pictures, ...grey], { join: { across: 5, shim: 16, background: "white" } })
    .png()
    .toBuffer();
  await save(sharp(all).resize(2400), "five");
  await clearTable(page);
});

test("an attack's card", async () => {
  const actor = await play.importActor(page, "skill-twenty-actors", "Kestrel Vane");
  await play.placeTokens(page, actor);
  await play.target(
    page,
    ...(await play.placeTokens(page, await play.importActor(page, "skill-twenty-actors", "Thug"), 1, { x: 400 })),
  );
  await play.loadDice(page, [20, 9], [4, 4, 3]);
  const card = play.message(page, await play.attack(page, actor, "Pistol"));
  await play.says(card, /Hit Pistol.*7 damage/);
  await take(card, "card");
});

test("a roll's odds", async () => {
  await play.target(page);
  const { actor } = await cast(page, "redux", "Character");
  await page.evaluate((uuid) => {
    const owner = fromUuidSync(uuid);
    const [best] = owner.items.filter(({ type }) => type === "reduxSkill").sort((a, b) => b.system.ip - a.system.ip);
    void best.roll({ target: 15 });
  }, actor);
  await play.says(play.dialog(page), /Chance/);
  await take(play.dialog(page), "odds");
});

test("the workshop's walk-through", async () => {
  const gm = await openTable({ empty: true, painted: true });
  await setTheme(gm, "light");
  for (const steps of [addConstitution, buildD100, fight, moveToAnotherWorld, changeTheRules]) {
    for await (const { name, element } of steps(gm)) await take(element, `workshop-${name}`);
  }
});

test("the forecast", async () => {
  const gm = await openTable({ empty: true });
  await setTheme(gm, "light");
  const pack = "skill-twenty-actors";
  for (const name of ["Kestrel Vane", "Doctor Ione Marsh"]) await play.importActor(gm, pack, name);
  const opponents = [
    { uuid: await play.packEntry(gm, pack, "Thug"), count: 2 },
    { uuid: await play.packEntry(gm, pack, "Mean Mike"), count: 1 },
  ];
  await play.setSetting(gm, "encounters", { encounters: [{ name: "Docks", opponents }] });
  await gm.evaluate(() => void game.system.api.openEncounter());
  await gm.locator("[data-action=openSaved]").click();
  await gm.locator(".sw-balance").waitFor();
  await take(gm.locator("#skillwright-forecast"), "forecast");
});

test("the map", async () => {
  const gm = await openTable({ empty: true, painted: true, firstLaunch: true, viewport: { width: 1600, height: 900 } });
  await gm.locator('#skillwright-first-launch [data-key="skillTwenty"]').click();
  await gm.locator("[data-card-action=adventure]").click();
  await gm.locator(".journal-sheet").waitFor();
  await play.closeWindows(gm);
  const [foe, x, y] = await gm.evaluate(async () => {
    await game.scenes.find(({ folder }) => folder).activate();
    const { uuid, x, y } = game.scenes.active.tokens.find(({ actor, hidden }) => actor.type.endsWith("Npc") && !hidden);
    return [uuid, x, y];
  });
  const hero = await play.importActor(gm, "skill-twenty-actors", "Kestrel Vane");
  await play.placeTokens(gm, hero, 1, { x: x - 400, y });
  await play.target(gm, foe);
  await play.loadDice(gm, [20, 17], [4, 4, 3]);
  await play.says(play.message(gm, await play.attack(gm, hero, "Pistol")), "Pistol");
  await take(gm.locator("body"), "map");
});
