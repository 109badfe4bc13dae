import { closest, distance } from "fastest-levenshtein";

/** What comes along unseen when text is copied: zero-width spaces, soft hyphens and direction marks. */
export const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060]/g;

/** Text without case, accents, spacing or punctuation, for comparing what people type. */
export function squash(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, "");
}

/** Squashed, and equal for a singular and its plural, and for British and American Defence and armour. */
export function stem(text: string): string {
  return squash(text)
    .replace("defense", "defence")
    .replace("armor", "armour")
    .replace(/(?<=..)s$/, "");
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

const LONGEST_TYPO = 100;

/** The candidate that `typed` is a slip for, if one is near enough. */
export function probablyMeant(typed: string, candidates: readonly string[]): string | undefined {
  const word = squash(typed);
  if (!word || word.length > LONGEST_TYPO || !candidates.length) return undefined;
  const spellings = candidates.map(squash);
  const nearest = closest(word, spellings);
  const slipsAllowed = word.length <= 3 ? 1 : Math.max(2, Math.floor(word.length / 3));
  return distance(word, nearest) <= slipsAllowed ? candidates[spellings.indexOf(nearest)] : undefined;
}
