import type { Data } from "../platform/documents.ts";

/** Migration 1: a Disciplines weapon's `weight` was light, medium or heavy. That is now its `heft`, and `weight` is a number. */
export function renameWeightToHeft(system: Data): void {
  if (!["light", "medium", "heavy"].includes(String(system.weight))) return;
  system.heft = system.weight;
  delete system.weight;
}
