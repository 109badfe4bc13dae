/** What can be stored and sent to other clients. */
export type Json = string | number | boolean | null | undefined | readonly Json[] | { readonly [key: string]: Json };

/** One reversible edit of a stored field. `item` names an owned item; without it the field is the actor's. */
export type Change = { path: string; item?: string } & (
  | { kind: "add"; amount: number }
  | { kind: "set"; from: Json; to: Json }
  | { kind: "list"; added: readonly Json[]; removed: readonly Json[] }
);

export function add(path: string, amount: number, item?: string): Change {
  return { kind: "add", path, amount, item };
}

/** The edits that take these back, leaving alone whatever else has happened to the same fields since. */
export function reversed(changes: readonly Change[]): Change[] {
  return changes.toReversed().map((change) => {
    if (change.kind === "add") return { ...change, amount: -change.amount };
    if (change.kind === "set") return { ...change, from: change.to, to: change.from };
    return { ...change, added: change.removed, removed: change.added };
  });
}

export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const others = new Map(Object.entries(b));
  const entries = Object.entries(a);
  return entries.length === others.size && entries.every(([key, value]) => isSame(value, others.get(key)));
}

export function valueAfter(current: unknown, change: Change): unknown {
  if (change.kind === "add") return Number(current ?? 0) + change.amount;
  if (change.kind === "set") return isSame(current, change.from) ? change.to : current;
  const list = Array.isArray(current) ? Array.from<unknown>(current) : [];
  for (const element of change.removed) {
    const index = list.findIndex((candidate) => isSame(candidate, element));
    if (index >= 0) list.splice(index, 1);
  }
  return [...list, ...change.added];
}
