import type { Details } from "../core/problems.ts";

export type Value = string | number | boolean | string[] | { near: number; far: number; units: string };

/** A skill, weapon or armour as it is stored. */
export interface Entry {
  name: string;
  system: object;
}

/** An entry read from a list. `system` holds the key and the fields whose cells were filled in. */
export interface Row extends Entry {
  /** Counted from 1 as a spreadsheet does, with title rows and blank ones. */
  row: number;
  system: { key: string } & Record<string, unknown>;
  /** The cells as they were typed, by field. */
  cells: Record<string, string>;
}

/** Without a `row` it is about the whole list. The message is for programmers; users see the translated code. */
export interface Problem {
  row?: number;
  code: string;
  details: Details;
  message: string;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function fieldOf(entry: Entry, field: string): unknown {
  if (field === "name") return entry.name;
  return field.split(".").reduce<unknown>((owner, step) => (isRecord(owner) ? owner[step] : undefined), entry.system);
}

/** Turns `{ "defence.laser": 6 }` into `{ defence: { laser: 6 } }`. */
export function nested(fields: Iterable<readonly [field: string, value: unknown]>): Record<string, unknown> {
  const root: Record<string, unknown> = {};
  for (const [field, value] of fields) {
    const steps = field.split(".");
    const last = steps.pop() ?? field;
    const owner = steps.reduce((parent, step) => {
      const child = parent[step];
      return isRecord(child) ? child : (parent[step] = {});
    }, root);
    owner[last] = value;
  }
  return root;
}
