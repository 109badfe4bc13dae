#!/usr/bin/env node
import { parseArgs } from "node:util";
import { readManifest } from "./build/manifest.ts";
import { findSystemsFolder } from "./cli/data-folder.ts";
import { installSystem } from "./cli/install.ts";
import { DEFAULT_WORLD_FILE } from "./cli/kept-world.ts";
import { preview } from "./cli/preview.ts";
import { InputError, messageOf, runCommand } from "./errors.ts";
import { BUILT_SYSTEM } from "./paths.ts";

const USAGE = `Usage:
  skillwright install [data folder]   Put the system into Foundry's Data/systems/skillwright.
                                      With no folder, it looks where Foundry keeps its data.
  skillwright preview                 Play on a stand-in for Foundry, on 127.0.0.1.
                                      PORT sets the port (default 30001).
Options:
  --system <folder>   Use another build of the system.
  --module <folder>   Activate a Foundry module in the preview. Repeat it for more.
  --world <file>      Keep the preview's world in this file (default ${DEFAULT_WORLD_FILE}).
  --fresh             Set that world aside under another name, and start a new one.
  --lag <ms>          Make each round trip to the preview's server take this long.
  -v, --version       Print the version.
  -h, --help          Print this.`;

const OPTIONS = {
  system: { type: "string", default: BUILT_SYSTEM },
  module: { type: "string", multiple: true },
  world: { type: "string", default: DEFAULT_WORLD_FILE },
  fresh: { type: "boolean" },
  lag: { type: "string" },
  version: { type: "boolean", short: "v" },
  help: { type: "boolean", short: "h" },
} as const;

function misuse(cause: string): InputError {
  return new InputError(`${cause}\n\n${USAGE}`);
}

function readArguments() {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw misuse(messageOf(error));
  }
}

function install(system: string, folders: string[]): void {
  if (folders.length > 1) throw misuse("install takes one folder. Put a path that has spaces in quotes.");
  const target = installSystem(system, findSystemsFolder(folders[0]));
  console.log(`Installed Skillwright ${readManifest(target).version} in ${target}`);
  console.log("Restart Foundry, then choose Skillwright as the game system of a new world.");
}

await runCommand(async () => {
  const { values, positionals } = readArguments();
  const [command, ...rest] = positionals;
  if (values.version) console.log(readManifest(values.system).version);
  else if (values.help || command === undefined || command === "help") console.log(USAGE);
  else if (command === "install" && values.module) throw misuse("install takes no --module. It is for preview.");
  else if (command === "install") install(values.system, rest);
  else if (command !== "preview") throw misuse(`There is no command "${command}".`);
  else if (rest.length) throw misuse("preview takes no folder. Use --system <folder> for another build.");
  else await preview(values);
});
