import path from "node:path";
import { startPreview } from "../../preview/server/index.ts";
import { InputError } from "../errors.ts";
import { BUILT_PREVIEW } from "../paths.ts";
import { requireBuilt } from "./install.ts";

const DEFAULT_PORT = 30001;
const HIGHEST_PORT = 65535;

function portFrom(setting = ""): number {
  const text = setting.trim();
  if (!text) return DEFAULT_PORT;
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InputError(`PORT must be a whole number from 0 to ${HIGHEST_PORT}, not "${setting}".`);
}

export async function preview(system: string, worldFile?: string): Promise<void> {
  const port = portFrom(process.env.PORT);
  requireBuilt(system);
  try {
    const { url } = await startPreview({ system: path.resolve(system), client: BUILT_PREVIEW, port, worldFile });
    console.log(`The preview table is at ${url}\nIt is a stand-in for Foundry. Press Ctrl+C to stop it.`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new InputError(`Port ${port} is in use. Set PORT to another, or to 0 for any free one.`, { cause: error });
  }
}
