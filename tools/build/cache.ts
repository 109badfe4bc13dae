import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { readFolder, remove, writeFile } from "../files.ts";

export interface Step {
  name: string;
  /** Files and folders that the step reads. */
  inputs?: string[];
  /** Anything else that its result depends on. */
  settings?: unknown;
  /** Files and folders that it writes. */
  outputs: string[];
}

function fingerprint(paths: string[], settings?: unknown): string {
  const hash = createHash("sha256").update(JSON.stringify([paths, settings]));
  for (const target of paths.filter((candidate) => fs.existsSync(candidate))) {
    const files = fs.statSync(target).isDirectory() ? readFolder(target) : [[target, fs.readFileSync(target)] as const];
    for (const [file, content] of files) hash.update(`\0${file}\0`).update(content);
  }
  return hash.digest("hex");
}

/** Does a step's work unless its inputs are as they were at its last success, and its outputs still exist. */
export async function whenChanged(dist: string, step: Step, work: () => Promise<void> | void): Promise<void> {
  const stampFile = path.join(dist, ".stamps", step.name);
  const stamp = fingerprint(step.inputs ?? [], step.settings);
  const isBuilt = [stampFile, ...step.outputs].every((output) => fs.existsSync(output));
  if (isBuilt && fs.readFileSync(stampFile, "utf8") === stamp) return;
  remove(stampFile);
  await work();
  writeFile(stampFile, stamp);
}
