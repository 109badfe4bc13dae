import type { Data } from "./data.ts";
import type { DocumentName, WorldDocumentName } from "./hierarchy.ts";
import type { Manifest, ModuleManifest, PackDeclaration } from "./manifest.ts";

export type Action = "create" | "update" | "delete";

export interface Step {
  name: DocumentName;
  id: string;
}

/** One write: whole documents to create, differences to apply, or the ids to delete. */
export interface Operation {
  action: Action;
  name: DocumentName;
  /** The ancestors of the documents, outermost first. */
  parents: Step[];
  pack: string | null;
  data: Data[];
  options: Data;
}

export interface Written extends Operation {
  userId: string;
  /** The token's new delta, when the write went to an unlinked token's actor. */
  delta?: Data;
}

export interface PackMetadata extends PackDeclaration {
  id: string;
  packageType: "system" | "module" | "world";
  packageName: string;
}

export interface PackState {
  metadata: PackMetadata;
  locked: boolean;
  documents: Data[];
  folders: Data[];
}

/** A whole world, as it is exported, loaded and kept in a file. */
export interface WorldData {
  documents: Record<WorldDocumentName, Data[]>;
  /** The world's own packs, and those of the system and the modules that were unlocked. */
  packs: Record<string, PackState>;
  /** Whether the next GM to join still has to import the system's actors. */
  awaitsImport: boolean;
}

export type PackSummary = Omit<PackState, "documents"> & { index: Data[] };

export interface Welcome {
  manifest: Manifest;
  modules: ModuleManifest[];
  worldId: string;
  userId: string;
  online: string[];
  documents: WorldData["documents"];
  packs: PackSummary[];
  importActors: boolean;
}

export type Answer = { result?: unknown; error?: string };

/** What a tab may ask of the server, and what it gets back. */
export interface Requests {
  write(operation: Operation): null;
  readPack(request: { pack: string; ids?: string[] }): Data[];
  /** The template, as `Handlebars.precompile` gives it. */
  readTemplate(request: { path: string }): string;
  createPack(declaration: PackDeclaration): null;
  configurePack(request: { pack: string; locked: boolean }): null;
  deletePack(request: { pack: string }): null;
  query(request: { userId: string; name: string; data: unknown; timeout?: number }): unknown;
  answer(answer: Answer & { queryId: string }): null;
  emit(request: { channel: string; args: unknown[] }): null;
  target(request: { tokenIds: string[] }): null;
  exportWorld(request: null): WorldData;
  /** Replaces the world, with a new one when given null. Every tab then reloads. */
  loadWorld(world: unknown): null;
  ping(request: null): null;
}

export type ClientMessage = {
  [K in keyof Requests]: { id: number; type: K; payload: Parameters<Requests[K]>[0] };
}[keyof Requests];

/** What the server tells a tab. */
export interface Events {
  welcome: Welcome;
  refused: string;
  reply: Answer & { id: number; refused?: boolean };
  /** `requestId` is set only for the tab that asked for the write. */
  written: Written & { requestId?: number };
  pack: { id: string; summary: PackSummary | null };
  presence: { userId: string; active: boolean };
  query: { queryId: string; name: string; data: unknown; timeout?: number };
  emitted: { channel: string; args: unknown[] };
  targeted: { userId: string; tokenIds: string[] };
  reload: null;
}

export type ServerMessage = { [K in keyof Events]: { type: K; payload: Events[K] } }[keyof Events];

/** The people at the table, by the value of `?user=`. */
export const USERS = {
  gm: { _id: "previewUserGm001", name: "Gamemaster", role: 4, color: "#b5442e" },
  gm2: { _id: "previewUserGm002", name: "Second Gamemaster", role: 4, color: "#8a5a1c" },
  player1: { _id: "previewPlayer001", name: "Player 1", role: 1, color: "#2a6f97" },
  player2: { _id: "previewPlayer002", name: "Player 2", role: 1, color: "#3f7d3a" },
} as const;

export type UserKey = keyof typeof USERS;

export function indexEntry({ _id, name, img, type, folder = null, sort = 0 }: Data): Data {
  return { _id, name, img, type, folder, sort };
}
