import { defineConfig } from "vitest/config";
import { summary } from "./tools/test-summary.ts";

const BROWSER_TESTS = ["test/browser/**/*.test.ts", "test/preview/**/*.test.ts"];

export default defineConfig({
  test: {
    reporters: ["default", summary],
    maxWorkers: 2,
    projects: [
      { test: { name: "unit", include: ["test/**/*.test.ts"], exclude: BROWSER_TESTS, testTimeout: 60_000 } },
      {
        test: {
          name: "browser",
          include: BROWSER_TESTS,
          globalSetup: "tools/test-setup.ts",
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 10_000 } },
        },
      },
    ],
  },
});
