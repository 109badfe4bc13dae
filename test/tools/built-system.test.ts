import fs from "node:fs";
import { expect, it } from "vitest";
import { builtSizes } from "../../tools/build/sizes.ts";
import { readJson } from "../../tools/files.ts";
import { BUILT_SYSTEM, DIST, ROOT } from "../../tools/paths.ts";

const STALE = 'out of date: run "npm run generate"';

it("has a current system.json and template.json", () => {
  expect(readJson(ROOT, "system.json"), STALE).toEqual(readJson(BUILT_SYSTEM, "system.json"));
  expect(readJson(ROOT, "template.json"), STALE).toEqual(readJson(DIST, "template.json"));
});

it("has the version of its package", () => {
  expect(readJson(ROOT, "system.json").version).toBe(readJson(ROOT, "package.json").version);
});

it("holds what Foundry needs, the credits and nothing else", () => {
  expect(fs.readdirSync(BUILT_SYSTEM).sort()).toEqual([
    ...[
      "CREDITS.md",
      "LIBRARIES.md",
      "LICENSE",
      "fonts",
      "game.schema.json",
      "icons",
      "lang",
      "maps",
      "packs",
      "setup.webp",
    ],
    ...["skillwright.css", "skillwright.mjs", "skillwright.mjs.map", "system.json", "templates"],
  ]);
});

it("keeps the scripts within 300 KB gzipped and the installed folder within 15 MB", () => {
  const { scripts, folder } = builtSizes();
  expect(scripts).toBeLessThanOrEqual(300_000);
  expect(folder).toBeLessThanOrEqual(15_000_000);
});

it("names every language that it ships", () => {
  const named = readJson(BUILT_SYSTEM, "system.json").languages.map((language) => language.path);
  const shipped = fs.readdirSync(`${BUILT_SYSTEM}/lang`).map((file) => `lang/${file}`);
  expect(named.sort(), 'add it to "languages" in system.json').toEqual(shipped.sort());
});

it("ships every file that its manifest names", () => {
  const { esmodules, styles, languages, packs, license } = readJson(BUILT_SYSTEM, "system.json");
  const named = [
    license,
    ...esmodules,
    ...styles.map((style) => style.src),
    ...languages.map((language) => language.path),
    ...packs.map((pack) => `${pack.path}/CURRENT`),
  ];
  expect(named.filter((file) => !fs.existsSync(`${BUILT_SYSTEM}/${file}`))).toEqual([]);
});
