import { deprecated, fail } from "../../core/failures.ts";
import { i18n } from "../../core/i18n.ts";
import type { Data } from "../../utils/index.ts";
import { fieldGroup, fieldInput, type FormField } from "../fields.ts";
import { createNumberInput, optionsMarkup, toOptions, type InputConfig } from "../forms.ts";
import { html, type Markup } from "../html.ts";
import { Handlebars } from "./runtime.ts";

interface Call<Hash = Data> {
  hash: Hash;
}

const safe = ({ text }: Markup) => new Handlebars.SafeString(text);
const outer = ({ outerHTML }: HTMLElement) => new Handlebars.SafeString(outerHTML);
const values = (args: unknown[]) => args.slice(0, -1);

const RELATIVE_UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function timeSince(time: number | string): string {
  const elapsed = Date.now() - new Date(time).getTime();
  const [unit, length] = RELATIVE_UNITS.find(([, length]) => elapsed >= length) ?? [];
  return unit
    ? new Intl.RelativeTimeFormat("en", { style: "narrow" }).format(-Math.floor(elapsed / length), unit)
    : "now";
}

function localize(key: string | Handlebars.SafeString | null | undefined, { hash }: Call): string {
  if (key === undefined || key === null) fail("translation", "{{localize}} was given no key.");
  const text = key.toString();
  return Object.keys(hash).length ? i18n.format(text, hash) : i18n.localize(text);
}

function numberFormat(value: unknown, { hash: { decimals = 0, sign } }: Call<{ decimals?: number; sign?: boolean }>) {
  const number = typeof value === "string" ? parseFloat(value) : value;
  if (typeof number !== "number" || Number.isNaN(number)) fail("template", `{{numberFormat}} got ${String(value)}.`);
  return `${sign && number >= 0 ? "+" : ""}${number.toFixed(decimals)}`;
}

function selectOptions(choices: object | undefined, { hash }: Call<InputConfig & { selected?: unknown }>) {
  if (!choices) fail("template", "{{selectOptions}} was given no choices.");
  return safe(optionsMarkup({ ...hash, options: toOptions(choices, hash), value: hash.selected }));
}

function radioBoxes(name: string, choices: Record<string, string>, { hash }: Call) {
  const boxes = Object.entries(choices).map(([value, label]) => {
    const input = html`<input
      type="radio"
      name="${name}"
      value="${value}"
      ${value === String(hash.checked) && "checked"}
    />`;
    return html`<label class="checkbox">${input} ${hash.localize ? i18n.localize(label) : label}</label>`;
  });
  return safe(html`${boxes}`);
}

function formGroup(field: FormField | undefined, { hash }: Call) {
  if (!field) fail("template", "{{formGroup}} was given no field.");
  const { classes, label, hint, rootId, stacked, units, hidden, ...input } = hash;
  const group = { label, hint, rootId, stacked, units, hidden, localize: hash.localize };
  return outer(fieldGroup(field, { ...group, classes: typeof classes === "string" ? classes.split(" ") : [] }, input));
}

const HELPERS = {
  localize,
  numberFormat,
  selectOptions,
  radioBoxes,
  formGroup,
  formField: formGroup,
  formInput: (field: FormField | undefined, { hash }: Call) =>
    outer(fieldInput(field ?? fail("template", "{{formInput}} was given no field."), hash)),
  numberInput: (value: unknown, { hash }: Call<InputConfig & { class?: string }>) =>
    outer(createNumberInput({ ...hash, classes: hash.class, value })),
  timeSince,
  // Like Foundry's, this result is not escaped.
  concat: (...args: unknown[]) => new Handlebars.SafeString(values(args).join("")),
  ifThen: (criteria: unknown, ifTrue: unknown, ifFalse: unknown) => (criteria ? ifTrue : ifFalse),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  object: ({ hash }: Call) => hash,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => values(args).every(Boolean),
  or: (...args: unknown[]) => values(args).some(Boolean),
  editor: () => deprecated("{{editor}}, which only V1 applications activate,", "<prose-mirror>"),
};

export function registerHelpers(): void {
  for (const [name, helper] of Object.entries(HELPERS)) Handlebars.registerHelper(name, helper);
}
