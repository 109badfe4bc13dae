import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, inject } from "vitest";
import { previewClient } from "./preview-client.ts";

export const API_LINE = /^Foundry API: (.+)/;

export const API_LIST = path.resolve(import.meta.dirname, "../foundry-api.txt");

const BROWSER_TESTS = path.resolve(import.meta.dirname, "../browser");

const logOf = (testFile: string) =>
  path.join(inject("api").folder, encodeURIComponent(path.relative(BROWSER_TESTS, testFile)));

export const linesOf = (file: string) => readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean);

function wordsIn(folder: string) {
  const scripts = readdirSync(folder).filter((file) => /\.m?js$/.test(file));
  return new Set(scripts.flatMap((file) => readFileSync(path.join(folder, file), "utf8").match(/\w+/g)));
}

async function hintsFor(system: string) {
  const hostWords = wordsIn(path.join(await previewClient(), "assets"));
  const scriptWords = [...wordsIn(system)].filter((word) => hostWords.has(word));
  // An update looks out for every name, to drop those that are no longer used.
  const knownApi = inject("api").isUpdating ? [] : linesOf(API_LIST);
  return `Object.assign(globalThis, ${JSON.stringify({ knownApi, scriptWords })});`;
}

/** A script that tells a tab which names it need not look out for, which is quicker. */
export const recordingHints = (system: string): Promise<string> => (globalThis.apiHints ??= hintsFor(system));

export function saveApiNames(names: Iterable<string>) {
  appendFileSync(logOf(expect.getState().testPath), [...names].map((name) => `${name}\n`).join(""));
}

/** What this run has recorded, and whether some or all of the browser test files had a part in it. */
export function recordedApi() {
  const files = readdirSync(BROWSER_TESTS, { recursive: true }).filter((file) => file.endsWith(".test.ts"));
  const logs = files.map((file) => logOf(path.join(BROWSER_TESTS, file)));
  const written = logs.filter(existsSync);
  return {
    names: [...new Set(written.flatMap(linesOf))],
    hasRun: written.length > 0,
    isWhole: written.length === logs.length,
  };
}
