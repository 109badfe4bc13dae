// A made-up language that shows what a translation would: text that stays English, and text that no longer fits.
import { type Data, isPlainObject } from "../../shared/data.ts";

/** The tag that Android and Chrome give their accented English. `Intl` reads it as English. */
export const PSEUDO_LANGUAGE = "en-XA";

const SMALL = { plain: "abcdefghijklmnopqrstuvwxyz", accented: "åḃçđéḟĝĥîĵķļṁñöṗǫŕšţûṽŵẋýž" };

export const LETTERS = {
  plain: SMALL.plain + SMALL.plain.toUpperCase(),
  accented: SMALL.accented + SMALL.accented.toUpperCase(),
  /** These lengthen a word. No accented letter is among them, so the English can be read back. */
  padding: "äëü",
};

/** Of each word. Spaces and punctuation do not grow, so a whole text grows by about 35%. */
const GROWTH = 0.35;

/** Placeholders, tags, entities, content links and inline rolls. */
const KEPT = /\{[^{}]*\}|<\/?[a-z][^<>]*>|&#?\w+;|@\w+\[[^\]]*\]|\[\[.*?\]\]/;
const KEPT_OR_WORD = new RegExp(`${KEPT.source}|([A-Za-z]+)`, "g");

function pseudoWord(word: string): string {
  const accented = Array.from(word, (letter) => LETTERS.accented.charAt(LETTERS.plain.indexOf(letter))).join("");
  return accented.padEnd(word.length + Math.ceil(word.length * GROWTH), LETTERS.padding);
}

export function pseudoText(text: string): string {
  return text.replace(KEPT_OR_WORD, (kept, word?: string) => (word ? pseudoWord(word) : kept));
}

export function pseudoTranslate(strings: Data): Data {
  const translate = (value: unknown) => (isPlainObject(value) ? pseudoTranslate(value) : pseudoText(String(value)));
  return Object.fromEntries(Object.entries(strings).map(([key, value]) => [key, translate(value)]));
}
