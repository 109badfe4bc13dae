import { randomUUID } from "node:crypto";
import path from "node:path";
import type { Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeEach, expect, inject, vi } from "vitest";
import type { Preview } from "../../preview/server/index.ts";
import { API_LINE, recordingHints, saveApiNames } from "./api-log.ts";
import { seedScript } from "./chance.ts";
import { previewClient } from "./preview-client.ts";
import { releaseTab, takeTab } from "./tabs.ts";

export interface TableOptions {
  core?: 13 | 14;
  user?: "gm" | "gm2" | "player1" | "player2";
  /** Tabs that name the same world share it. By default each table has a new one. */
  world?: string;
  /** The language's tag. */
  lang?: string;
  /** Skips the import of the system's actors into a new world, which is quicker. */
  empty?: boolean;
  /** Plays a user who has turned the canvas off. */
  noCanvas?: boolean;
  /** Records the Foundry names that the system uses, for `preview.apiNames()`. */
  record?: boolean;
  /** Leaves open whatever the system shows when it starts. */
  firstLaunch?: boolean;
  /** For a test that looks at colours or opacity. A whole run paints no other page, which is quicker. */
  painted?: boolean;
  /** Shows the map, as `painted` does. Otherwise it is drawn but not laid out, which is quicker. */
  map?: boolean;
  /** For a test that looks at nothing on the page, and presses nothing with the mouse. */
  hidden?: boolean;
  /** For a test that measures the tab itself. Other tabs have shown other tables before. */
  unused?: boolean;
  /** The built system's folder. */
  system?: string;
  /** The folders of the modules to activate. */
  modules?: string[];
  viewport?: { width: number; height: number };
}

export const CORES = [13, 14] as const;

const BUILT_SYSTEM = path.resolve(import.meta.dirname, "../../dist/skillwright");

/** Reading the packs is slow, so a server lasts as long as the process, for every test file that it runs. */
const servers: Map<string, Promise<Preview>> = (globalThis.previewServers ??= new Map());
const tabs = new Map<Page, { options: TableOptions; endsWithTest: boolean }>();
const laggedTables = new Set<TableOptions>();
const problems: string[] = [];
const apiNames = new Set<string>();
let hasFailed = false;
let inTest = false;

vi.setConfig({ testTimeout: process.env.FOUNDRY_URL ? 600_000 : 120_000, hookTimeout: 120_000 });

function serverFor({ system, modules = [] }: TableOptions) {
  const key = [system, ...modules].join("\n");
  // The prefix shows up any address that takes the server's root for granted.
  const start = async () => {
    const { startPreview } = await import("../../preview/server/index.ts");
    return startPreview({
      system,
      modules,
      port: 0,
      client: await previewClient(),
      routePrefix: "table",
      isFixed: system === BUILT_SYSTEM,
    });
  };
  if (!servers.has(key)) servers.set(key, start());
  return servers.get(key)!;
}

const styleScript = (css: string) =>
  `{ const sheet = new CSSStyleSheet(); sheet.replaceSync(${JSON.stringify(css)}); document.adoptedStyleSheets.push(sheet); }`;

/** Laying out and painting are the dearest parts of a test, so a page is spared what its test does not look at. */
function stylesFor({ system, firstLaunch, hidden, map, painted }: TableOptions) {
  const styles = [
    !firstLaunch && "html:not(.started) #skillwright-first-launch { display: none }",
    hidden && "body { display: none !important }",
    system === BUILT_SYSTEM && !map && !painted && "#board { display: none }",
    inject("api").isRecording && !painted && ":root { opacity: 0 }",
  ];
  return styles.filter(Boolean).join("\n");
}

/** Runs in the page. A new world asks its GM which ruleset to play, in a window that would be in the way. */
async function dismissFirstLaunch() {
  const isAsked =
    game.system.id === "skillwright" && game.user.isActiveGM && !game.settings.get("skillwright", "introduced");
  const shown = foundry.applications.instances.get("skillwright-first-launch");
  if (isAsked) await (shown ?? (await new Promise((open) => Hooks.once("renderFirstLaunch", open)))).close();
  document.documentElement.classList.add("started");
}

/** Waits until the page has started and is idle. Call it after anything that reloads the page. */
export async function started(page: Page) {
  const outcome = "globalThis.preview?.started || document.getElementById('start-failure')?.textContent";
  const result = await (await page.waitForFunction(outcome, null, { polling: 20, timeout: 60_000 })).jsonValue();
  if (result !== true) throw new Error(result);
  if (!tabs.get(page)?.options.firstLaunch) await page.evaluate(dismissFirstLaunch);
}

/**
 * Opens the table in a tab and waits for `game.ready`. Any page error, console error or host failure fails the test.
 * A table opened in a test ends with it; one opened in `beforeAll` serves the whole file.
 */
export async function openTable(given: TableOptions = {}): Promise<Page> {
  const options = { core: 14, user: "gm", world: randomUUID(), system: BUILT_SYSTEM, ...given } as const;
  const { core, user, world, system, empty, viewport = { width: 1440, height: 900 } } = options;
  const isLogged = system === BUILT_SYSTEM && !options.modules && inject("api").isRecording;
  const script = [
    seedScript(user),
    isLogged ? await recordingHints(BUILT_SYSTEM) : "",
    styleScript(stylesFor(options)),
  ].join("\n");
  const [server, page] = await Promise.all([serverFor(options), takeTab(script, viewport, options.unused)]);
  tabs.set(page, { options, endsWithTest: inTest });
  page.setDefaultTimeout(15_000);
  page.on("pageerror", (error) => problems.push(`${user}: ${error.stack ?? error.message}`));
  page.on("console", (message) => {
    const used = API_LINE.exec(message.text())?.[1];
    if (used && isLogged) apiNames.add(used);
    if (message.type() === "error") problems.push(`${user}: ${message.text()} (${message.location().url})`);
  });
  const query = new URLSearchParams({ core: String(core), user, world });
  if (empty) query.set("empty", "");
  if (options.noCanvas) query.set("nocanvas", "");
  if (options.lang) query.set("lang", options.lang);
  if (options.record || isLogged) query.set("record", "");
  await page.goto(`${server.url}?${query}`, { timeout: 60_000 });
  await started(page);
  return page;
}

