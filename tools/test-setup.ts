import { ensureBrowser } from "./browser.ts";

/** Installs a missing browser once, before the workers could each try. */
export function setup(): void {
  ensureBrowser();
}
