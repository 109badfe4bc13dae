import type { Page } from "playwright-core";
import { settle } from "../../support/table.ts";

/** Clears the scene to squares of 2 m, with Ann, whom the players own, at (100, 100) and Bob at (500, 400). */
export async function setScene(gm: Page, ...others: Page[]) {
  await gm.evaluate(async () => {
    const scene = game.scenes.active;
    for (const { documentName } of [scene.tokens, scene.walls, scene.templates].filter(Boolean)) {
      await scene.deleteEmbeddedDocuments(documentName, [], { deleteAll: true });
    }
    await scene.update({ grid: { type: 1, distance: 2, units: "m" } });
    const actor = (name, level) => Actor.create({ name, type: "beast", ownership: { default: level } });
    await preview.placeToken(await actor("Ann", 3), { x: 100, y: 100 });
    await preview.placeToken(await actor("Bob", 0), { x: 500, y: 400 });
  });
  await settle(gm, ...others);
  for (const page of [gm, ...others]) {
    await page.evaluate("[globalThis.ann, globalThis.bob] = game.scenes.active.tokens.contents, null");
  }
}

/** Where a point of the scene is on the screen. */
export async function onScreen(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = await page.locator("#board .stage").boundingBox();
  const scale = box.width / (await page.evaluate<number>("canvas.scene.dimensions.width"));
  return [box.x + x * scale, box.y + y * scale];
}

export async function dragOnMap(page: Page, from: [number, number], to: [number, number]) {
  await page.mouse.move(...(await onScreen(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, ...to)), { steps: 3 });
  await page.mouse.up();
  await settle(page);
}

export const tokenNamed = (page: Page, name: string) =>
  page.locator("#board .token", { hasText: name }).locator(".token-face");
