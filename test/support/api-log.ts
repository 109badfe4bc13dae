import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, inject } from "vitest";

export const API_LINE = /^Foundry API: (.+)/;

export const API_LIST = path.resolve(import.meta.dirname, "../foundry-api.txt");

const BROWSER_TESTS = path.resolve(import.meta.dirname, "../browser");

const logOf = (testFile: string) =>
  path.join(inject("api").folder, encodeURIComponent(path.relative(BROWSER_TESTS, testFile)));

export const linesOf = (file: string) => readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean);

/** Names that a tab need not look out for, which is quicker. An update needs them all, to drop the unused. */
export const knownApi = () => (inject("api").isUpdating ? [] : linesOf(API_LIST));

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
