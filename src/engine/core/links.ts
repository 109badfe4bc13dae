import { formatDamage, parseDamage } from "./formula.ts";
import { RuleError, type Details } from "./problems.ts";
import { oneLine, probablyMeant, squash, stem } from "./spelling.ts";

export const LINK_LIMIT = 200;

/** Something that a link can name, by its key or by any of its names. The first name is the one to suggest. */
export interface LinkWord {
  key: string;
  names: readonly string[];
}

export interface LinkVocabulary {
  checks: readonly (LinkWord & { takesSubskill?: boolean })[];
  ladder: readonly LinkWord[];
  /** Numbers that a ruleset sets beside the target number, written like `level 2`. */
  terms: readonly LinkWord[];
  /** The key for words that are no check's name, if the ruleset knows them all the same. */
  alias?(words: string): string | undefined;
}

export interface CheckLink {
  key: string;
  subskill: string;
  /** A target number, or the key of a step of the ladder. */
  difficulty?: number | string;
  secret: boolean;
  terms: Record<string, number>;
}

/** A number, a word, or several words in brackets. Other punctuation only separates. */
const TOKEN = /(?:(?<![\p{L}\d])[+-])?\d+(?:[.,]\d+)?|\([^()\d]+\)|[\p{L}\p{M}'’]+/gu;
const WHOLE_NUMBER = /^-?\d+$/;
const FILLER = /^(skill|ability|check|save|roll|dc|tn|target|difficulty|vs|versus|against|at)$/;
const SECRET = /^(secret|hidden)$/;

function refuse(code: string, details: Details, reason: string): never {
  throw new RuleError(code, details, `The link ${reason}.`);
}

function cleaned(text: string): string {
  if (text.length > LINK_LIMIT) refuse("linkTooLong", { limit: LINK_LIMIT }, `is over ${LINK_LIMIT} characters long`);
  return oneLine(text.normalize("NFKC").replace(/[−–]/g, "-"));
}

/** Finds the entries that some words name. A key outranks a name, and an exact name a near one. */
function finder<Entry extends LinkWord>(entries: readonly Entry[]): (words: string) => Entry[] {
  const spellings = entries.map((entry) => {
    const all = [entry.key, ...entry.names];
    return { entry, ranks: [[squash(entry.key)], all.map(squash), all.map(stem)] };
  });
  return (words) =>
    [squash(words), squash(words), stem(words)]
      .map((typed, rank) => spellings.flatMap(({ entry, ranks }) => (ranks[rank]?.includes(typed) ? [entry] : [])))
      .find((found) => found.length) ?? [];
}

/** Finds the earliest and longest run of tokens that names an entry, and blanks it. */
function take<Entry extends LinkWord>(tokens: string[], entries: readonly Entry[]) {
  const find = finder(entries);
  for (let start = 0; start < tokens.length; start++) {
    for (let end = tokens.length; end > start; end--) {
      const run = tokens.slice(start, end);
      const words = run.join(" ");
      const [entry, ...others] = run.includes("") ? [] : find(words);
      if (!entry) continue;
      const keys = [entry, ...others].map(({ key }) => key).join(", ");
      if (others.length) refuse("linkAmbiguous", { words, keys }, `could mean any of ${keys}`);
      tokens.fill("", start, end);
      return { entry, end };
    }
  }
  return undefined;
}

function suggestionFor(words: string, entries: readonly LinkWord[]): Details {
  const names = entries.flatMap((entry) => entry.names);
  const meant = probablyMeant(words, names);
  return { words, suggestion: entries.find((entry) => meant && entry.names.includes(meant))?.names[0] ?? "" };
}

/** For a link that cannot be read: whether it says that it is secret, however badly that is spelt. */
export function mayBeSecret(text: string): boolean {
  const words = text.match(/\p{L}+/gu) ?? [];
  return words.some((word) => /secret|hidden/i.test(word) || probablyMeant(word, ["secret", "hidden"]) !== undefined);
}

/** Reads what follows `/check`, such as `Sense Motive DC 15 secret`, in any order, case and spacing. */
export function readCheckLink(text: string, vocabulary: LinkVocabulary): CheckLink {
  const tokens: string[] = cleaned(text).match(TOKEN) ?? [];
  const check = take(tokens, vocabulary.checks);
  const difficulties: (number | string)[] = [];
  const link: CheckLink = { key: "", subskill: "", secret: false, terms: {} };

  for (let term; (term = take(tokens, vocabulary.terms));) {
    const { key } = term.entry;
    const value = tokens[term.end] ?? "";
    if (!/^[+-]?\d+$/.test(value) || key in link.terms) refuse("linkTerm", { key }, `needs one number after ${key}`);
    link.terms[key] = Number(value);
    tokens[term.end] = "";
  }
  for (let step; (step = take(tokens, vocabulary.ladder));) difficulties.push(step.entry.key);

  const subskill: string[] = [];
  const unread: string[] = [];
  for (const [index, token] of tokens.entries()) {
    const followsSkill = check?.entry.takesSubskill && index === check.end + subskill.length;
    if (WHOLE_NUMBER.test(token)) difficulties.push(Number(token));
    else if (SECRET.test(squash(token))) link.secret = true;
    else if (!token || FILLER.test(squash(token))) continue;
    else (followsSkill && !/\d/.test(token) ? subskill : unread).push(token.replace(/[()]/g, "").trim());
  }

  const words = unread.join(" ");
  const key = check?.entry.key ?? (words && vocabulary.alias?.(words));
  if (!key && !words) refuse("linkNoCheck", {}, "names no check");
  if (!key) refuse("linkUnknownCheck", suggestionFor(words, vocabulary.checks), `names "${words}", which is no check`);
  if (check && words) refuse("linkUnread", suggestionFor(words, vocabulary.ladder), `holds "${words}"`);
  if (difficulties.length > 1) refuse("linkDifficulties", {}, "gives more than one difficulty");
  return { ...link, key, subskill: subskill.join(" "), difficulty: difficulties[0] };
}

/** Reads what follows `/damage` or `/heal`: a formula and at most one word for its kind, such as `2d6 + 1 fire`. */
export function readDamageLink(text: string): { formula: string; kind: string } {
  const plain = cleaned(text).replace(/ (damage|healing|hp|hit points?|wounds?)$/i, "");
  const [, dice = plain, kind = ""] = /^(.*\d)(?: | ?\[)(\p{L}{2,})\]?$/u.exec(plain) ?? [];
  const formula = parseDamage(dice);
  if (formula.values) refuse("noOwnerValues", { formula: dice }, "uses a value, and has no owner to take it from");
  if (!formula.dice.length && formula.flat < 0) refuse("badDamage", { formula: dice }, "gives a negative amount");
  return { formula: formatDamage(formula), kind: kind.toLowerCase() };
}
