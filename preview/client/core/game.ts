import { ToursCollection } from "../applications/ui/tour.ts";
import { WORLD_DOCUMENTS, type WorldDocumentName } from "../../shared/hierarchy.ts";
import type { Manifest } from "../../shared/manifest.ts";
import type { Welcome } from "../../shared/protocol.ts";
import type { TooltipManager } from "../applications/ui/tooltip.ts";
import { CompendiumCollection } from "../collections/compendium.ts";
import { Actors, CombatEncounters, Scenes, Users, WorldCollection } from "../collections/world.ts";
import { preparation } from "../documents/base-document.ts";
import * as documentClasses from "../documents/classes.ts";
import { expireEffects } from "../documents/effect-duration.ts";
import type { ChatMessage, Combat, Folder, Item, JournalEntry, Macro, RollTable, User } from "../documents/index.ts";
import { Collection, type Data } from "../utils/index.ts";
import { early, game } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { i18n, type Localization } from "./i18n.ts";
import { ClientKeybindings } from "./keybindings.ts";
import { activateModules, type Module } from "./modules.ts";
import { isV14, release } from "./release.ts";
import { ClientSettings } from "./settings.ts";
import { GameSocket } from "./socket.ts";

export interface Game {
  ready: boolean;
  release: typeof release;
  version: string;
  system: Manifest & Required<Pick<Manifest, "documentTypes" | "version">>;
  world: { id: string; title: string };
  modules: Collection<Module>;
  readonly documentTypes: Record<string, string[]>;
  i18n: Localization;
  settings: ClientSettings;
  keybindings: ClientKeybindings;
  socket: GameSocket;
  clipboard: { copyPlainText(text: string): Promise<void> };
  time: { readonly worldTime: number; advance(seconds: number): Promise<unknown> };
  tooltip: TooltipManager;
  tours: ToursCollection;
  userId: string;
  /** Null during `init`, when the collections below are not there either. */
  user: User;
  collections: Collection<WorldCollection>;
  users: Users;
  folders: WorldCollection<Folder>;
  actors: Actors;
  items: WorldCollection<Item>;
  scenes: Scenes;
  combats: CombatEncounters;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  tables: WorldCollection<RollTable>;
  messages: WorldCollection<ChatMessage>;
  packs: Collection<CompendiumCollection>;
  readonly combat: Combat | null;
}

type Setup = Pick<Welcome, "manifest" | "modules" | "worldId" | "userId"> & { settings: Data[]; noCanvas?: boolean };

/** What `game.clipboard` was given, oldest first. */
export const copiedTexts: string[] = [];

async function copyPlainText(text: string): Promise<void> {
  copiedTexts.push(text);
  // A tab without focus may not write to the clipboard, and in a test most tabs have none.
  await navigator.clipboard.writeText(text).catch(() => console.warn("The browser refused the clipboard."));
}

function registerCoreSettings(settings: ClientSettings, noCanvas = false): void {
  let lastTime = 0;
  const onChange = (time: unknown, options: Data, userId: string) => {
    Hooks.callAll("updateWorldTime", time, Number(time) - lastTime, options, userId);
    lastTime = Number(time);
    if (game.user.isActiveGM) void expireEffects([...game.actors, ...Object.values(game.actors.tokens)]);
  };
  if (isV14()) settings.register("core", "messageMode", { type: String, default: "public" });
  else settings.register("core", "rollMode", { type: String, default: "publicroll" });
  settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
  settings.register("core", "combatTrackerConfig", { scope: "world", default: { skipDefeated: false } });
  settings.register("core", "permissions", { scope: "world", default: {} });
  settings.register("core", "diceConfiguration", { default: {} });
  const prepareScenes = () => game.scenes.forEach((scene) => scene.reset());
  const diagonals = game.system.grid?.diagonals ?? 0;
  settings.register("core", "gridDiagonals", {
    scope: "world",
    type: Number,
    default: diagonals,
    onChange: prepareScenes,
  });
  settings.register("core", "scrollingStatusText", { scope: "world", type: Boolean, default: true });
  settings.register("core", "noCanvas", { type: Boolean, default: noCanvas });
  lastTime = Number(settings.get("core", "time"));
}

const documentTypes = () =>
  Object.fromEntries(Object.values(documentClasses).map(({ documentName, TYPES }) => [documentName, TYPES]));

/** `game` as a system finds it in `init`. */
export function createGame({ manifest, modules, worldId, userId, settings, noCanvas }: Setup): void {
  for (const key of Object.getOwnPropertyNames(game)) Reflect.deleteProperty(game, key);
  preparation.enabled = false;
  Object.assign(game, {
    ready: false,
    release,
    version: release.version,
    system: { version: "0", documentTypes: {}, flags: {}, ...manifest },
    world: { id: worldId, title: "Preview" },
    modules: activateModules(modules),
    i18n,
    settings: new ClientSettings(settings),
    keybindings: new ClientKeybindings(),
    socket: new GameSocket(),
    tours: new ToursCollection(),
    clipboard: { copyPlainText },
    time: {
      get worldTime() {
        return Number(game.settings.get("core", "time"));
      },
      advance: (seconds: number) => game.settings.set("core", "time", game.time.worldTime + seconds),
    },
    userId,
    user: null,
  });
  Object.defineProperty(game, "combat", { get: () => early.game.combats?.viewed ?? null, configurable: true });
  Object.defineProperty(game, "documentTypes", { get: documentTypes, configurable: true });
  registerCoreSettings(game.settings, noCanvas);
}

/** Builds every world document, and only then prepares them. */
export function buildWorld({ documents, packs, online }: Pick<Welcome, "documents" | "packs" | "online">): void {
  const special: Partial<Record<WorldDocumentName, new (name: WorldDocumentName, sources: Data[]) => unknown>> = {
    Actor: Actors,
    Combat: CombatEncounters,
    Scene: Scenes,
    User: Users,
  };
  const create = (name: WorldDocumentName) =>
    new (special[name] ?? WorldCollection)(name, documents[name]) as WorldCollection;
  game.collections = new Collection(WORLD_DOCUMENTS.map((name) => [name, create(name)]));
  const properties = { users: "User", folders: "Folder", actors: "Actor", items: "Item", scenes: "Scene" };
  const further = {
    combats: "Combat",
    journal: "JournalEntry",
    macros: "Macro",
    tables: "RollTable",
    messages: "ChatMessage",
  };
  for (const [property, name] of Object.entries({ ...properties, ...further })) {
    Reflect.set(game, property, game.collections.get(name));
  }
  game.packs = new Collection(packs.map((summary) => [summary.metadata.id, new CompendiumCollection(summary)]));
  for (const collection of game.collections) collection.initialize();
  for (const user of game.users) user.active = online.includes(user.id);
  game.user = game.users.get(game.userId, { strict: true }) as User;
  preparation.enabled = true;
  for (const collection of game.collections) collection.forEach((document) => document._safePrepareData());
}
