import type { Details } from "../engine/core/problems.ts";
import { keyFromData, type DataKey, type PluralKey, type TermKey, type TextKey } from "./language.ts";

/** The words of the GM's own games, which are in no language file. */
const ownWords = new Map<string, (details?: Details) => string>();

export function addWords(words: Iterable<readonly [key: string, text: (details?: Details) => string]>): void {
  for (const [key, text] of words) ownWords.set(key, text);
}

/** For a label that Foundry translates. It leaves text that is no key as it is. */
export function labelKey(key: string): string {
  return ownWords.get(key)?.() ?? `SKILLWRIGHT.${key}`;
}

/** Translates a key under `SKILLWRIGHT.`. The result is plain text, never markup. */
export function t(key: TextKey, details?: Details): string {
  const own = ownWords.get(key);
  if (own) return own(details);
  const path = `SKILLWRIGHT.${key}`;
  if (!details) return game.i18n.localize(path);
  return game.i18n.format(
    path,
    Object.fromEntries(Object.entries(details).map(([name, value]) => [name, String(value)])),
  );
}

export function hasText(key: string): key is DataKey {
  return ownWords.has(key) || game.i18n.has(`SKILLWRIGHT.${key}`);
}

/** A ruleset's own wording for a key if it has one, otherwise the shared wording. */
export function term<Id extends string>(rulesetId: Id | undefined, key: TermKey<Id>, details?: Details): string {
  const own = `${rulesetId ?? ""}.${key}`;
  return t(rulesetId && hasText(own) ? own : keyFromData(key), details);
}

/** Words a number of things by the language's plural forms: `<key>.one`, `<key>.other` and any more that it has. */
export function counted(key: PluralKey, count: number): string {
  const form = `${key}.${new Intl.PluralRules(game.i18n.lang).select(count)}`;
  return t(hasText(form) ? form : keyFromData(`${key}.other`), { count });
}

export function typeLabel(document: { documentName: string; type: string }): string {
  return game.i18n.localize(`TYPES.${document.documentName}.${document.type}`);
}

/** With a true minus sign, which is as wide as a plus. */
let collator: Intl.Collator | undefined;

/** The order of the user's alphabet, with "Thug 2" before "Thug 10". */
export function compareText(a: string, b: string): number {
  return (collator ??= new Intl.Collator(game.i18n.lang, { numeric: true })).compare(a, b);
}

export function numeral(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

export function signed(value: number): string {
  return value < 0 ? numeral(value) : `+${value}`;
}

/** Never rounds a possible result to 0% or an uncertain one to 100%. */
export function percent(probability: number): string {
  const tolerance = 1e-12;
  if (probability > tolerance && probability < 0.005) return "<1%";
  if (probability < 1 - tolerance && probability >= 0.995) return ">99%";
  return `${Math.round(probability * 100)}%`;
}

export function escapeHtml(text: string): string {
  return foundry.utils.escapeHTML(text);
}

/** A paragraph for each line. */
export function htmlFromText(text: string): string {
  const lines = text.split(/\r?\n/).filter((line) => line.trim());
  return lines.map((line) => `<p>${escapeHtml(line)}</p>`).join("");
}

export function textFromHtml(html: string): string {
  if (!html) return "";
  // A template's content is inert: nothing in it loads or runs.
  const template = document.createElement("template");
  template.innerHTML = html.replace(/\s+/g, " ").replace(/(<\/(?:p|li|h\d|tr|div)>|<br ?\/?>) ?/g, "$1\n");
  return template.content.textContent.trim();
}

/** Rich text without the secret blocks that have not been revealed. */
export function withoutSecrets(html: string): string {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return template.innerHTML;
}

/** The same markup for the same rich text, however its characters were escaped. */
export function tidiedHtml(html: string): string {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.innerHTML;
}
