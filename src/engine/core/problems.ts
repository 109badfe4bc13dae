export type Details = Readonly<Record<string, string | number>>;

/** Something the rules frown on but allow. The code is translated by whoever shows it. */
export interface Warning {
  code: string;
  details?: Details;
}

/** Input that the rules cannot work with. The message is for programmers; users see the translated code. */
export class RuleError extends Error {
  override readonly name = "RuleError";

  constructor(
    readonly code: string,
    readonly details: Details,
    message: string,
  ) {
    super(message);
  }
}

export interface Range {
  min: number;
  max: number;
}

/** Wide enough for any game, and narrow enough that sums stay exact. */
export const NUMBER_RANGE: Range = { min: -1_000_000, max: 1_000_000 };

/** Text goes in quotes, or "5" would be refused as 5. */
export function shown(value: unknown): string {
  return typeof value === "string" ? `"${value}"` : String(value);
}

export function requireInteger(field: string, value: unknown, { min, max }: Range = NUMBER_RANGE): number {
  if (typeof value !== "number" || !Number.isInteger(value)) {
    throw new RuleError("notInteger", { field }, `${field} must be a whole number, but is ${shown(value)}.`);
  }
  if (value < min || value > max) {
    throw new RuleError(
      "outOfRange",
      { field, value, min, max },
      `${field} must be ${min} to ${max}, but is ${value}.`,
    );
  }
  return value;
}

/** Treats null like a missing value, because that is how JSON and blank form fields say it. */
export function optionalInteger(field: string, value: unknown, range?: Range): number | undefined {
  return value === undefined || value === null ? undefined : requireInteger(field, value, range);
}

export function requireChoice<T extends string | number>(field: string, value: unknown, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice !== undefined) return choice;
  const details = { field, value: String(value), choices: choices.join(", ") };
  throw new RuleError("notAChoice", details, `${field} must be one of ${details.choices}, but is ${shown(value)}.`);
}

/** Refuses "true" and 1 as it does "false" and 0, since a guess could show what was meant to be secret. */
export function optionalBoolean(field: string, value: unknown): boolean | undefined {
  if (value === undefined || value === null || typeof value === "boolean") return value ?? undefined;
  const details = { field, value: shown(value) };
  throw new RuleError("notTrueOrFalse", details, `${field} must be true or false, but is ${details.value}.`);
}

export function requireText(field: string, value: unknown): string {
  if (typeof value === "string") return value;
  const details = { field, value: shown(value) };
  throw new RuleError("notAString", details, `${field} must be text, but is ${details.value}.`);
}

export function requireList<Value extends readonly unknown[]>(field: string, value: Value): Value {
  const given: unknown = value;
  if (Array.isArray(given)) return value;
  const details = { field, value: shown(given) };
  throw new RuleError("notAList", details, `${field} must be a list, but is ${details.value}.`);
}

export function requireObject<Value extends object>(field: string, value: Value): Value {
  const given: unknown = value;
  if (given && typeof given === "object" && !Array.isArray(given)) return value;
  const details = { field, value: shown(given) };
  throw new RuleError("notAnObject", details, `${field} must be an object, but is ${details.value}.`);
}
