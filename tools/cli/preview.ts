import path from "node:path";
import { startPreview } from "../../preview/server/index.ts";
import { readModules } from "../../preview/server/installation.ts";
import { readManifest } from "../../preview/server/system-folder.ts";
import { InputError, messageOf } from "../errors.ts";
import { BUILT_PREVIEW } from "../paths.ts";
import { requireBuilt } from "./built-system.ts";
import { holdWorld, setWorldAside } from "./kept-world.ts";

const DEFAULT_PORT = 30001;
const HIGHEST_PORT = 65535;
const LONGEST_LAG = 60_000;

interface PreviewArguments {
  system: string;
  module?: string[];
  world: string;
  fresh?: boolean;
  lag?: string;
}

function wholeNumber(name: string, given: string | undefined, highest: number): number | undefined {
  const text = given?.trim();
  if (!text) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= highest) return Number(text);
  throw new InputError(`${name} must be a whole number from 0 to ${highest}, not "${given}".`);
}

/** A broken module has to stop the start before --fresh sets the world aside. */
async function moduleTitles(system: string, modules: string[]): Promise<string[]> {
  try {
    return readModules(modules, await readManifest(system)).map(({ manifest }) => manifest.title);
  } catch (error) {
    throw new InputError(messageOf(error), { cause: error });
  }
}

export async function preview({
  system,
  module: modules = [],
  world,
  fresh,
  ...given
}: PreviewArguments): Promise<void> {
  const port = wholeNumber("PORT", process.env.PORT, HIGHEST_PORT) ?? DEFAULT_PORT;
  const lag = wholeNumber("--lag", given.lag, LONGEST_LAG);
  const worldFile = path.resolve(world);
  requireBuilt(system);
  const titles = await moduleTitles(system, modules);
  holdWorld(worldFile);
  const aside = fresh && setWorldAside(worldFile);
  if (aside) console.warn(`Starting afresh. The old world is now ${aside}`);
  try {
    const { url } = await startPreview({ system, modules, client: BUILT_PREVIEW, port, worldFile, lag });
    const lines = [
      `The preview table is at ${url}`,
      ...titles.map((title) => `The module "${title}" is active.`),
      `Its world is kept in ${worldFile}. The option --fresh starts a new one.`,
      "It is a stand-in for Foundry. Press Ctrl+C to stop it.",
    ];
    console.log(lines.join("\n"));
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    const taken = `Port ${port} is in use. Set PORT to another, or to 0 for any free one.`;
    throw new InputError(isTaken ? taken : messageOf(error), { cause: error });
  }
}
