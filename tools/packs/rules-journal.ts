import fs from "node:fs";
import path from "node:path";
import type { RendererObject } from "marked";
import { at, InputError, mapAll } from "../errors.ts";
import { readText } from "../files.ts";
import { SYSTEM_ID } from "../paths.ts";
import { markdownWith } from "./markdown.ts";
import { type Pack, type PackContext, type PackDocument, type Ruleset, SORT_STEP, stats, uuidOf } from "./pack.ts";
import { type Outline, outline, type Page } from "./rules-outline.ts";

const PACK = { name: "rules", label: "Skillwright Rules", type: "JournalEntry", source: "docs/rules" } as const;
const HTML_FORMAT = 1;

interface Book extends Outline {
  ruleset: Ruleset;
  file: string;
}

/** An empty page is not built, so its entry stands in. */
function pageUuid(book: Outline, page: Page): string {
  const entry = uuidOf(PACK, book._id);
  return page.tokens.length ? `${entry}.JournalEntryPage.${page._id}` : entry;
}

/** The journal page that a link leads to, or nothing for a page of the docs that is not in the game. */
function linkTarget(href: string, from: Book, books: Book[], root: string): string | undefined {
  const [relative, anchor] = decodeURI(href).split("#");
  const file = relative ? path.posix.join(PACK.source, relative) : from.file;
  if (!fs.existsSync(path.join(root, file))) throw new InputError(`the link ${href} leads to no file`);
  const book = books.find((candidate) => candidate.file === file);
  if (!book) return undefined;
  if (!anchor) return uuidOf(PACK, book._id);
  const page = book.anchors.get(anchor);
  if (!page) throw new InputError(`the link ${href} leads to no heading`);
  return pageUuid(book, page);
}

function journalRenderer(target: (href: string) => string | undefined): RendererObject {
  return {
    image: () => "",
    // A page's title is its h1, so the headings within move up a level.
    heading({ tokens, depth }) {
      return `<h${depth - 1}>${this.parser.parseInline(tokens)}</h${depth - 1}>\n`;
    },
    link({ href, tokens }) {
      if (URL.canParse(href)) return false;
      const label = this.parser.parseInline(tokens);
      const uuid = target(href);
      // Foundry reads a link from one run of text, so its label can hold no markup.
      return uuid ? `@UUID[${uuid}]{${label.replace(/<[^>]+>/g, "")}}` : label;
    },
  };
}

export function buildPage(
  { _id, name }: Pick<Page, "_id" | "name">,
  content: string,
  index: number,
  context: PackContext,
): PackDocument {
  const text = { content, format: HTML_FORMAT };
  const title = { show: true, level: 1 };
  return { _id, name, type: "text", title, text, sort: (index + 1) * SORT_STEP, _stats: stats(context) };
}

function buildBook(book: Book, books: Book[], root: string, context: PackContext): PackDocument {
  const markdown = markdownWith(journalRenderer((href) => linkTarget(href, book, books, root)));
  const render = (page: Page) => markdown.parser(page.tokens).replace(/<p>\s*<\/p>/g, "");
  const filled = book.pages.filter((page) => page.tokens.length > 0);
  return {
    _id: book._id,
    name: book.ruleset.name,
    pages: mapAll(filled, (page, index) => at(page.name, () => buildPage(page, render(page).trim(), index, context))),
    flags: { [SYSTEM_ID]: { ruleset: book.ruleset.id } },
    _stats: stats(context),
  };
}

/** The uuid of the page that holds each heading of a ruleset's rules, by the heading's anchor. */
export function rulesPages(root: string, { id }: Ruleset): [anchor: string, page: { uuid: string; name: string }][] {
  const file = `${PACK.source}/${id}.md`;
  if (!fs.existsSync(path.join(root, file))) return [];
  const book = at(file, () => outline(id, readText(root, file)));
  return [...book.anchors].map(([anchor, page]) => [anchor, { uuid: pageUuid(book, page), name: page.name }]);
}

/** The journal pack: an entry for each `docs/rules/<id>.md`, which its `ruleset` flag names. */
export function readRulesPack(root: string, rulesets: Ruleset[], context: PackContext): Pack {
  const files = rulesets.map((ruleset) => ({ ruleset, file: `${PACK.source}/${ruleset.id}.md` }));
  const books = files
    .filter(({ file }) => fs.existsSync(path.join(root, file)))
    .map(({ ruleset, file }) => ({ ruleset, file, ...at(file, () => outline(ruleset.id, readText(root, file))) }));
  return { ...PACK, documents: mapAll(books, (book) => at(book.file, () => buildBook(book, books, root, context))) };
}
