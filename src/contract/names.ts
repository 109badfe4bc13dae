import { type Part, totalOf } from "../engine/core/parts.ts";
import type { Phrase, Wording } from "../engine/core/phrase.ts";
import type { Warning } from "../engine/core/problems.ts";
import { keyFromData, type KeyIn } from "../platform/language.ts";
import { phrase, say } from "../platform/phrases.ts";
import { hasText, signed, t, term } from "../platform/text.ts";
import { statusName } from "../table/statuses.ts";
import type { Attack } from "./attack.ts";

const SECTIONS = ["Ability", "Check", "Part"];

/** Finding one takes up to six look-ups, and a sheet asks for hundreds. The language is fixed until a reload. */
const names = new Map<string, Phrase>();

/** The name of an ability, a reserved check or a part of a total. */
export function namePhrase(ruleset: string, key: string): Phrase {
  const known = names.get(`${ruleset} ${key}`);
  if (known) return known;
  const paths = [`${ruleset}.`, ""].flatMap((owner) => SECTIONS.map((section) => `${owner}${section}.${key}`));
  const path = paths.find(hasText);
  // None is found until the language has loaded.
  if (path) names.set(`${ruleset} ${key}`, phrase(path));
  return phrase(path ?? keyFromData(`Part.${key}`));
}

export function nameOf(ruleset: string, key: string): string {
  return say(namePhrase(ruleset, key));
}

export function partWording(ruleset: string, { key, name, wording }: Part): Wording {
  return wording ?? name ?? namePhrase(ruleset, key);
}

export interface Chip {
  label: string;
  value: string;
}

export function chipsOf(ruleset: string, parts: readonly Part[]): Chip[] {
  return parts.map((part) => ({ label: say(partWording(ruleset, part)), value: signed(part.value) }));
}

/** "Ranks +4, Strength +1" */
export function breakdownOf(ruleset: string, parts: readonly Part[]): string {
  return chipsOf(ruleset, parts)
    .map(({ label, value }) => `${label} ${value}`)
    .join(", ");
}

/** What adds to an attack's damage or limits it, a line for each. */
export function attackWorking(ruleset: string, attack: Attack | null | undefined): string[] {
  const { damage, limit } = attack ?? {};
  const line = (key: KeyIn<"Working">, parts: Part[] = []) => {
    const details = { formula: damage?.formula ?? "", total: totalOf(parts), parts: breakdownOf(ruleset, parts) };
    return parts.length ? [t(`Working.${key}`, details)] : [];
  };
  return [...line("damage", damage?.parts), ...line("limit", limit)];
}

export function warningTexts(ruleset: string, warnings: readonly Warning[] = []): string[] {
  return warnings.map(({ code, details }) => {
    // A warning about a status holds its id, and its text names it as `{state}`.
    const named = details?.status ? { ...details, state: statusName(String(details.status)) } : details;
    return term(ruleset, keyFromData(`Warning.${code}`), named);
  });
}

export function rulesetName(id: string): string {
  return t(keyFromData(`${id}.name`));
}

export function activityName(ruleset: string, id: string): string {
  return term(ruleset, keyFromData(`Activity.${id}`));
}

export function gradeName(ruleset: string, grade: string): string {
  return term(ruleset, keyFromData(`Grade.${grade}`));
}

export function difficultyName(ruleset: string, key: string): string {
  return term(ruleset, keyFromData(`Difficulty.${key}`));
}
