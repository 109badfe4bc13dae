import fs from "node:fs";
import path from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/paths.ts";
import { PAGES, tokensOf } from "../support/manual.ts";

/** As GitHub makes them. */
function anchorsOf(page: string): string[] {
  const headings = tokensOf(page).filter(({ type }) => type === "heading");
  return headings.map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function linksOf(page: string): string[] {
  const links = [];
  void marked.walkTokens(tokensOf(page), ({ type, href, raw }) => {
    if (href) links.push(href);
    if (type === "html") links.push(...Array.from(raw.matchAll(/(?:src|href)="(.+?)"/g), ([, address]) => address));
  });
  return links.filter((link) => !URL.canParse(link));
}

function resolves(page: string, link: string): boolean {
  const [file, anchor] = decodeURIComponent(link).split("#");
  const target = file ? path.join(path.dirname(page), file) : page;
  return fs.existsSync(path.join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test("every relative link and anchor in the manual resolves", () => {
  const links = PAGES.flatMap((page) => linksOf(page).map((link) => [page, link]));
  expect(links.length).toBeGreaterThan(40);
  const planted = [
    ["README.md", "docs/nowhere.md"],
    ["README.md", "docs/api.md#nowhere"],
  ];
  expect([...planted, ...links].filter(([page, link]) => !resolves(page, link))).toEqual(planted);
});

test("the README links to every page", () => {
  const linked = linksOf("README.md").map((link) => link.split("#")[0]);
  expect(PAGES.filter((page) => page !== "README.md" && !linked.includes(page))).toEqual([]);
});
