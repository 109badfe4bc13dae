// Plays in someone's own world, through Foundry's public API alone, and leaves it as it was found.
import type { Page } from "playwright-core";
import { closeWindows } from "./play.ts";

const START_MS = 120_000;

/** Opens the world, and signs in if the server asks who is there. */
export async function joinWorld(page: Page, url: string, user = "Gamemaster", password = "") {
  await page.goto(url, { timeout: START_MS });
  const users = 'select[name="userid" i]';
  await page.waitForFunction((users) => globalThis.game?.ready || document.querySelector(users), users, {
    timeout: START_MS,
  });
  if (await page.locator(users).count()) {
    await page.selectOption(users, { label: user });
    await page.fill('input[name="password"]', password);
    await page.click('button[name="join"]');
    await page.waitForFunction(() => globalThis.game?.ready, null, { timeout: START_MS });
  }
  const [system, isGM] = await page.evaluate(() => [game.system.id, game.user.isGM]);
  if (system !== "skillwright") throw new Error(`The world at ${url} plays "${system}", not Skillwright.`);
  if (!isGM) throw new Error(`"${user}" is not a GM. Name one in FOUNDRY_USER.`);
}

/** Notes the settings, and what this tab creates from now on. Resolves to what clears up. */
export async function borrowWorld(page: Page): Promise<() => Promise<void>> {
  const loan = await page.evaluateHandle(() => {
    const made = [];
    // Each hook before a creation runs only in the tab that asks, so another tab of this user is left out.
    for (const name of [
      "Scene",
      "Actor",
      "Item",
      "Combat",
      "ChatMessage",
      "Macro",
      "JournalEntry",
      "RollTable",
      "Folder",
    ]) {
      const mark = foundry.utils.randomID();
      Hooks.on(`preCreate${name}`, (_document, _data, options) => void (options.borrowed = mark));
      Hooks.on(`create${name}`, (document, { borrowed }) => {
        if (borrowed === mark && !document.parent) made.push(document);
      });
    }
    const ours = [...game.settings.settings.values()].filter(({ namespace }) => namespace === "skillwright");
    return { made, settings: ours.map(({ key }) => [key, JSON.stringify(game.settings.get("skillwright", key))]) };
  });

  return async () => {
    await closeWindows(page);
    await loan.evaluate(async ({ made, settings }) => {
      for (const document of made.toReversed()) if (document.collection.has(document.id)) await document.delete();
      for (const [key, before] of settings) {
        const isChanged = JSON.stringify(game.settings.get("skillwright", key)) !== before;
        if (isChanged) await game.settings.set("skillwright", key, JSON.parse(before));
      }
    });
  };
}

/** Views a new scene, so that no token or encounter of the world's own is touched, and clears the screen. */
export async function setTheStage(page: Page) {
  await page.waitForFunction(() => canvas.ready || !game.scenes.active, null, { timeout: START_MS });
  const scene = await page.evaluate(async () => {
    foundry.nue.Tour.activeTour?.exit();
    const scene = await Scene.create({ name: "Skillwright test" });
    await scene.view();
    ui.sidebar.expand();
    ui.chat.activate();
    ui.notifications.clear();
    return scene.id;
  });
  await page.waitForFunction((id) => canvas.ready && canvas.scene?.id === id, scene, { timeout: START_MS });
  await closeWindows(page);
}
