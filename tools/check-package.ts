import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { launchBrowser } from "./browser.ts";
import { zipFolder } from "./build/zip.ts";
import { listFiles, remove, writeFile, writeJson } from "./files.ts";
import { BUILT_SYSTEM, ROOT } from "./paths.ts";

const ZIP = `${BUILT_SYSTEM}.zip`;

// The last type would be `never`, and so an error, if the declarations accepted a string.
const ENGINE_USER = `import { skillTwenty } from "skillwright/engine";
const { total, grade } = skillTwenty.resolve({ modifier: 3, target: 15 }, [12]);
console.log(total, grade);
type Modifier = Parameters<typeof skillTwenty.resolve>[0]["modifier"];
export const isTyped: string extends Modifier ? never : true = true;
`;

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

function checkInstall(project: string): void {
  fs.mkdirSync(path.join(project, "foundry/Data"), { recursive: true });
  run(project, "npx", "--no", "skillwright", "install", "foundry");
  const installed = path.join(project, "foundry/Data/systems/skillwright");
  assert.deepEqual(listFiles(installed), listFiles(BUILT_SYSTEM));
  // The copy from git was built by itself in another folder, so this also shows that the build is repeatable.
  assert.ok(fs.readFileSync(ZIP).equals(zipFolder(installed)), "It differs from dist/. Is every change committed?");
}

function checkEngine(project: string): void {
  writeFile(path.join(project, "use.ts"), ENGINE_USER);
  const compiler = path.join(ROOT, "node_modules/typescript/bin/tsc");
  run(project, process.execPath, compiler, "--strict", "--module", "nodenext", "use.ts");
  assert.equal(run(project, process.execPath, "use.js"), "15 success");
}

async function checkPreview(project: string, ...options: string[]): Promise<void> {
  const browser = await launchBrowser();
  const command = path.join(project, "node_modules/.bin/skillwright");
  const env = { ...process.env, PORT: "0" };
  const server = spawn(command, ["preview", ...options], { cwd: project, env, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const printed = String(await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) }));
    const page = await browser.newPage();
    await page.goto(/http:\S+/.exec(printed)?.[0] ?? assert.fail(`The preview printed no address: ${printed}`));
    await page.waitForFunction("globalThis.game?.ready && game.actors.size > 0");
    await page.evaluate("game.system.api.openParty().then(() => {})");
    assert.deepEqual(await page.evaluate("preview.failures"), []);
  } finally {
    server.kill();
    await browser.close();
  }
}

async function checkZip(project: string): Promise<void> {
  const unpacked = path.join(project, "unpacked");
  for (const [file, bytes] of Object.entries(unzipSync(fs.readFileSync(ZIP))))
    writeFile(path.join(unpacked, file), bytes);
  await checkPreview(project, "--system", unpacked);
}

const work = fs.mkdtempSync(path.join(os.tmpdir(), "skillwright-package-"));
try {
  run(ROOT, "npm", "pack", "--silent", "--pack-destination", work);
  const sources = { tarball: path.join(work, ...listFiles(work)), git: `git+${pathToFileURL(ROOT).href}` };
  for (const [name, source] of Object.entries(sources)) {
    const project = path.join(work, name);
    writeJson(path.join(project, "package.json"), { private: true, type: "module" });
    run(project, "npm", "install", "--no-audit", "--no-fund", source);
    checkInstall(project);
    checkEngine(project);
    await checkPreview(project);
    console.log(`From ${name}: install, preview and the engine with its types all work.`);
  }
  await checkZip(path.join(work, "tarball"));
  console.log("The zip is repeatable, and starts when it is unpacked.");
} finally {
  remove(work);
}
