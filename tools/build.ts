import { parseArgs } from "node:util";
import { buildPreview, buildSystem } from "./build/system.ts";
import { runCommand } from "./errors.ts";

await runCommand(async () => {
  const { values } = parseArgs({ options: { changed: { type: "boolean" } } });
  if (values.changed) {
    await buildPreview();
    await buildSystem();
    return;
  }
  const { buildPackage } = await import("./build/package.ts");
  await buildPackage();
  console.log("Built dist/skillwright/ and dist/skillwright.zip.");
});
