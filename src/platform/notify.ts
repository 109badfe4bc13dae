import { type Details, RuleError } from "../engine/core/problems.ts";
import { keyFromData, type TextKey } from "./language.ts";
import { escapeHtml, hasText, t, term } from "./text.ts";

/** Something the user asked for that cannot be done. The message is already translated. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(key: TextKey, details?: Details) {
    super(t(key, details));
  }
}

export function inform(text: string): void {
  ui.notifications.info(escapeHtml(text));
}

export function warn(text: string, options?: { permanent: boolean }): void {
  ui.notifications.warn(escapeHtml(text), options);
}

/** The words for an error that is the user's to fix. Any other error is ours, and is thrown on. */
export function explain(error: unknown, rulesetId?: string): string {
  if (error instanceof Refusal) return error.message;
  if (!(error instanceof RuleError)) throw error;
  const field = `Field.${error.details.field ?? ""}`;
  const details = hasText(field) ? { ...error.details, field: t(field) } : error.details;
  return withSuggestion(term(rulesetId, keyFromData(`Error.${error.code}`), details), details);
}

export function withSuggestion(text: string, { suggestion }: Details): string {
  return suggestion ? t("Error.suggestion", { text, suggestion }) : text;
}

/** Runs what a click asked for, and tells the user if it was refused. */
export async function attempt<T>(action: () => T | Promise<T>, rulesetId?: string): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    warn(explain(error, rulesetId));
    return undefined;
  }
}

export async function copyText(text: string): Promise<void> {
  await game.clipboard.copyPlainText(text);
  inform(t("Card.copied"));
}
