import { probablyMeant, squash, stem } from "../core/spelling.ts";

/** Something that a `key` cell may name. */
export interface Reference {
  key: string;
  name: string;
}

/** Each hint is a search of the whole list, and after a few the point has been made. */
const MOST_HINTS = 25;

/** Looks up what people call a skill: its name or its key, in any case, singular or plural. */
export class References {
  readonly #keys = new Map<string, string>();
  readonly #names: string[];
  #hintsLeft = MOST_HINTS;

  constructor(references: readonly Reference[]) {
    this.#names = references.map(({ name }) => name);
    for (const form of [stem, squash]) {
      for (const { key, name } of references) this.#keys.set(form(name), key);
      for (const { key } of references) this.#keys.set(form(key), key);
    }
  }

  keyFor(text: string): string | undefined {
    return this.#keys.get(squash(text)) ?? this.#keys.get(stem(text));
  }

  hintFor(text: string): string | undefined {
    return this.#hintsLeft-- > 0 ? probablyMeant(text, this.#names) : undefined;
  }
}
