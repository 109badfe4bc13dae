import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import path from "node:path";

const root = path.resolve(import.meta.dirname, "../..");

function sourceHash() {
  const sources = ["preview/client", "preview/shared"].flatMap((folder) =>
    readdirSync(path.join(root, folder), { recursive: true, encoding: "utf8" }).map((file) => path.join(folder, file)),
  );
  const hash = createHash("sha256");
  for (const file of [...sources.sort(), "preview/build.ts", "package-lock.json"]) {
    if (statSync(path.join(root, file)).isFile()) hash.update(file).update(readFileSync(path.join(root, file)));
  }
  return hash.digest("hex").slice(0, 16);
}

/** The folder of the bundled table page. It is built once for each state of its sources. */
export async function previewClient() {
  const folder = path.join(root, "node_modules/.cache/preview-client", sourceHash());
  if (existsSync(folder)) return folder;
  const { buildPreviewClient } = await import("../../preview/build.ts");
  const draft = `${folder}-${process.pid}`;
  await buildPreviewClient(draft);
  // Another test file may have finished the same build meanwhile.
  if (existsSync(folder)) rmSync(draft, { recursive: true });
  else renameSync(draft, folder);
  return folder;
}
