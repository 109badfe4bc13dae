import path from "node:path";
import { readManifest } from "./build/manifest.ts";
import { buildPackage, writeZip } from "./build/package.ts";
import { releaseManifest } from "./build/release.ts";
import { InputError, runCommand } from "./errors.ts";
import { writeJson } from "./files.ts";
import { BUILT_SYSTEM } from "./paths.ts";

await runCommand(async () => {
  const [repository, tag] = process.argv.slice(2);
  if (!repository || !tag) throw new InputError("Usage: npm run release -- <repository's address> <tag>");
  await buildPackage();
  writeJson(path.join(BUILT_SYSTEM, "system.json"), releaseManifest(readManifest(BUILT_SYSTEM), repository, tag));
  writeZip();
  console.log(`Attach dist/skillwright.zip and dist/skillwright/system.json to the release ${tag}.`);
});
