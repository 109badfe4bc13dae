import { expect, test } from "vitest";
import { readJson, readText } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";
import { RULESETS } from "../support/rulesets.ts";

// template.json is written from the data models, and another test keeps it current.
const { Actor } = readJson(ROOT, "template.json");
const sections = readText(ROOT, "docs/effects.md").split("\n### ").slice(1);
const documented = new Map(
  sections.map((text) => [text.split("\n")[0], Array.from(text.matchAll(/^\| `(.+?)`/gm), ([, key]) => key).sort()]),
);

test.each(RULESETS)("the effects page lists exactly the bonus keys of %s", (id) => {
  const { name } = readJson(ROOT, `src/rulesets/${id}/lang/en.json`).SKILLWRIGHT[id];
  for (const type of [`${id}Character`, `${id}Npc`]) {
    const keys = Object.keys(Actor[type].bonuses).map((key) => (key === "skills" ? "skills.<key>" : key));
    expect(documented.get(name), type).toEqual(keys.sort());
  }
});
