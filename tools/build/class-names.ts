import path from "node:path";
import { readFolder } from "../files.ts";
import { ROOT } from "../paths.ts";

/** Foundry names a window's hooks after its class, so a module can listen for `renderPartyScreen`. */
const HOOKED = ["FirstLaunch", "ListsWindow", "PartyScreen"];

/** Worlds store these names: a message holds that of its Roll class, and a choice of sheet is `<scope>.<class name>`. */
const STORED = /(?<=^export class )\w+(?:Roll|Sheet)\b/gm;

/** The only classes whose names survive minifying. */
export function keptClassNames(): string[] {
  const sources = [...readFolder(path.join(ROOT, "src")).values()];
  return [...HOOKED, ...sources.flatMap((source) => source.toString().match(STORED) ?? [])];
}
