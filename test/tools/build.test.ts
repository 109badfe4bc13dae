import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, it, vi } from "vitest";
import { whenChanged } from "../../tools/build/cache.ts";
import { mergeLanguages } from "../../tools/build/language.ts";
import { releaseManifest } from "../../tools/build/release.ts";
import { scriptFiles } from "../../tools/build/sources.ts";
import { compileStyles } from "../../tools/build/styles.ts";
import { zipFolder } from "../../tools/build/zip.ts";
import { folderWith } from "./folders.ts";

describe("a new ruleset's folder", () => {
  const files = {
    "lang/en/a.json": '{ "A": "1" }',
    "styles/skillwright.scss": "a { top: 0 }",
    "styles/_mixins.scss": "@mixin low { top: 1px }",
    "src/rulesets/tarot/index.ts": "",
    "src/rulesets/tarot/lang/en.json": '{ "tarot": "Cards" }',
    "src/rulesets/tarot/lang/pt-BR.json": '{ "tarot": "Cartas" }',
    "src/rulesets/tarot/styles/_index.scss": '@use "mixins" as *; b { @include low }',
  };

  it("adds its words to each language", () => {
    expect(Object.fromEntries(mergeLanguages(folderWith(files)))).toEqual({
      "en.json": '{"A":"1","tarot":"Cards"}',
      "pt-BR.json": '{"tarot":"Cartas"}',
    });
  });

  it("adds its styles after the shared ones", () => {
    expect(compileStyles(folderWith(files))).toBe("a{top:0}b{top:1px}");
  });

  it("gives the bundler neither", () => {
    expect(scriptFiles(folderWith(files))).toEqual(["src/rulesets/tarot/index.ts"]);
  });
});

describe("languages", () => {
  const merged = (files) =>
    Object.fromEntries([...mergeLanguages(folderWith(files))].map(([name, json]) => [name, JSON.parse(json)]));

  it("are merged deeply, a file for each", () => {
    const files = {
      "lang/en/a.json": '{ "A": { "one": "1" } }',
      "lang/en/b.json": '\uFEFF{ "A": { "two": "2" }, "A.three": "3" }',
      "lang/fr/a.json": '{ "A": { "one": "un" } }',
    };
    expect(merged(files)).toEqual({
      "en.json": { A: { one: "1", two: "2", three: "3" } },
      "fr.json": { A: { one: "un" } },
    });
  });

  it.each([
    ['{ "A": { "b": "2" } }', "A.b is already defined in lang/en/a.json"],
    ['{ "A.b": "2" }', "A.b is already defined in lang/en/a.json"],
    ['{ "A": "2" }', "A is both text and a group of keys"],
    ['{ "A": { "b": { "c": "2" } } }', "A.b is both text and a group of keys"],
    ['{ "B": 2 }', "B must be text"],
    ['{ "B": "1", "B": "2" }', "B is defined twice"],
    ["{", ""],
  ])("refuse a second file with %s", (json, cause) => {
    const files = { "lang/en/a.json": '{ "A": { "b": "1" } }', "lang/en/b.json": json };
    expect(() => merged(files)).toThrow(`lang/en/b.json: ${cause}`);
  });
});

it("zips the same files to the same bytes, whenever they were written", () => {
  const files = { "system.json": "{}", "lang/en.json": "{}", "main.mjs.map": "{}" };
  const [first, second] = [folderWith(files), folderWith(files)];
  const zip = zipFolder(first);
  fs.utimesSync(path.join(second, "system.json"), 1, 1);
  vi.setSystemTime("2040-01-01");
  const later = zipFolder(second);
  vi.useRealTimers();
  expect(later).toEqual(zip);
  expect(Object.keys(unzipSync(zip))).toEqual(["lang/en.json", "system.json"]);
});

it("repeats a step only after a changed input, a lost output or a failure", async () => {
  const folder = folderWith({ "in/a": "1" });
  const [input, output] = [path.join(folder, "in/a"), path.join(folder, "out")];
  const step = { name: "copy", inputs: [path.dirname(input)], outputs: [output] };
  const work = vi.fn(() => fs.copyFileSync(input, output));
  const runsSoFar = () => whenChanged(folder, step, work).then(() => work.mock.calls.length);

  expect([await runsSoFar(), await runsSoFar()]).toEqual([1, 1]);
  fs.writeFileSync(input, "2");
  expect(await runsSoFar()).toBe(2);
  fs.rmSync(output);
  expect(await runsSoFar()).toBe(3);
  fs.writeFileSync(input, "broken");
  await expect(whenChanged(folder, step, () => Promise.reject(new Error("broken")))).rejects.toThrow("broken");
  fs.writeFileSync(input, "2");
  expect(await runsSoFar()).toBe(4);
});

describe("a release", () => {
  const manifest = { version: "1.2.3" };

  it.each(["", "/", ".git"])("takes its addresses from the repository (ending %j)", (ending) => {
    expect(releaseManifest(manifest, `https://example.com/owner/name${ending}`, "v1.2.3")).toMatchObject({
      manifest: "https://example.com/owner/name/releases/latest/download/system.json",
      download: "https://example.com/owner/name/releases/download/v1.2.3/skillwright.zip",
    });
  });

  it("refuses another version's tag, and an address that is no repository", () => {
    expect(() => releaseManifest(manifest, "https://example.com/owner/name", "v1.2.4")).toThrow('"v1.2.3"');
    expect(() => releaseManifest(manifest, "owner/name", "v1.2.3")).toThrow('not "owner/name"');
  });
});
