import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type Browser, chromium, type LaunchOptions } from "playwright-core";
import { findBrowser, isFile, onPath } from "./find-browser.ts";

const LOCAL_ONLY_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function run(command: string, args: string[]): void {
  execFileSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

function installBrowser(): void {
  if (process.getuid?.() === 0 && onPath(["apt-get"], process.env).some(isFile)) {
    console.log("Found no Chromium, Chrome or Edge. Installing Chromium with apt.");
    run("apt-get", ["update", "-qq"]);
    run("apt-get", [
      "install",
      "-y",
      "-qq",
      "--no-install-recommends",
      "chromium",
      "chromium-headless-shell",
      "fonts-liberation",
    ]);
    return;
  }
  console.log("Found no Chromium, Chrome or Edge. Installing Playwright's Chromium.");
  const playwright = new URL("cli.js", import.meta.resolve("playwright-core/package.json"));
  run(process.execPath, [fileURLToPath(playwright), "install", "--no-shell", "chromium"]);
}

function installedBrowser(): string | undefined {
  return findBrowser() ?? [chromium.executablePath()].find(isFile);
}

/** The path of a browser to test with. One is installed when the machine has none. */
export function ensureBrowser(): string {
  if (!installedBrowser()) installBrowser();
  const browser = installedBrowser();
  if (!browser) throw new Error("No browser could be installed. Set CHROME_PATH to a Chromium, Chrome or Edge.");
  return browser;
}

export function launchBrowser(options: LaunchOptions = {}): Promise<Browser> {
  return chromium.launch({ executablePath: ensureBrowser(), args: LOCAL_ONLY_FLAGS, ...options });
}
