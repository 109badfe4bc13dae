import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import path from "node:path";
import { build } from "vite";
import { remove, writeFile } from "../files.ts";
import { BUILT_SYSTEM, DIST, ROOT } from "../paths.ts";
import { buildPreview, buildSystem } from "./system.ts";
import { zipFolder } from "./zip.ts";

/** Bundles our own code into one module in dist/. Dependencies stay imports. */
async function bundleForNode(entry: string, fileName: string): Promise<void> {
  const output = { entryFileNames: fileName, codeSplitting: false };
  await build({
    root: ROOT,
    configFile: false,
    logLevel: "warn",
    ssr: { external: true },
    build: { ssr: entry, target: "es2022", outDir: DIST, emptyOutDir: false, rolldownOptions: { output } },
  });
}

function writeEngineTypes(): void {
  const compiler = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--outDir", path.join(DIST, "engine")];
  execFileSync(process.execPath, [compiler, "--project", "src/engine", ...emit], { cwd: ROOT, stdio: "inherit" });
}

export function writeZip(): void {
  writeFile(`${BUILT_SYSTEM}.zip`, zipFolder(BUILT_SYSTEM));
}

/** Builds all that is published, from nothing. */
export async function buildPackage(): Promise<void> {
  remove(DIST);
  await buildPreview();
  await bundleForNode("src/engine/index.ts", "engine/index.js");
  writeEngineTypes();
  await bundleForNode("tools/cli.ts", "cli.js");
  await buildSystem();
  writeZip();
}
