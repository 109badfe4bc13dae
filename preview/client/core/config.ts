import type { DocumentName } from "../../shared/hierarchy.ts";
import type { UiClasses } from "../applications/config.ts";
import type { TypeDataModel } from "../data/index.ts";
import type { DiceConfig } from "../dice/config.ts";
import type * as documents from "../documents/classes.ts";
import type { Data } from "../utils/index.ts";

export type DocumentClasses = Omit<typeof documents, `${string}Document`> & {
  MeasuredTemplate: typeof documents.MeasuredTemplateDocument;
  Token: typeof documents.TokenDocument;
  Wall: typeof documents.WallDocument;
};

export interface DocumentConfig<Class> {
  documentClass: Class;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
  sheetClasses: Record<string, Data>;
  compendiumIndexFields: string[];
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
  replaceParent?: boolean;
  onRender?(element: HTMLElement): unknown;
}

export type Config = { [Name in DocumentName]: DocumentConfig<DocumentClasses[Name]> } & {
  Actor: { trackableAttributes: Record<string, { bar: string[]; value: string[] }> };
  ActiveEffect: { legacyTransferral?: boolean; expiryAction?: "update" | "delete" | null };
  ChatMessage: { modes: Record<string, { label: string; icon: string }> };
  Combat: { initiative: { formula: string | null; decimals: number } };
  Dice: DiceConfig;
  TextEditor: { enrichers: Enricher[] };
  queries: Record<string, (data: unknown, options: { timeout?: number }) => unknown>;
  sounds: Record<string, string>;
  specialStatusEffects: Record<"DEFEATED" | "INVISIBLE" | "BLIND", string>;
  statusEffects: StatusEffect[];
  time: { roundTime: number; turnTime: number };
  ui: UiClasses;
};

export const CONFIG = {} as Config;

export function getDocumentClass<Name extends DocumentName>(name: Name): DocumentClasses[Name] {
  return CONFIG[name].documentClass as DocumentClasses[Name];
}
