import type { Events, Requests, ServerMessage, Welcome } from "../../shared/protocol.ts";
import type { Notification } from "../applications/ui/notifications.ts";
import { report } from "./failures.ts";
import { early } from "./globals.ts";

type Listeners = { [K in keyof Events]?: (payload: Events[K]) => unknown };

interface Pending {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

const pending = new Map<number, Pending>();
const backlog: ServerMessage[] = [];
let listeners: Listeners | undefined;
let socket: WebSocket | undefined;
let lastId = 0;
let bytes = 0;
let notice: Notification | undefined;

/** Says that the server is gone, again if the user has dismissed it, and returns the error for the caller. */
function serverLost(): Error {
  const error = new Error(
    "The preview server has stopped, so changes are not saved. Start it again and reload this page.",
  );
  if (!notice?.element.isConnected) notice = early.ui.notifications?.error(error, { permanent: true });
  return error;
}

function settle({ id, result, error, refused }: Events["reply"]): void {
  const request = pending.get(id);
  pending.delete(id);
  if (error === undefined) request?.resolve(result);
  else request?.reject(refused ? report("permission", error) : new Error(error));
}

function dispatch({ type, payload }: ServerMessage): void {
  const result: unknown = Reflect.apply(listeners?.[type] ?? (() => undefined), undefined, [payload]);
  // A write resolves to the documents that applying it produced in this tab.
  if (type === "written" && payload.requestId) settle({ id: payload.requestId, result });
}

export function connect(): Promise<Welcome> {
  const address = new URL(`socket${location.search}`, document.baseURI);
  address.protocol = "ws:";
  const opened = (socket = new WebSocket(address));
  return new Promise((resolve, reject) => {
    opened.addEventListener("close", () => {
      const error = serverLost();
      for (const request of [{ reject }, ...pending.values()]) request.reject(error);
      pending.clear();
    });
    opened.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as ServerMessage;
      if (message.type === "welcome") resolve(message.payload);
      else if (message.type === "refused") reject(new Error(message.payload));
      else if (message.type === "reply") settle(message.payload);
      else if (listeners) dispatch(message);
      else backlog.push(message);
    });
  });
}

/** Starts to deliver the server's events, beginning with those that came while the world was being built. */
export function listen(handlers: Listeners): void {
  listeners = handlers;
  for (const message of backlog.splice(0)) dispatch(message);
}

export function request<K extends keyof Requests, Result = ReturnType<Requests[K]>>(
  type: K,
  payload: Parameters<Requests[K]>[0],
): Promise<Result> {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) throw serverLost();
    const text = JSON.stringify({ id: ++lastId, type, payload });
    pending.set(lastId, { resolve, reject });
    if (type !== "ping" && type !== "readTemplate") bytes += new TextEncoder().encode(text).length;
    socket.send(text);
  });
}

export const bytesSent = (): number => bytes;

export const hasPendingRequests = (): boolean => pending.size > 0;
