// A used tab loads a table sooner than a new one, so tabs serve one test file after another.
import type { Browser, Page } from "playwright-core";
import { launchBrowser } from "../../tools/browser.ts";

interface Pool {
  browser?: Promise<Browser>;
  spare: Page[];
  /** Tabs that a test has changed in a way that outlasts loading another page. */
  altered: WeakSet<Page>;
  /** The scripts that each tab runs before a page. */
  scripts: WeakMap<Page, { dispose(): Promise<void> }[]>;
}

const pool: Pool = (globalThis.tabPool ??= { spare: [], altered: new WeakSet(), scripts: new WeakMap() });

const LASTING = ["emulateMedia", "exposeBinding", "exposeFunction", "route", "routeWebSocket"];

/**
 * Playwright has the browser report each request and socket message, which takes a tenth of a run. Only `route` needs that.
 * No public call reaches Playwright's own session.
 */
async function silenceNetwork(page: Page) {
  const session = page._connection.toImpl(page).delegate._mainFrameSession._client;
  await session.send("Network.disable");
  await session.send("Runtime.setMaxCallStackSizeToCapture", { size: 1 });
  const route = page.route.bind(page);
  page.route = (...args) => session.send("Network.enable").then(() => route(...args));
}

async function newTab(): Promise<Page> {
  const page = await (await (pool.browser ??= launchBrowser())).newPage();
  await silenceNetwork(page);
  const watched = [...LASTING.map((method) => [page, method]), [page.keyboard, "down"], [page.mouse, "down"]];
  for (const [owner, method] of watched) {
    const original = owner[method];
    owner[method] = (...args: unknown[]) => (pool.altered.add(page), original.apply(owner, args));
  }
  const addInitScript = page.addInitScript.bind(page);
  pool.scripts.set(page, []);
  page.addInitScript = async (...args) => {
    const script = await addInitScript(...args);
    pool.scripts.get(page).push(script);
    return script;
  };
  return page;
}

/** A tab that runs the script before each page that it loads. `isNew` asks for one that has never been used, nor will be again. */
export async function takeTab(script: string, viewport: { width: number; height: number }, isNew = false) {
  const page = (!isNew && pool.spare.pop()) || (await newTab());
  if (isNew) pool.altered.add(page);
  await page.setViewportSize(viewport);
  await page.addInitScript(script);
  return page;
}

async function empty(page: Page) {
  for (const event of ["console", "pageerror", "dialog"]) page.removeAllListeners(event);
  await page.evaluate("localStorage.clear(), sessionStorage.clear()");
  // Staying on the site keeps the tab's process, and the scripts that it has compiled.
  await page.goto(new URL("icons/svg/d20.svg", page.url()).href);
  for (const script of pool.scripts.get(page).splice(0)) await script.dispose();
  await page.mouse.move(-1, -1);
}

/** Empties a tab for its next use, or closes it if it cannot be made as good as new. */
export async function releaseTab(page: Page, isSound: boolean) {
  if (page.isClosed()) return;
  if (!isSound || pool.altered.has(page)) return page.close();
  await empty(page).then(
    () => pool.spare.push(page),
    () => page.close(),
  );
}
