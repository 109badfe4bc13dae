import { defineConfig } from "vitest/config";
import { summary } from "./tools/test-summary.ts";

const BROWSER_TESTS = ["test/browser/**/*.test.ts", "test/preview/**/*.test.ts"];
const ENGINE_TESTS = "test/engine/**/*.test.ts";
const API_TEST = "test/foundry-api.test.ts";

export default defineConfig({
  test: {
    reporters: ["default", summary],
    // A third worker fills the time that the others spend waiting. Two fights in one world would get in each other's way.
    maxWorkers: process.env.FOUNDRY_URL ? 1 : 3,
    globalSetup: "test/support/api-setup.ts",
    projects: [
      // The engine keeps no state, so its test files can share a process.
      { test: { name: "engine", include: [ENGINE_TESTS], isolate: false, testTimeout: 60_000 } },
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: [...BROWSER_TESTS, ENGINE_TESTS, API_TEST],
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: "browser",
          include: BROWSER_TESTS,
          globalSetup: "tools/test-setup.ts",
          isolate: false,
          setupFiles: "test/support/fresh-modules.ts",
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 10_000 } },
        },
      },
      // It reads what the browser tests have recorded, so it runs after them.
      { test: { name: "api", include: [API_TEST], sequence: { groupOrder: 1 } } },
    ],
  },
});
