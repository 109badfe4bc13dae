/** Words as data: a language key and what fills its blanks. Whoever shows it translates it. */
export interface Phrase {
  key: string;
  details?: Readonly<Record<string, Wording | number>>;
}

/** A phrase of ours, or a user's own text. */
export type Wording = Phrase | string;
