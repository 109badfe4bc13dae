import { InputError } from "./errors.ts";

export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function asData(value: unknown, name: string): Data {
  if (!isData(value)) throw new InputError(`${name} must be a set of named fields`);
  return value;
}

export function asList(value: unknown, name: string): unknown[] {
  if (!Array.isArray(value)) throw new InputError(`${name} must be a list`);
  return value;
}

export function asText(value: unknown, name: string): string {
  if (typeof value !== "string" || !value.trim()) throw new InputError(`${name} must be text, and not blank`);
  return value;
}

export function onlyFields(data: Data, allowed: string[]): void {
  const unknown = Object.keys(data).find((field) => !allowed.includes(field));
  if (unknown !== undefined) throw new InputError(`unknown field "${unknown}" (known: ${allowed.join(", ")})`);
}

/** Merges as Foundry does: objects deeply, lists whole. */
export function merge(base: Data, overrides: Data): Data {
  const merged = Object.entries(overrides).map(([key, value]): [string, unknown] => {
    const old = base[key];
    return [key, isData(old) && isData(value) ? merge(old, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}

export function mapValues<T, U>(record: Record<string, T>, convert: (value: T, key: string) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value, key)]));
}

export function asChoice<Choice extends string>(value: unknown, name: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === value);
  if (!choice) throw new InputError(`${name} must be one of ${choices.join(", ")}, not ${JSON.stringify(value)}`);
  return choice;
}

export function keysOf<Key extends string>(record: Record<Key, unknown>): Key[] {
  return Object.keys(record) as Key[];
}
