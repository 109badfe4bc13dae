import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { afterAll } from "vitest";

const source = path.resolve(import.meta.dirname, "../fixture");

/** A folder of this test file's own, which holds the built fixture system. */
export const scratch = mkdtempSync(path.join(tmpdir(), "menagerie-"));
export const system = path.join(scratch, "menagerie");

cpSync(source, system, { recursive: true, filter: (file) => path.basename(file) !== "packs" });
for (const pack of readdirSync(path.join(source, "packs"))) {
  await compilePack(path.join(source, "packs", pack), path.join(system, "packs", pack));
}

afterAll(() => rmSync(scratch, { recursive: true, force: true }));
