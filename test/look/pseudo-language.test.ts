import path from "node:path";
import { expect, test } from "vitest";
import { pseudoText, pseudoTranslate } from "../../preview/client/core/pseudo-language.ts";
import { listFiles, readJson } from "../../tools/files.ts";
import { BUILT_SYSTEM } from "../../tools/paths.ts";

const textsOf = (value) => (typeof value === "string" ? [value] : Object.values(value).flatMap(textsOf));

test("words are accented and longer, and placeholders and markup are kept", () => {
  expect(pseudoText("Apply {amount}")).toBe("Åṗṗļýäë {amount}");
  expect(pseudoText('<a href="x">Go</a>&nbsp;@UUID[Actor.a] [[/r 1d6]] 5 < 6')).toBe(
    '<a href="x">Ĝöä</a>&nbsp;@UUID[Actor.a] [[/r 1d6]] 5 < 6',
  );
});

test("the built English grows by about 35%, and keeps its placeholders and no plain letter", () => {
  const english = readJson(BUILT_SYSTEM, "lang/en.json");
  const [before, after] = [english, pseudoTranslate(english)].map((strings) => textsOf(strings).join("\n"));
  expect(after.length / before.length).toBeCloseTo(1.35, 1);
  expect(after.match(/\{\w+\}/g)).toEqual(before.match(/\{\w+\}/g));
  expect(after.replace(/\{\w+\}|\[\[.*?\]\]/g, "").match(/.*[a-z].*/gi)).toBeNull();
});

test("the system neither contains nor lists it", () => {
  const { languages } = readJson(BUILT_SYSTEM, "system.json");
  expect(JSON.stringify([languages, listFiles(path.join(BUILT_SYSTEM, "lang"))])).not.toContain("en-XA");
});
