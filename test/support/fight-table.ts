// Where each ruleset's fight is played: on the preview host, or in the world at FOUNDRY_URL.
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { launchBrowser } from "../../tools/browser.ts";
import { borrowWorld, joinWorld, setTheStage } from "./own-world.ts";
import { CORES, openTable } from "./table.ts";

const { FOUNDRY_URL, FOUNDRY_USER, FOUNDRY_PASSWORD } = process.env;

export const TABLES = FOUNDRY_URL ? ["your own server"] : CORES.map((core) => `V${core}`);

async function openOwnWorld(url: string): Promise<Page> {
  // Foundry's canvas needs WebGL, which a browser without a screen has only in software.
  const browser = await launchBrowser({ args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
  // These run last first.
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1600, height: 1000 } });
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  onTestFinished(() => expect(errors, "errors in the browser").toEqual([]));
  await joinWorld(page, url, FOUNDRY_USER, FOUNDRY_PASSWORD);
  onTestFinished(await borrowWorld(page), 120_000);
  await setTheStage(page);
  return page;
}

/** A test that uses this must keep to our own markup and Foundry's public API, and never touch `preview`. */
export function openFightTable(table: string): Promise<Page> {
  return FOUNDRY_URL ? openOwnWorld(FOUNDRY_URL) : openTable({ core: Number(table.slice(1)), empty: true });
}
