import type { WorldData } from "../../shared/protocol.ts";
import { floatedTexts } from "../canvas/interface.ts";
import { placement, type Shape } from "../canvas/regions.ts";
import type { Actor, TokenDocument } from "../documents/index.ts";
import type { Data } from "../utils/index.ts";
import { touchedApi } from "./api-record.ts";
import { CONFIG } from "./config.ts";
import { bytesSent, hasPendingRequests, request } from "./connection.ts";
import { failures } from "./failures.ts";
import { copiedTexts } from "./game.ts";
import { canvas, game } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { writeLog } from "./server-events.ts";

type TokenLike = string | { id: string };

const idOf = (token: TokenLike): string => (typeof token === "string" ? token : token.id);

const queuedDraws: number[] = [];

/** Puts the queue in front of whatever generator is configured when the system has started. */
export function loadDice(): void {
  const { randomUniform } = CONFIG.Dice;
  CONFIG.Dice.randomUniform = () => queuedDraws.shift() ?? randomUniform();
}

/** The host's own global, for tests and the table page. A system must never use it. */
export const preview = {
  failures,
  copiedTexts,
  floatedTexts,
  writeLog,
  /** True once the `ready` hook has run and the writes that it began have ended. */
  started: false,

  /** How many writes to the server this tab has seen, whoever made them. */
  get writes(): number {
    return writeLog.length;
  },

  /** How many bytes this tab has sent to the server, not counting those of `settle` or of asking for templates. */
  get bytesSent(): number {
    return bytesSent();
  },

  /** Returns the failures so far and forgets them, for a test that expects some. */
  takeFailures: () => failures.splice(0),

  /** Fixes the next results of dice with this many sides. A low draw gives a high face. */
  queueFaces(sides: number, ...faces: (number | number[])[]): void {
    for (const face of faces.flat()) {
      if (!Number.isInteger(face) || face < 1 || face > sides) throw new RangeError(`A d${sides} cannot show ${face}.`);
      queuedDraws.push(1 - (face - 0.5) / sides);
    }
  },

  /** Empties the queue and returns how many faces were never rolled. */
  clearFaces: (): number => queuedDraws.splice(0).length,

  hookListeners(): Record<string, number> {
    const counts = Object.entries(Hooks.events).map(([hook, listeners]) => [hook, listeners.length] as const);
    return Object.fromEntries(counts.filter(([, count]) => count > 0));
  },

  /** The Foundry names that the system's script has touched. Needs `?record`. */
  apiNames: (): string[] => [...touchedApi].sort(),

  /** Resolves when this tab has every write made so far and has none of its own under way. */
  async settle(): Promise<void> {
    do {
      await request("ping", null);
      await new Promise((resolve) => setTimeout(resolve));
    } while (hasPendingRequests());
  },

  async placeToken(actor: Actor, data: Data = {}): Promise<TokenDocument | undefined> {
    const parent = game.scenes.viewed;
    if (!parent) throw new Error("There is no active scene to place a token on.");
    return CONFIG.Token.documentClass.create(await actor.getTokenDocument(data), { parent });
  },

  select(...tokens: TokenLike[]): void {
    canvas.tokens.releaseAll();
    for (const token of tokens) canvas.tokens.get(idOf(token))?.control({ releaseOthers: false });
  },

  target(...tokens: TokenLike[]): void {
    canvas.tokens.setTargets(tokens.map(idOf));
  },

  /** The area that follows the cursor on V14, while the system waits for `placeRegion`. */
  get placing(): Shape | undefined {
    return placement.current?.shape;
  },

  /** Puts that area down, or with null backs out. */
  placeArea(spot: Partial<Shape> | null): void {
    if (!placement.current) throw new Error("No area is being placed.");
    if (spot) placement.move(spot);
    placement.end(spot !== null);
  },

  exportWorld: (): Promise<WorldData> => request("exportWorld", null),

  /** Takes a saved world, parsed or as JSON text. Every tab of the world reloads. */
  async loadWorld(world: unknown): Promise<void> {
    await request("loadWorld", typeof world === "string" ? JSON.parse(world) : (world ?? {}));
  },

  async reset(): Promise<void> {
    await request("loadWorld", null);
  },
};
