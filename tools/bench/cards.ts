import type { Page } from "playwright-core";
import type { Data } from "../data.ts";
import { growth, type Benchmark } from "./results.ts";
import { inPage, withWorlds } from "./table.ts";
import type { Work } from "./timing.ts";

// What the functions that run in the page use of its globals.
declare const Actor: { create(data: Data): Promise<{ getTokenDocument(): Promise<{ toObject(): Data }> }> };
declare const canvas: { scene: { createEmbeddedDocuments(name: string, data: Data[]): Promise<object[]> } };
declare const game: { system: { api: { postDamage(formula: string, options: Data): Promise<unknown> } } };
declare const preview: { settle(): Promise<void> };

/** Apply all and then Undo all, each until every row shows it. */
async function applying(page: Page, size: number): Promise<Work> {
  const task = await page.evaluateHandle(async (length) => {
    const token = (await (await Actor.create({ name: "Thug", type: "skillTwentyNpc" })).getTokenDocument()).toObject();
    const tokens = Array.from({ length }, () => ({ ...token }));
    const targets = await canvas.scene.createEmbeddedDocuments("Token", tokens);
    await game.system.api.postDamage("3", { targets });
    // The page cannot run a named function from here, since tsx wraps it in a helper.
    return async () => {
      for (const [pressed, shown] of [
        ["applyAll", "undo"],
        ["undoAll", "apply"],
      ]) {
        const button = document.querySelector<HTMLElement>(`.chat-log [data-card-action=${pressed}]`);
        if (!button) throw new Error(`The card has no ${pressed} button.`);
        button.click();
        do await preview.settle();
        while (document.querySelectorAll(`.chat-log [data-card-action=${shown}]`).length < length);
      }
    };
  }, size);
  await page.locator(".chat-log [data-card-action=applyAll]").waitFor({ state: "attached" });
  return inPage(page, task);
}

export const CARDS: Benchmark[] = [
  {
    what: "Apply and undo on 100 targets",
    measure: () =>
      withWorlds(async (open) => growth(await applying(await open(), 100), await applying(await open(), 10))),
  },
];
