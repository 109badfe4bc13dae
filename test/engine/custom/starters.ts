import { readFileSync } from "node:fs";

export const STARTERS = ["d20", "d100", "two-d6", "pool", "skill-twenty"];

/** A fresh copy of a starter's file. */
export const starterFile = (name: string) =>
  JSON.parse(readFileSync(new URL(`../../../src/workshop/starters/${name}.json`, import.meta.url), "utf8"));
