import path from "node:path";
import { pathToFileURL } from "node:url";
import { failures } from "./client/core/failures.ts";
import { Hooks } from "./client/core/hooks.ts";
import { install } from "./client/core/install.ts";
import type { Generation } from "./client/core/release.ts";
import { readManifest } from "./server/system-folder.ts";
import { randomID } from "./shared/data.ts";

/** Runs a built system up to the end of `init`, in this process, and leaves the usual globals. Loading another replaces it. */
export async function loadSystem(folder: string, { core = 14 }: { core?: Generation } = {}): Promise<void> {
  const manifest = await readManifest(folder);
  install(core, { manifest, modules: [], worldId: "headless", userId: "", settings: [] });
  failures.length = 0;
  for (const script of manifest.esmodules ?? []) {
    // The query makes Node run a script again that it has run before.
    await import(/* @vite-ignore */ `${pathToFileURL(path.resolve(folder, script)).href}?load=${randomID()}`);
  }
  Hooks.callAll("init");
  if (failures.length > 0)
    throw new Error(`${manifest.id} failed in init:\n${failures.map(({ message }) => message).join("\n")}`);
}
