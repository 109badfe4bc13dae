import type { Range } from "../engine/core/problems.ts";
import { storedValue } from "../platform/documents.ts";
import { describeField } from "../platform/fields.ts";

export interface Choice {
  value: string | number;
  label: string;
  disabled?: boolean;
}

/** One input of a dialog or a sheet. Its words are already translated. */
export type Control = { name: string; label: string; hint?: string; disabled?: boolean } & (
  | NumberControl
  | { kind: "switch"; value: boolean }
  | { kind: "select"; value: string | number; choices: Choice[] }
  | { kind: "multi"; value: readonly string[]; choices: Choice[] }
  | { kind: "text" | "textarea"; value: string; suggestions?: readonly string[] }
  | { kind: "list"; value: readonly string[] }
);

interface NumberControl extends Range {
  kind: "number";
  value: number | null;
  step?: number;
  fractions?: boolean;
  /** A blank is allowed, and reads as null. */
  optional?: boolean;
  /** Named values that are set with one click. */
  presets?: Choice[];
}

/** What a form's controls hold, by name. */
export type FormValues = Record<string, unknown>;

export function choicesOf<Id extends string | number>(ids: readonly Id[], labelOf: (id: Id) => string): Choice[] {
  return ids.map((value) => ({ value, label: labelOf(value) }));
}

/** How many of something to award, buy or deal. */
export function amountControl(label: string, max: number): Control {
  return { kind: "number", name: "amount", label, value: 1, min: 1, max };
}

/** The control for a stored field under `system`. It shows the saved value, so that no effect is ever saved as the base. */
export function fieldControl(document: { _source: object; system: unknown }, path: string): Control {
  const { system } = document as { system: { schema: object } };
  const facts = describeField(system, path);
  const name = `system.${path}`;
  const stored = storedValue(document, name);
  const words = { name, label: facts.label, hint: facts.hint };
  switch (facts.kind) {
    case "number":
      return { ...facts, name, value: typeof stored === "number" ? stored : null };
    case "switch":
      return { ...words, kind: "switch", value: stored === true };
    case "select": {
      const choices = Object.entries(facts.choices).map(([value, key]) => ({ value, label: game.i18n.localize(key) }));
      return { ...words, kind: "select", value: String(stored), choices };
    }
    case "list":
      return { ...words, kind: "list", value: Array.isArray(stored) ? stored.map(String) : [] };
    case "text":
      return { ...words, kind: "text", value: String(stored) };
  }
}

export function numberIn(values: FormValues, name: string, otherwise: number): number {
  const value = values[name];
  return typeof value === "number" ? value : otherwise;
}

export function textIn(values: FormValues, name: string, otherwise = ""): string {
  const value = values[name];
  return typeof value === "string" ? value : otherwise;
}
