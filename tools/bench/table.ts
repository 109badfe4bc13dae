import type { JSHandle, Page } from "playwright-core";
import { startPreview } from "../../preview/server/index.ts";
import { launchBrowser } from "../browser.ts";
import type { Data } from "../data.ts";
import { readJson } from "../files.ts";
import { BUILT_PREVIEW, BUILT_SYSTEM } from "../paths.ts";
import type { Work } from "./timing.ts";

const LIMIT_MS = 10 * 60 * 1000;

/** A function that lives in the page. */
export type Task = JSHandle<() => unknown>;

export function rulesetIds(): string[] {
  const { documentTypes } = readJson(BUILT_SYSTEM, "system.json") as { documentTypes: { Actor: Data } };
  return Object.keys(documentTypes.Actor).flatMap((type) => /^(?!custom)(.+)Character$/.exec(type)?.[1] ?? []);
}

/** Gives `use` a way to open new worlds on the preview host, each in a tab, and closes them all afterwards. */
export async function withWorlds<T>(use: (open: () => Promise<Page>) => Promise<T>): Promise<T> {
  const server = await startPreview({ system: BUILT_SYSTEM, client: BUILT_PREVIEW, port: 0 });
  const browser = await launchBrowser();
  // Closing the browser ends a task that waits in vain, with an error.
  const limit = setTimeout(() => void browser.close(), LIMIT_MS);
  try {
    return await use(async () => {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      await page.goto(`${server.url}?empty&world=${crypto.randomUUID()}`);
      await page.waitForFunction("globalThis.preview?.started");
      return page;
    });
  } finally {
    clearTimeout(limit);
    await browser.close();
    await server.close();
  }
}

/** Times a task by the CPU time of the page's main thread, which takes in styles and layout. `before` is not timed. */
export async function inPage(page: Page, task: Task, before?: Task): Promise<Work> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });

  async function clock(): Promise<number> {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
  }

  async function timed(times: number): Promise<number> {
    const start = await clock();
    await task.evaluate(async (run, count) => {
      while (count-- > 0) await run();
    }, times);
    return (await clock()) - start;
  }

  if (!before) return timed;
  return async (times) => {
    let seconds = 0;
    for (let count = 0; count < times; count++) {
      await before.evaluate((run) => run());
      seconds += await timed(1);
    }
    return seconds;
  };
}
