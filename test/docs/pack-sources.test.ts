import path from "node:path";
import { expect, test } from "vitest";
import { readManifest } from "../../tools/build/manifest.ts";
import { loadModels } from "../../tools/build/models.ts";
import { listFiles, readText } from "../../tools/files.ts";
import { Icons } from "../../tools/packs/icons.ts";
import { readPacks } from "../../tools/packs/index.ts";
import { BUILT_SYSTEM, ROOT } from "../../tools/paths.ts";
import { example } from "../support/manual.ts";
import { folderWith } from "../tools/folders.ts";

test("the sample table and adventure build", async () => {
  const own = listFiles(path.join(ROOT, "packs/skillTwenty")).map((file) => `packs/skillTwenty/${file}`);
  // The samples take the place of two real sources, and no rules are copied, so links to those become plain text.
  const unlinked = (file) => readText(ROOT, file).replace(/\]\((rules|table):[^)]*\)/g, "]");
  const root = folderWith({
    ...Object.fromEntries(["packs/rulesets.yml", ...own].map((file) => [file, unlinked(file)])),
    "packs/skillTwenty/tables.yml": example("releasing.md: Roll tables"),
    "packs/skillTwenty/adventure.yml": example("releasing.md: Adventures"),
  });
  const context = { manifest: readManifest(ROOT), models: await loadModels(BUILT_SYSTEM), icons: new Icons() };
  const [tables, adventure] = readPacks(root, context).slice(-2);
  expect(tables.documents[0].formula).toBe("1d4");
  expect(adventure.documents[0].scenes[0].tokens).toMatchObject([{ name: "Captain Rusk", hidden: true }]);
});
