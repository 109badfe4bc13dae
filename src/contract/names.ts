import { type Part, totalOf } from "../engine/core/parts.ts";
import type { Phrase, Wording } from "../engine/core/phrase.ts";
import type { Warning } from "../engine/core/problems.ts";
import { keyFromData, type KeyIn } from "../platform/language.ts";
import { phrase, say } from "../platform/phrases.ts";
import { hasText, signed, t, term } from "../platform/text.ts";
import { statusName } from "../table/statuses.ts";
import { additionsOf } from "./additions.ts";
import type { Attack } from "./attack.ts";
import { findRuleset } from "./registry.ts";

/** How the id of every game from the workshop begins. */
export const GAME_PREFIX = "game";

const SECTIONS = ["Ability", "Check", "Part"];

/** Finding one takes up to six look-ups, and a sheet asks for hundreds. The language is fixed until a reload. */
const names = new Map<string, Phrase>();

/** The name of an ability, a reserved check or a part of a total. */
export function namePhrase(rulesetId: string, key: string): Phrase {
  const isOwn = rulesetId.startsWith(GAME_PREFIX);
  const known = isOwn ? undefined : names.get(`${rulesetId} ${key}`);
  if (known) return known;
  const paths = [`${rulesetId}.`, ""].flatMap((owner) => SECTIONS.map((section) => `${owner}${section}.${key}`));
  const path = paths.find(hasText);
  // None is found until the language has loaded.
  if (path && !isOwn) names.set(`${rulesetId} ${key}`, phrase(path));
  return phrase(path ?? keyFromData(`Part.${key}`));
}

export function nameOf(rulesetId: string, key: string): string {
  return say(namePhrase(rulesetId, key));
}

export function partWording(rulesetId: string, { key, name, wording }: Part): Wording {
  return wording ?? name ?? namePhrase(rulesetId, key);
}

export interface Chip {
  label: string;
  value: string;
}

export function chipsOf(rulesetId: string, parts: readonly Part[]): Chip[] {
  return parts.map((part) => ({ label: say(partWording(rulesetId, part)), value: signed(part.value) }));
}

/** "Ranks +4, Strength +1" */
export function breakdownOf(rulesetId: string, parts: readonly Part[]): string {
  return chipsOf(rulesetId, parts)
    .map(({ label, value }) => `${label} ${value}`)
    .join(", ");
}

/** What adds to an attack's damage or limits it, a line for each. */
export function attackWorking(rulesetId: string, attack: Attack | null | undefined): string[] {
  const { damage, limit } = attack ?? {};
  const line = (key: KeyIn<"Working">, parts: Part[] = []) => {
    const details = { formula: damage?.formula ?? "", total: totalOf(parts), parts: breakdownOf(rulesetId, parts) };
    return parts.length ? [t(`Working.${key}`, details)] : [];
  };
  return [...line("damage", damage?.parts), ...line("limit", limit)];
}

export function warningTexts(rulesetId: string, warnings: readonly Warning[] = []): string[] {
  return warnings.map(({ code, details }) => {
    // A warning about a status holds its id, and its text names it as `{state}`.
    const named = details?.status ? { ...details, state: statusName(String(details.status)) } : details;
    return term(rulesetId, keyFromData(`Warning.${code}`), named);
  });
}

export function rulesetName(id: string): string {
  return t(keyFromData(`${id}.name`));
}

export function activityName(rulesetId: string, id: string): string {
  return term(rulesetId, keyFromData(`Activity.${id}`));
}

export function gradeName(rulesetId: string, grade: string): string {
  return term(rulesetId, keyFromData(`Grade.${grade}`));
}

export function difficultyName(rulesetId: string, key: string): string {
  const ruleset = findRuleset(rulesetId);
  const own = ruleset && additionsOf(ruleset).ladder.find((step) => step.key === key);
  return own?.name ?? term(rulesetId, keyFromData(`Difficulty.${key}`));
}

/** Blank for an actor that has not been rated. */
export function threatText(threat: number): string {
  return threat ? t("Npc.threat", { threat: threat.toLocaleString(game.i18n.lang) }) : "";
}
