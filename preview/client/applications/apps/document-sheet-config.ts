import { CONFIG } from "../../core/config.ts";
import { fail } from "../../core/failures.ts";
import { game } from "../../core/globals.ts";
import { getProperty, isSubclass } from "../../utils/index.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Options } from "../api/types.ts";
import { ActiveEffectConfig } from "../sheets/active-effect-config.ts";
import { AdventureImporter } from "../sheets/adventure-importer.ts";
import { JournalEntrySheet } from "../sheets/journal-entry-sheet.ts";
import { RollTableSheet } from "../sheets/roll-table-sheet.ts";
import { SceneConfig } from "../sheets/scene-config.ts";

export type SheetClass = new (options: Options) => DocumentSheetV2;

interface Registration {
  id: string;
  documentName: string;
  sheetClass: SheetClass;
  types?: string[];
  makeDefault?: boolean;
}

interface DocumentKind {
  documentName: string;
}

let registrations: Registration[] = [];

const CORE_SHEETS: Record<string, SheetClass> = {
  ActiveEffect: ActiveEffectConfig,
  Adventure: AdventureImporter,
  JournalEntry: JournalEntrySheet,
  RollTable: RollTableSheet,
  Scene: SceneConfig,
};

export class DocumentSheetConfig {
  static registerSheet(
    { documentName }: DocumentKind,
    scope: string,
    sheetClass: SheetClass,
    options: Partial<Registration> = {},
  ): void {
    if (!isSubclass(sheetClass, DocumentSheetV2)) fail("error", `${sheetClass.name} does not extend DocumentSheetV2.`);
    // A build starts the system to learn its types from the models, before the manifest can list them.
    const models = getProperty(CONFIG, `${documentName}.dataModels`) ?? {};
    const isKnown = (type: string) => game.documentTypes[documentName]?.includes(type) || Object.hasOwn(models, type);
    const unknown = options.types?.find((type) => type !== "base" && !isKnown(type));
    if (unknown) fail("invalid-data", `A sheet is registered for "${unknown}", which is no ${documentName} type.`);
    registrations.push({ ...options, id: `${scope}.${sheetClass.name}`, documentName, sheetClass });
  }

  static unregisterSheet({ documentName }: DocumentKind, scope: string, { name }: SheetClass): void {
    registrations = registrations.filter(
      (sheet) => sheet.documentName !== documentName || sheet.id !== `${scope}.${name}`,
    );
  }

  /** The sheet that a document opens: the one in its flags, else the default. */
  static sheetClassFor(document: DocumentKind): SheetClass | undefined {
    const type = String(getProperty(document, "type"));
    const candidates = registrations.filter(
      ({ documentName, types }) => documentName === document.documentName && (!types?.length || types.includes(type)),
    );
    const chosen =
      candidates.findLast(({ id }) => id === getProperty(document, "flags.core.sheetClass")) ??
      candidates.findLast(({ makeDefault }) => makeDefault);
    return chosen?.sheetClass ?? CORE_SHEETS[document.documentName] ?? candidates.at(-1)?.sheetClass;
  }
}
