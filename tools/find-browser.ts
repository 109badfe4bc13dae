import { statSync } from "node:fs";
import path from "node:path";

// The headless shell comes first, since it runs the tests in little more than half the time.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];
const MAC_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Chromium/Application/chrome.exe",
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

export function isFile(file: string): boolean {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** The full paths that these commands would have on the PATH, in the order of the commands. */
export function onPath(commands: string[], env: NodeJS.ProcessEnv): string[] {
  return within((env.PATH ?? "").split(path.delimiter), commands);
}

function within(folders: (string | undefined)[], files: string[]): string[] {
  return files.flatMap((file) => folders.flatMap((folder) => (folder ? [path.join(folder, file)] : [])));
}

function usualPlaces(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): string[] {
  if (platform === "win32") {
    return within([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], WINDOWS_PROGRAMS);
  }
  if (platform !== "darwin") return onPath(COMMANDS, env);
  const apps = MAC_APPS.map((app) => `Applications/${app}.app/Contents/MacOS/${app}`);
  return [...within(["/", env.HOME], apps), ...onPath(COMMANDS, env)];
}

/** The browser that `CHROME_PATH` names, or else an installed Chromium, Chrome or Edge. */
export function findBrowser(platform = process.platform, env = process.env): string | undefined {
  if (!env.CHROME_PATH) return usualPlaces(platform, env).find(isFile);
  if (!isFile(env.CHROME_PATH)) throw new Error(`CHROME_PATH is ${env.CHROME_PATH}, which is not a file.`);
  return env.CHROME_PATH;
}
