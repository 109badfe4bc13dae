import type { WebSocket } from "ws";
import { type Data, randomID } from "../shared/data.ts";
import type { Answer, ClientMessage, Events, Requests } from "../shared/protocol.ts";
import { isGamemaster, Refusal } from "./authorise.ts";
import { Lane } from "./lane.ts";
import { compiledTemplate } from "./templates.ts";
import { newWorld, parseWorld } from "./world-data.ts";
import type { World } from "./world.ts";

interface Tab {
  socket: WebSocket;
  userId: string;
  targets: string[];
  /** Set from when a GM is asked to import the actors until the tab shows that it has started. */
  importing?: boolean;
}

const GM_REQUESTS = new Set<keyof Requests>(["createPack", "configurePack", "deletePack"]);
const READ_ONLY_REQUESTS = new Set<keyof Requests>([
  "readPack",
  "readTemplate",
  "query",
  "answer",
  "emit",
  "target",
  "exportWorld",
  "ping",
]);

const encode = <K extends keyof Events>(type: K, payload: Events[K]): string => JSON.stringify({ type, payload });

export function turnAway(socket: WebSocket, reason: string): void {
  socket.send(encode("refused", reason));
  socket.close();
}

/** The tabs that have one world open. Requests are handled in the order of arrival, which orders the writes. */
export class Room {
  readonly #tabs = new Set<Tab>();
  readonly #queries = new Map<string, { tab: Tab; settle: (answer: Answer) => void }>();
  readonly #inward = new Lane();
  readonly #outward = new Lane();
  readonly #id: string;
  readonly #world: World;
  readonly #onChange: () => void;

  constructor(id: string, world: World, onChange: () => void) {
    this.#id = id;
    this.#world = world;
    this.#onChange = onChange;
  }

  /** Sets how long a round trip takes, in milliseconds. */
  setLag(lag: number): void {
    this.#inward.delay = this.#outward.delay = lag / 2;
  }

  join(socket: WebSocket, userId: string): void {
    const { data, installed, packIds } = this.#world;
    const user = this.#user(userId);
    const tab: Tab = { socket, userId, targets: [] };
    const others = [...this.#tabs];
    if (!this.#tabOf(userId)) this.#tell(others, "presence", { userId, active: true });
    this.#tabs.add(tab);
    socket.on("message", (text: Buffer) => this.#inward.carry(() => void this.#receive(tab, text.toString())));
    socket.on("close", () => this.#inward.carry(() => this.#leave(tab)));

    const importActors = data.awaitsImport && isGamemaster(user);
    if (importActors) data.awaitsImport = false;
    tab.importing = importActors;
    const online = [...this.#tabs].map((open) => open.userId);
    const packs = packIds.map((id) => this.#world.summary(id));
    this.#send(tab, "welcome", {
      manifest: installed.system,
      modules: installed.modules,
      worldId: this.#id,
      userId,
      online,
      documents: data.documents,
      packs,
      importActors,
    });
    for (const other of others.filter((open) => open.userId !== userId && open.targets.length > 0)) {
      this.#send(tab, "targeted", { userId: other.userId, tokenIds: other.targets });
    }
  }

  #user(userId: string): Data {
    const user = this.#world.data.documents.User.find(({ _id }) => _id === userId);
    if (!user) throw new Error(`This world has no user with the id ${userId}.`);
    return user;
  }

  #tabOf(userId: string): Tab | undefined {
    return [...this.#tabs].findLast((tab) => tab.userId === userId);
  }

  #send<K extends keyof Events>({ socket }: Tab, type: K, payload: Events[K]): void {
    const text = encode(type, payload);
    this.#outward.carry(() => socket.send(text));
  }

  #tell<K extends keyof Events>(tabs: Iterable<Tab>, type: K, payload: Events[K]): null {
    for (const tab of tabs) this.#send(tab, type, payload);
    return null;
  }

  #leave(tab: Tab): void {
    this.#tabs.delete(tab);
    if (tab.importing) this.#world.data.awaitsImport = true;
    if (!this.#tabOf(tab.userId)) this.#tell(this.#tabs, "presence", { userId: tab.userId, active: false });
    for (const query of this.#queries.values()) {
      if (query.tab === tab) query.settle({ error: "The user left before answering." });
    }
  }

  async #receive(tab: Tab, text: string): Promise<void> {
    let id = 0;
    try {
      const message = JSON.parse(text) as ClientMessage;
      id = message.id;
      if (!["readPack", "readTemplate"].includes(message.type)) tab.importing = false;
      if (GM_REQUESTS.has(message.type) && !isGamemaster(this.#user(tab.userId))) {
        throw new Refusal("Only a GM may manage compendium packs.");
      }
      const result: unknown = await this.#handle(tab, message);
      if (!READ_ONLY_REQUESTS.has(message.type)) this.#onChange();
      this.#send(tab, "reply", { id, result });
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      this.#send(tab, "reply", { id, error: reason, refused: error instanceof Refusal });
    }
  }

  #handle(tab: Tab, { id, type, payload }: ClientMessage): unknown {
    const world = this.#world;
    const others = [...this.#tabs].filter((open) => open !== tab);
    const announcePack = (pack: string) => this.#tell(this.#tabs, "pack", { id: pack, summary: world.summary(pack) });
    switch (type) {
      case "write": {
        const written = world.write(this.#user(tab.userId), payload);
        this.#send(tab, "written", { ...written, requestId: id });
        return this.#tell(others, "written", written);
      }
      case "readPack":
        return world.pack(payload.pack).documents.filter(({ _id }) => payload.ids?.includes(String(_id)) ?? true);
      case "readTemplate":
        return compiledTemplate(world.installed.folders, payload.path);
      case "createPack":
        return announcePack(world.createPack(payload));
      case "configurePack":
        world.lockPack(payload.pack, payload.locked);
        return announcePack(payload.pack);
      case "deletePack":
        world.deletePack(payload.pack);
        return this.#tell(this.#tabs, "pack", { id: payload.pack, summary: null });
      case "query":
        return this.#relay(payload);
      case "answer":
        return this.#queries.get(payload.queryId)?.settle(payload);
      case "emit":
        return this.#tell(others, "emitted", { channel: payload.channel, args: [...payload.args, tab.userId] });
      case "target":
        tab.targets = payload.tokenIds;
        return this.#tell(others, "targeted", { userId: tab.userId, tokenIds: tab.targets });
      case "exportWorld":
        return world.data;
      case "loadWorld":
        world.data = payload === null ? newWorld(true) : parseWorld(payload);
        // The reply has to reach the asking tab before it reloads.
        setImmediate(() => this.#tell(this.#tabs, "reload", null));
        return null;
      case "ping":
        // Other tabs may have writes on their way.
        return this.#inward.drained().then(() => null);
      default:
        throw new Error("The server does not know this request.");
    }
  }

  #relay({ userId, ...query }: Parameters<Requests["query"]>[0]): Promise<unknown> {
    const tab = this.#tabOf(userId);
    if (!tab) throw new Error(`User [${userId}] is not active.`);
    const queryId = randomID();
    return new Promise((resolve, reject) => {
      const settle = ({ result, error }: Answer) => {
        clearTimeout(timer);
        this.#queries.delete(queryId);
        if (error === undefined) resolve(result);
        else reject(new Error(error));
      };
      const timer = query.timeout ? setTimeout(settle, query.timeout, { error: "The query timed out." }) : undefined;
      this.#queries.set(queryId, { tab, settle });
      this.#send(tab, "query", { queryId, ...query });
    });
  }
}
