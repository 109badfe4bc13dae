import { isSame, type Json } from "../engine/core/changes.ts";
import type { LineEntry } from "../engine/core/npc-line.ts";
import { RuleError } from "../engine/core/problems.ts";
import { quoteOf } from "../engine/core/quoting.ts";
import { squash } from "../engine/core/spelling.ts";
import { flagsOf, withValues, type Data, type ItemData } from "../platform/documents.ts";
import { tidiedHtml } from "../platform/text.ts";

/** What a line keeps of an actor or an item beside its name. The rest belongs to the world that holds it. */
const KEPT = ["img", "system", "effects", "flags", "prototypeToken"];
const NOT_KEPT = ["system.history", "prototypeToken._stats"];

function isGroup(value: unknown): value is Data {
  return foundry.utils.getType(value) === "Object";
}

function leavesOf(value: unknown, path: string): [string, Json][] {
  if (NOT_KEPT.includes(path)) return [];
  if (typeof value === "string" && value.startsWith("<p>")) return [[path, tidiedHtml(value)]];
  if (!isGroup(value)) return [[path, value as Json]];
  return Object.entries(value).flatMap(([key, each]) => leavesOf(each, `${path}.${key}`));
}

/** The statuses that follow from wounds come back by themselves. */
function ownEffects(effects: unknown): Data[] {
  const own = (effects as (Data & { flags: object })[]).filter((effect) => flagsOf(effect).automatic !== true);
  return own.map((effect) => Object.fromEntries(Object.entries(effect).filter(([key]) => !key.startsWith("_"))));
}

/** A document's stored values, by path. */
export function valuesOf(data: Data): Map<string, Json> {
  const kept: Data = { ...data, effects: ownEffects(data.effects ?? []) };
  return new Map(KEPT.flatMap((key) => (key in kept ? leavesOf(kept[key], key) : [])));
}

/** From the shortest: `str`, `str.score`, `abilities.str` and so on up to the whole path. */
function namesOf(path: string): string[] {
  const steps = path.split(".");
  const endings = (of: string[]) => of.map((_, place) => of.slice(place).join("."));
  const bare = ["score", "value"].includes(steps.at(-1) ?? "") ? endings(steps.slice(0, -1)) : [];
  return [...endings(steps), ...bare].sort((a, b) => a.length - b.length);
}

const isPlainField = (path: string) => path.startsWith("system.") && !path.startsWith("system.bonuses.");

/** The names by which a line may call the fields of one kind of document. */
export class FieldNames {
  readonly #paths = new Map<string, string[]>();
  readonly all: string[] = [];

  /** `aliases` are further names, each with its path, and they come first. */
  constructor(paths: Iterable<string>, aliases: readonly (readonly [string, string])[] = []) {
    const add = (name: string, path: string) => {
      this.#paths.set(squash(name), [...new Set([...(this.#paths.get(squash(name)) ?? []), path])]);
      this.all.push(name);
    };
    for (const path of paths) {
      // A token has many fields, whose short names would stand in the way.
      for (const name of path.startsWith("system.") ? namesOf(path) : [path]) add(name, path);
    }
    for (const [name, path] of aliases) {
      this.#paths.delete(squash(name));
      add(name, path);
    }
  }

  #candidates(words: string): string[] {
    const found = this.#paths.get(squash(words)) ?? [];
    const plain = found.filter(isPlainField);
    const likely = plain.length ? plain : found;
    const depth = Math.min(...likely.map((path) => path.split(".").length));
    return likely.filter((path) => path.split(".").length === depth);
  }

  /** A whole path is taken as it stands, since keyed fields are stored only once they have been written. */
  pathOf(words: string): string | undefined {
    if (/^(system|flags|prototypeToken)(\.(?!__proto__|constructor|prototype\b)[^.]+)+$/.test(words)) return words;
    const [path, ...others] = this.#candidates(words);
    if (!others.length) return path;
    const choices = [path, ...others].map((each) => this.shortest(each ?? "")).join(", ");
    throw new RuleError("lineAmbiguous", { words, choices }, `"${words}" could mean any of ${choices}.`);
  }

  shortest(path: string, isTaken: (name: string) => boolean = () => false): string {
    return namesOf(path).find((name) => !isTaken(name) && isSame(this.#candidates(name), [path])) ?? path;
  }

  /** The entries that turn one document's values into another's. */
  changes(from: Data, to: Data, isTaken?: (name: string) => boolean): LineEntry[] {
    const before = valuesOf(from);
    return [...valuesOf(to)]
      .filter(([path, value]) => value !== undefined && !isSame(value, before.get(path) ?? unstored(path, before)))
      .map(([path, value]) => ({ words: this.shortest(path, isTaken), value, details: [] }));
  }
}

/** A skill's bonus that was never written is 0. */
function unstored(path: string, values: Map<string, Json>): Json {
  return values.has(path) ? null : path.startsWith("system.bonuses.") ? 0 : undefined;
}

/** The data with these values. Foundry clamps, drops or refuses one that does not fit, and so each is read back. */
export function withTypedValues<Draft extends { toObject(): object }>(
  data: ItemData,
  values: ReadonlyMap<string, Json>,
  draft: (data: ItemData) => Draft,
): Draft {
  const tried = (entries: [string, Json][]) => {
    try {
      const made = draft(withValues(data, Object.fromEntries(entries)));
      const stored = made.toObject();
      const holds = ([path, value]: [string, Json]) => {
        const kept: unknown = foundry.utils.getProperty(stored, path);
        return value instanceof Object ? kept instanceof Object : String(kept) === String(value).trim();
      };
      return entries.every(holds) ? made : undefined;
    } catch {
      return undefined;
    }
  };
  const made = tried([...values]);
  if (made) return made;
  const [path = "", value] = [...values].find((entry) => !tried([entry])) ?? [];
  const details = { field: path.replace(/^system\./, ""), value: quoteOf(JSON.stringify(value ?? "")) };
  throw new RuleError("lineBadValue", details, `${details.field} cannot be ${details.value}.`);
}
