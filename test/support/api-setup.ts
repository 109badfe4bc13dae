import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { TestProject } from "vitest/node";

/** Gives the run a folder in which each browser test file leaves the Foundry names that the system used. */
export function setup(project: TestProject) {
  const { vitest } = project;
  const folder = mkdtempSync(path.join(tmpdir(), "foundry-api-"));
  project.provide("api", {
    folder,
    isRecording: vitest.state.getPaths().some((file) => file.endsWith("foundry-api.test.ts")),
    isUpdating: vitest.config.snapshotOptions.updateSnapshot === "all",
  });
  return () => rmSync(folder, { recursive: true, force: true });
}
