import path from "node:path";
import { startPreview } from "../../preview/server/index.ts";
import { InputError } from "../errors.ts";
import { BUILT_PREVIEW } from "../paths.ts";
import { requireBuilt } from "./install.ts";

const DEFAULT_PORT = 30001;
const HIGHEST_PORT = 65535;
const LONGEST_LAG = 60_000;

interface PreviewArguments {
  system: string;
  world?: string;
  lag?: string;
}

function wholeNumber(name: string, given: string | undefined, highest: number): number | undefined {
  const text = given?.trim();
  if (!text) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= highest) return Number(text);
  throw new InputError(`${name} must be a whole number from 0 to ${highest}, not "${given}".`);
}

export async function preview({ system, world: worldFile, ...given }: PreviewArguments): Promise<void> {
  const port = wholeNumber("PORT", process.env.PORT, HIGHEST_PORT) ?? DEFAULT_PORT;
  const lag = wholeNumber("--lag", given.lag, LONGEST_LAG);
  requireBuilt(system);
  try {
    const { url } = await startPreview({ system: path.resolve(system), client: BUILT_PREVIEW, port, worldFile, lag });
    console.log(`The preview table is at ${url}\nIt is a stand-in for Foundry. Press Ctrl+C to stop it.`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new InputError(`Port ${port} is in use. Set PORT to another, or to 0 for any free one.`, { cause: error });
  }
}
