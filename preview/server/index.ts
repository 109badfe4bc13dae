import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { type WebSocket, WebSocketServer } from "ws";
import { fileURLToPath } from "node:url";
import { USERS, type UserKey } from "../shared/protocol.ts";
import { serveFiles } from "./files.ts";
import { readInstallation } from "./installation.ts";
import { Room, turnAway } from "./room.ts";
import { newWorld } from "./world-data.ts";
import { readWorldFile, writeWorldFile } from "./world-file.ts";
import { World } from "./world.ts";

export interface PreviewOptions {
  /** The built system: the folder that holds system.json. */
  system: string;
  /** The folders of the modules to activate, each with its module.json. */
  modules?: string[];
  /** 0 takes any free port. */
  port: number;
  /** The folder that `buildPreviewClient` wrote. */
  client?: string;
  routePrefix?: string;
  /** Where the default world is kept between runs. Without it, worlds last as long as the server. */
  worldFile?: string;
  /** How long a round trip between a tab and the server takes, in milliseconds. */
  lag?: number;
  /** Says that no file changes while the server runs, so that a tab need not ask for one twice. */
  isFixed?: boolean;
}

export interface Preview {
  /** Ends with a slash. */
  url: string;
  /** Changes the lag of one open world. */
  setLag(world: string, lag: number): void;
  close(): Promise<void>;
}

const DEFAULT_WORLD = "preview";
const LOCAL_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** Any web page may try a socket to this machine, so only the preview's own pages are let in. */
function isOwnPage({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return LOCAL_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

export async function startPreview(options: PreviewOptions): Promise<Preview> {
  const { port, routePrefix = "", worldFile, lag = 0, isFixed = false } = options;
  const client = path.resolve(options.client ?? fileURLToPath(new URL("../../dist/preview", import.meta.url)));
  if (!existsSync(path.join(client, "index.html"))) throw new Error(`The preview page is not built: see ${client}.`);
  const installed = await readInstallation(path.resolve(options.system), options.modules ?? []);
  const saved = worldFile === undefined ? undefined : readWorldFile(worldFile);
  const base = path.posix.join("/", routePrefix, "/");
  const rooms = new Map<string, Room>();

  function openRoom(id: string, empty: boolean): Room {
    const kept = id === DEFAULT_WORLD && worldFile !== undefined;
    const world = new World(installed, (kept && saved) || newWorld(!empty));
    const room = new Room(id, world, () => kept && writeWorldFile(worldFile, world.data));
    room.setLag(lag);
    rooms.set(id, room);
    return room;
  }

  function admit(socket: WebSocket, request: IncomingMessage): void {
    socket.on("error", () => socket.terminate());
    const query = new URLSearchParams(request.url?.split("?")[1]);
    const [user, id] = [query.get("user") ?? "gm", query.get("world") ?? DEFAULT_WORLD];
    try {
      if (!Object.hasOwn(USERS, user)) throw new Error(`?user= must be one of ${Object.keys(USERS).join(", ")}.`);
      (rooms.get(id) ?? openRoom(id, query.has("empty"))).join(socket, USERS[user as UserKey]._id);
    } catch (error) {
      turnAway(socket, error instanceof Error ? error.message : String(error));
    }
  }

  const server = createServer(serveFiles({ base, client, packages: installed.folders, isFixed }));
  await once(server.listen(port, "127.0.0.1"), "listening");
  const verifyClient = ({ req }: { req: IncomingMessage }) => isOwnPage(req);
  const sockets = new WebSocketServer({ server, path: `${base}socket`, verifyClient }).on("connection", admit);

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    setLag: (world, milliseconds) => rooms.get(world)?.setLag(milliseconds),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
