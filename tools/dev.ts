import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { findSystemsFolder } from "./cli/data-folder.ts";
import { linkSystem } from "./cli/install.ts";
import { runCommand } from "./errors.ts";
import { BUILT_SYSTEM, ROOT } from "./paths.ts";

const WATCHED = ["src", "templates", "styles", "lang", "packs", "docs/rules", "system.json"];
const SETTLE_MS = 100;

/** A process of its own each time, since Node can't unload the system that the build starts. */
function rebuild(): void {
  const build = [...process.execArgv, path.join(ROOT, "tools/build.ts"), "--changed"];
  const { status } = spawnSync(process.execPath, build, { stdio: "inherit" });
  console.log(`${new Date().toLocaleTimeString()} ${status === 0 ? "Built." : "The build failed."}`);
}

await runCommand(() => {
  const systems = findSystemsFolder(process.argv[2]);
  rebuild();
  console.log(`Linked ${linkSystem(BUILT_SYSTEM, systems)} to ${BUILT_SYSTEM}`);
  console.log("With Hot Reload on in Foundry, styles, templates and strings update as you save. Reload for scripts.");
  console.log("Foundry holds the packs open: return to its setup screen before you change one.");

  let timer: NodeJS.Timeout | undefined;
  for (const source of WATCHED) {
    fs.watch(path.join(ROOT, source), { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(rebuild, SETTLE_MS);
    });
  }
});
