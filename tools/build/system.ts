import path from "node:path";
import { listFiles, readFolder, readText, writeFile, writeFolder } from "../files.ts";
import { BUILT_PREVIEW, BUILT_SYSTEM, DIST, ROOT, SYSTEM_ID } from "../paths.ts";
import { whenChanged } from "./cache.ts";
import { fontFiles } from "./fonts.ts";
import { languageFiles, rulesetStyles, scriptFiles } from "./sources.ts";

const SCRIPT = path.join(BUILT_SYSTEM, `${SYSTEM_ID}.mjs`);
const STYLES = path.join(BUILT_SYSTEM, `${SYSTEM_ID}.css`);

const sources = (...names: string[]) => [...names, "package-lock.json"].map((name) => path.join(ROOT, name));
const built = (...names: string[]) => names.map((name) => path.join(BUILT_SYSTEM, name));

// Each step imports its compiler only when it runs: loading them takes longer than a build with nothing to do.

function buildScript(): Promise<void> {
  const templates = listFiles(path.join(ROOT, "templates"));
  const inputs = sources(...scriptFiles(ROOT), "vite.config.ts", "tools/build");
  return whenChanged(DIST, { name: "script", inputs, settings: templates, outputs: [SCRIPT] }, async () => {
    const { build } = await import("vite");
    await build({ root: ROOT });
  });
}

function buildStyles(): Promise<void> {
  const inputs = sources("styles", ...rulesetStyles(ROOT), "tools/build");
  return whenChanged(DIST, { name: "styles", inputs, outputs: [STYLES] }, async () => {
    const { compileStyles } = await import("./styles.ts");
    writeFile(STYLES, compileStyles(ROOT));
  });
}

function buildLanguages(): Promise<void> {
  const inputs = sources(...languageFiles(ROOT), "tools");
  return whenChanged(DIST, { name: "lang", inputs, outputs: built("lang") }, async () => {
    const { mergeLanguages } = await import("./language.ts");
    writeFolder(path.join(BUILT_SYSTEM, "lang"), mergeLanguages(ROOT));
  });
}

/** The picture on Foundry's setup screen. */
function buildSetupPicture(): Promise<void> {
  const [source, picture] = [path.join(ROOT, "styles/setup.svg"), path.join(BUILT_SYSTEM, "setup.webp")];
  return whenChanged(DIST, { name: "setup", inputs: [source], outputs: [picture] }, async () => {
    const { default: sharp } = await import("sharp");
    writeFile(picture, await sharp(source).webp().toBuffer());
  });
}

function copyFiles(): void {
  writeFolder(path.join(BUILT_SYSTEM, "fonts"), fontFiles(ROOT));
  writeFolder(path.join(BUILT_SYSTEM, "templates"), readFolder(path.join(ROOT, "templates")));
  for (const file of ["LICENSE", "CREDITS.md", "game.schema.json"])
    writeFile(path.join(BUILT_SYSTEM, file), readText(ROOT, file));
}

/** Brings dist/skillwright up to date. */
export async function buildSystem(): Promise<void> {
  copyFiles();
  await buildLanguages();
  await buildScript();
  await buildStyles();
  await buildSetupPicture();
  const inputs = [SCRIPT, ...sources("packs", "docs/rules", "src/icons.json", "system.json", "tools")];
  await whenChanged(
    DIST,
    { name: "content", inputs, outputs: built("system.json", "packs", "maps", "icons") },
    async () => {
      const { buildContent } = await import("./content.ts");
      await buildContent(ROOT, DIST);
    },
  );
}

/** Brings the preview's page in dist/preview up to date. */
export function buildPreview(): Promise<void> {
  return whenChanged(DIST, { name: "preview", inputs: sources("preview"), outputs: [BUILT_PREVIEW] }, async () => {
    const { buildPreviewClient } = await import("../../preview/build.ts");
    await buildPreviewClient(BUILT_PREVIEW);
  });
}