/** Opens the world of an open tab as another user. */
export function joinTable(page: Page, user: TableOptions["user"]): Promise<Page> {
  return openTable({ ...tabs.get(page)?.options, user });
}

export async function reload(page: Page) {
  await page.reload();
  await started(page);
}

/** Waits until the tabs, in turn, have finished their own writes and received everyone else's. */
export async function settle(...pages: Page[]) {
  for (const page of [...pages, ...pages.slice(0, -1)]) {
    // A real server cannot be asked, so it is given time.
    await (tabs.has(page) ? page.evaluate("preview.settle()") : page.waitForTimeout(500));
  }
}

/** Leaves a permission, such as `QUERY_USER`, to the GMs alone. Resolves to what gives it back. */
export async function withdrawPermission(gm: Page, permission: string) {
  const allow = async (permissions: object) => {
    await gm.evaluate(async (given) => void (await game.settings.set("core", "permissions", given)), permissions);
    const { world } = tabs.get(gm).options;
    await settle(...[...tabs.keys()].filter((page) => !page.isClosed() && tabs.get(page).options.world === world));
  };
  const before = await gm.evaluate(() => game.settings.get("core", "permissions"));
  await allow({ ...before, [permission]: [3, 4] });
  return () => allow(before);
}

/** Fixes the next results of dice with this many sides. */
export async function queueFaces(page: Page, sides: number, ...faces: number[]) {
  await page.evaluate(`preview.queueFaces(${sides}, ${JSON.stringify(faces)})`);
}

async function setTableLag(options: TableOptions, milliseconds: number) {
  (await serverFor(options)).setLag(options.world, milliseconds);
}

/** Sets the round trip for every tab of this page's table, until it is set to 0 or the file ends. */
export async function setLag(page: Page, milliseconds: number) {
  const { options } = tabs.get(page);
  laggedTables.add(options);
  await setTableLag(options, milliseconds);
}

async function growthOf(counter: string, page: Page, action: () => Promise<unknown>) {
  const count = () => page.evaluate<number>(`preview.settle().then(() => preview.${counter})`);
  const before = await count();
  await action();
  return (await count()) - before;
}

/** How many writes to the server an action causes, follow-up writes included. */
export const countWrites = (page: Page, action: () => Promise<unknown>) => growthOf("writes", page, action);

/** How many bytes the page sends to the server during an action, follow-up writes included. */
export const countBytes = (page: Page, action: () => Promise<unknown>) => growthOf("bytesSent", page, action);

async function dropOn(target: Locator, dataTransfer: unknown) {
  const box = await target.boundingBox();
  const point = box ? { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 } : {};
  for (const type of ["dragenter", "dragover", "drop"]) await target.dispatchEvent(type, { dataTransfer, ...point });
  await settle(target.page());
}

/** Drags one element onto another by events, so a window that lies between them does not matter. */
export async function dragAndDrop(source: Locator, target: Locator) {
  const dataTransfer = await source.page().evaluateHandle("new DataTransfer()");
  const draggable = source.locator("xpath=ancestor-or-self::*[@draggable='true' or @href or self::img][1]");
  await draggable.dispatchEvent("dragstart", { dataTransfer });
  await dropOn(target, dataTransfer);
}

/** Drops drag data, such as `{ type: "Item", uuid }`, on an element. */
export async function dropData(target: Locator, data: object) {
  const dataTransfer = await target.page().evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", text);
    return transfer;
  }, JSON.stringify(data));
  await dropOn(target, dataTransfer);
}

async function takeProblems() {
  // The console carries every host failure, and a round trip lets what was logged arrive.
  const open = [...tabs.keys()].filter((page) => !page.isClosed());
  await Promise.all(open.map((page) => page.evaluate("preview.takeFailures()").catch(() => undefined)));
  return problems.splice(0);
}

/** For a test that only asks what happens. */
export async function forgiveFailures() {
  await takeProblems();
}

/** For a test that provokes errors: there must be at least one, and each must match. */
export async function expectFailure(pattern: RegExp) {
  const found = await takeProblems();
  expect(found, `a failure that matches ${pattern}`).not.toEqual([]);
  for (const problem of found) expect(problem).toMatch(pattern);
}

beforeEach(() => {
  inTest = true;
});

afterEach(async ({ task }) => {
  inTest = false;
  // A test that has timed out may still be acting on its tabs.
  hasFailed ||= task.result?.state === "fail";
  const found = await takeProblems();
  for (const [page, { endsWithTest }] of tabs) {
    if (endsWithTest && tabs.delete(page)) await releaseTab(page, !hasFailed);
  }
  problems.length = 0;
  expect(found, "errors in the browser").toEqual([]);
});

afterAll(async () => {
  saveApiNames(apiNames);
  for (const options of laggedTables) await setTableLag(options, 0);
  await Promise.all([...tabs.keys()].map((page) => releaseTab(page, !hasFailed)));
});
