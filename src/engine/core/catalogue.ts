import { averageDamage } from "./formula-odds.ts";
import { parseDamage } from "./formula.ts";
import { squash } from "./spelling.ts";

export type Figure = string | number | boolean | null;

/** One thing on offer, with its figures by the name of their column. */
export interface CatalogueEntry {
  name: string;
  /** All that a search looks through, squashed. */
  words: string;
  source: string;
  figures: Readonly<Record<string, Figure>>;
}

export interface CatalogueQuery {
  search: string;
  /** The one value that a column must have, as text. The source is the column `source`. */
  only: Readonly<Record<string, string>>;
  /** A column, or `name`. */
  sortBy: string;
  isDescending: boolean;
}

/** Dice sort by their average, so that 1d12 comes after 2d4. */
export function rankOf(figure: Figure): number | string {
  if (typeof figure !== "string") return Number(figure);
  try {
    return /\d/.test(figure) ? averageDamage(parseDamage(figure)) : figure;
  } catch {
    return figure;
  }
}

/** The entries that a query finds, in its order. Every word of a search must be there, in any case and order. */
export function arranged<Entry extends CatalogueEntry>(
  entries: readonly Entry[],
  { search, only, sortBy, isDescending }: CatalogueQuery,
  compareText: (a: string, b: string) => number,
): Entry[] {
  const words = search.split(/\s+/).map(squash);
  const wanted = Object.entries(only).filter(([, value]) => value);
  const found = entries.filter(
    (entry) =>
      words.every((word) => entry.words.includes(word)) &&
      wanted.every(([column, value]) => String(column === "source" ? entry.source : entry.figures[column]) === value),
  );
  const ranked = found.map((entry) => ({
    entry,
    rank: sortBy === "name" ? entry.name : rankOf(entry.figures[sortBy] ?? null),
  }));
  const compare = (a: number | string, b: number | string) =>
    typeof a === "number" && typeof b === "number" ? a - b : compareText(String(a), String(b));
  ranked.sort((a, b) => (isDescending ? -1 : 1) * compare(a.rank, b.rank) || compareText(a.entry.name, b.entry.name));
  return ranked.map(({ entry }) => entry);
}
