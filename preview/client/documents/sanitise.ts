import { REPLACE } from "../../shared/diff.ts";
import { type DocumentName, embeddedIn } from "../../shared/hierarchy.ts";
import { matchPath } from "../../shared/manifest.ts";
import { declaredTypes } from "../../shared/packages.ts";
import { game } from "../core/globals.ts";
import { asList, cleanHTML, type Data } from "../utils/index.ts";

const CORE_HTML_FIELDS: Partial<Record<DocumentName, string[]>> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  TableResult: ["description"],
};

/** Cleans what the server would. It knows a package's HTML fields from its manifest alone, never from the models. */
export function sanitise(name: DocumentName, data: Data, stored: Data = {}): Data {
  const declared = declaredTypes(game, name)[String(data.type ?? stored.type)]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML_FIELDS[name] ?? []), ...declared.map((field) => `system.${field}`)]) {
    for (const { owner, key } of matchPath(data, path)) {
      const html = owner[key];
      if (typeof html === "string" && html.includes("<")) owner[key] = cleanHTML(html);
    }
  }
  for (const [field, child] of Object.entries(embeddedIn(name))) {
    const known = new Map(asList(stored[field]).map((entry) => [entry._id, entry]));
    for (const entry of asList(data[field] ?? data[REPLACE + field])) sanitise(child, entry, known.get(entry._id));
  }
  return data;
}
