import { closest, distance } from "fastest-levenshtein";

/** Text without case, accents, spacing or punctuation, for comparing what people type. */
export function squash(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, "");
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
