import { flagsOf } from "../platform/documents.ts";
import { deltaOf, flagsWithout, replace, replaceDelta, type Saved, storedCopy } from "../platform/migration.ts";
import { migratedSystem } from "./migrations.ts";

const saving = new WeakMap<object, Promise<void>>();

/** Foundry may or may not have migrated a token's own data, so it is read as stored. */
export function migratedDelta(token: TokenDocument.Implementation) {
  return token.actorLink
    ? undefined
    : migratedSystem("Actor", { type: token.actor?.type, system: deltaOf(token).system });
}

async function save(document: Saved): Promise<void> {
  const token = document instanceof Actor ? document.token : null;
  if (!token)
    return replace(document, { system: storedCopy(document, "system"), flags: flagsWithout(document, "migration") });
  // Only what the token holds itself is written, so that it goes on following its base actor in all else.
  const own = migratedDelta(token);
  if (own) await replaceDelta(token, own);
}

/** Saves a document that was migrated as it loaded. */
export function saveMigrated(document: Saved): Promise<void> {
  const done = saving.get(document) ?? save(document).finally(() => saving.delete(document));
  saving.set(document, done);
  return done;
}

/** An old field left in the database would win over an edit of the new one at the next load. */
export function awaitsSaving(document: Saved, options: { recursive?: boolean }): boolean {
  return flagsOf(document).migration === "unsaved" && options.recursive !== false;
}
