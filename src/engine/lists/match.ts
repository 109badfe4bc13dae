import { keyFromName } from "../core/keys.ts";
import { squash } from "../core/spelling.ts";
import { writeCell } from "./cells.ts";
import { fieldOf } from "./entries.ts";
import type { Entry, Row } from "./entries.ts";

/** A row whose key belongs to something with another name. */
export interface KeyClash {
  row: Row;
  holder: string;
  /** False when another row keeps the holder under its name. */
  mayRename: boolean;
  /** The key that the row goes by instead. Missing when it renames the holder. */
  ownKey?: string;
}

export interface Matches<Existing> {
  entries: Map<Row, Existing>;
  /** The keys of the rows that match no entry. */
  newKeys: Map<Row, string>;
  clashes: KeyClash[];
}

const keyOf = (entry: Entry): string => String(writeCell(fieldOf(entry, "key")));
const lowerKey = (entry: Entry): string => keyOf(entry).toLowerCase();
const nameOf = (entry: Entry): string => squash(entry.name);
const hasNaturalKey = (row: Row): boolean => lowerKey(row) === keyFromName(row.name).toLowerCase();

function freeKey(wanted: string, taken: ReadonlyMap<string, unknown>): string {
  let key = wanted;
  for (let number = 2; taken.has(key.toLowerCase()); number++) key = `${wanted}${number}`;
  return key;
}

/** Pairs rows with entries: by key and name, then by key alone where `renames` agrees, then by name. */
export function match<Existing extends Entry>(
  rows: readonly Row[],
  existing: readonly Existing[],
  renames: (row: Row, entry: Existing) => boolean,
): Matches<Existing> {
  const entries = new Map<Row, Existing>();
  const unclaimed = new Set(existing);
  const pairBy = (mark: (entry: Entry) => string, agrees: (row: Row, entry: Existing) => boolean): void => {
    const marked = new Map([...unclaimed].reverse().map((entry) => [mark(entry), entry]));
    for (const row of rows) {
      const entry = marked.get(mark(row));
      if (entry && !entries.has(row) && agrees(row, entry) && unclaimed.delete(entry)) entries.set(row, entry);
    }
  };
  const holders = new Map<string, Entry>(existing.toReversed().map((entry) => [lowerKey(entry), entry]));
  const keyHolders = new Map(holders);

  pairBy(
    (entry) => `${lowerKey(entry)} ${nameOf(entry)}`,
    () => true,
  );
  const renamable = new Set([...unclaimed].map(lowerKey));
  pairBy(lowerKey, renames);
  pairBy(nameOf, (row) => hasNaturalKey(row) || holders.has(lowerKey(row)));

  const fresh = rows.filter((row) => !entries.has(row));
  for (const row of [...fresh.filter(hasNaturalKey), ...fresh]) {
    if (!keyHolders.has(lowerKey(row))) keyHolders.set(lowerKey(row), row);
  }
  const newKeys = new Map<Row, string>();
  for (const row of fresh) {
    const keeps = keyHolders.get(lowerKey(row)) === row;
    const key = keeps ? row.system.key : freeKey(keyFromName(row.name) || row.system.key, keyHolders);
    keyHolders.set(key.toLowerCase(), row);
    newKeys.set(row, key);
  }

  const clashes = rows.flatMap((row): KeyClash[] => {
    const entry = entries.get(row);
    const keepsKey = entry && lowerKey(entry) === lowerKey(row);
    const holder = keepsKey ? entry : keyHolders.get(lowerKey(row));
    if (!holder || nameOf(holder) === nameOf(row)) return [];
    const ownKey = entry ? keyOf(entry) : newKeys.get(row);
    return [{ row, holder: holder.name, mayRename: renamable.has(lowerKey(row)), ...(!keepsKey && { ownKey }) }];
  });
  return { entries, newKeys, clashes };
}
