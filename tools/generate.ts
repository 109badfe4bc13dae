import path from "node:path";
import { format, resolveConfig } from "prettier";
import { gameJsonSchema, SCHEMA_FILE } from "./build/schema.ts";
import { buildSystem } from "./build/system.ts";
import { runCommand } from "./errors.ts";
import { readJson, writeFile } from "./files.ts";
import { BUILT_SYSTEM, DIST, ROOT } from "./paths.ts";

async function writeToRoot(name: string, data: unknown): Promise<void> {
  const filepath = path.join(ROOT, name);
  const options = { ...(await resolveConfig(filepath)), filepath };
  writeFile(filepath, await format(JSON.stringify(data), options));
}

await runCommand(async () => {
  await writeToRoot(SCHEMA_FILE, gameJsonSchema());
  await buildSystem();
  await writeToRoot("system.json", readJson(BUILT_SYSTEM, "system.json"));
  await writeToRoot("template.json", readJson(DIST, "template.json"));
});
