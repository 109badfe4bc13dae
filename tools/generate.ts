import path from "node:path";
import { format, resolveConfig } from "prettier";
import { buildSystem } from "./build/system.ts";
import { runCommand } from "./errors.ts";
import { readJson, writeFile } from "./files.ts";
import { BUILT_SYSTEM, DIST, ROOT } from "./paths.ts";

async function copyToRoot(folder: string, name: string): Promise<void> {
  const filepath = path.join(ROOT, name);
  const options = { ...(await resolveConfig(filepath)), filepath };
  writeFile(filepath, await format(JSON.stringify(readJson(folder, name)), options));
}

await runCommand(async () => {
  await buildSystem();
  await copyToRoot(BUILT_SYSTEM, "system.json");
  await copyToRoot(DIST, "template.json");
});
