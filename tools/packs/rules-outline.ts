import { lexer, type Token, type Tokens } from "marked";
import { InputError } from "../errors.ts";
import { derivedId } from "./pack.ts";

export interface Page {
  _id: string;
  name: string;
  tokens: Token[];
}

/** One rules file, cut into journal pages. */
export interface Outline {
  _id: string;
  pages: Page[];
  /** The page that holds each heading, by the heading's anchor. */
  anchors: Map<string, Page>;
}

function isHeading(token: Token): token is Tokens.Heading {
  return token.type === "heading";
}

function plainText(token: Token): string {
  if ("tokens" in token && token.tokens) return token.tokens.map(plainText).join("");
  return "text" in token ? String(token.text) : "";
}

/** The anchor that GitHub gives a heading, so that one link serves the docs and the journal. */
function anchorOf(title: string, taken: Map<string, Page>): string {
  const slug = title
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
  let anchor = slug;
  for (let copy = 1; taken.has(anchor); copy++) anchor = `${slug}-${copy}`;
  return anchor;
}

/** The `#` title opens the first page, and each `##` heading another. */
export function outline(rulesetId: string, markdown: string): Outline {
  const pages: Page[] = [];
  const anchors = new Map<string, Page>();
  for (const token of lexer(markdown).filter(({ type }) => type !== "space")) {
    const opensPage = isHeading(token) && token.depth <= 2;
    const name = isHeading(token) ? plainText(token) : "";
    const anchor = anchorOf(name, anchors);
    if (opensPage) pages.push({ _id: derivedId("rules", rulesetId, anchor), name, tokens: [] });
    const page = pages.at(-1);
    if (!page) throw new InputError("the file must start with a heading");
    if (isHeading(token)) anchors.set(anchor, page);
    if (!opensPage) page.tokens.push(token);
  }
  return { _id: derivedId("rules", rulesetId), pages, anchors };
}
