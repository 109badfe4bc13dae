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
    const buttons = (action: string) =>
      document.querySelectorAll<HTMLElement>(`.chat-log [data-card-action=${action}]`);
    const pressUntil = async (action: string, shown: string) => {
      buttons(action)[0]?.click();
      do await preview.settle();
      while (buttons(shown).length < length);
    };
    await pressUntil("none", "apply");
    return async () => {
      await pressUntil("applyAll", "undo");
      await pressUntil("undoAll", "apply");
    };
  }, size);
  return inPage(page, task);
}

export const CARDS: Benchmark[] = [
  {
    what: "Apply and undo on 100 targets",
    measure: () =>
      withWorlds(async (open) => growth(await applying(await open(), 100), await applying(await open(), 10))),
  },
];
