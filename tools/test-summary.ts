import type { Reporter, TestModule } from "vitest/node";

/** Ends a run with one plain line. A file that could not be loaded and a stray error each count as a failure. */
export const summary: Reporter = {
  onTestRunEnd(modules: readonly TestModule[], strayErrors: readonly unknown[]) {
    const count = (state: "passed" | "failed") =>
      modules.flatMap((module) => [...module.children.allTests(state)]).length;
    const suites = modules.flatMap((module) => [module, ...module.children.allSuites()]);
    const broken = suites.filter((suite) => suite.errors().length > 0).length;
    console.log(`${count("passed")} passed, ${count("failed") + broken + strayErrors.length} failed`);
  },
};
