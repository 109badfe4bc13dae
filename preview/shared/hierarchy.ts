/** Each kind of document, with the collections embedded in it. */
const EMBEDDED = {
  ActiveEffect: {},
  Actor: { items: "Item", effects: "ActiveEffect" },
  ActorDelta: {},
  Adventure: {},
  ChatMessage: {},
  Combat: { combatants: "Combatant" },
  Combatant: {},
  Folder: {},
  Item: { effects: "ActiveEffect" },
  JournalEntry: { pages: "JournalEntryPage" },
  JournalEntryPage: {},
  Level: {},
  Macro: {},
  MeasuredTemplate: {},
  RollTable: { results: "TableResult" },
  Scene: { tokens: "Token", walls: "Wall", templates: "MeasuredTemplate", levels: "Level" },
  Setting: {},
  TableResult: {},
  Token: {},
  User: {},
  Wall: {},
} as const;

export type DocumentName = keyof typeof EMBEDDED;

/** The documents that a world holds directly, in the order in which they are prepared. */
export const WORLD_DOCUMENTS = [
  "Setting",
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "RollTable",
  "ChatMessage",
] as const;

export type WorldDocumentName = (typeof WORLD_DOCUMENTS)[number];

export const isDocumentName = (name: string): name is DocumentName => Object.hasOwn(EMBEDDED, name);

export const isWorldDocument = (name: string): name is WorldDocumentName =>
  WORLD_DOCUMENTS.some((candidate) => candidate === name);

export const embeddedIn = (name: DocumentName | undefined): Record<string, DocumentName> =>
  name ? EMBEDDED[name] : {};

/** The field of a `parent` document that holds its `child` documents. */
export function collectionField(parent: DocumentName, child: string): string {
  const entry = Object.entries(embeddedIn(parent)).find(([field, name]) => name === child || field === child);
  if (!entry) throw new Error(`${child} is not a valid embedded document within ${parent}.`);
  return entry[0];
}
