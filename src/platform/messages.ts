import type { Data } from "./documents.ts";
import { isReady, isV14 } from "./system.ts";
import { escapeHtml } from "./text.ts";
import { publicName, tokenOf } from "./tokens.ts";

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

const V13_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;

/** Reads a mode by its V13 or its V14 name. */
export function visibilityNamed(mode: unknown): Visibility | undefined {
  return mode === "ic"
    ? "public"
    : VISIBILITIES.find((visibility) => visibility === mode || V13_MODES[visibility] === mode);
}

/** The mode chosen under the chat log. On V14 the old setting can read back null, which would make private rolls public. */
export function currentVisibility(): Visibility {
  const key = isV14() ? "messageMode" : "rollMode";
  return visibilityNamed(game.settings.get("core", key as "rollMode")) ?? "public";
}

/** What a card of this class stores. A field that is left out gets its default. */
export type CardFields<Card extends { _source: object }> = Partial<Card["_source"]>;

export interface CardData<Card extends { _source: object }> {
  type: string;
  system: CardFields<Card>;
  /** Stored as the message's content, which exports and modules read. It must give away no target or outcome. */
  title: string;
  speaker?: ChatMessage.SpeakerData;
  /** The name over a card that no actor speaks. */
  alias?: string;
  rolls?: Roll[];
}

export async function postCard<Card extends { _source: object } = never>(
  card: CardData<NoInfer<Card>>,
  visibility: Visibility,
): Promise<ChatMessage.Implementation | null> {
  const { title, alias, speaker = { alias }, rolls = [], ...rest } = card;
  // Foundry would roll a `[[1d6]]` and link an `@UUID[…]`, but finds neither across elements.
  const content = `<p>${escapeHtml(title).replaceAll("[", "<span>[</span>")}</p>`;
  const data: Data = { ...rest, speaker, content, rolls };
  if (rolls.some((roll) => roll.dice.length)) data.sound = CONFIG.sounds.dice;

  const messages = CONFIG.ChatMessage.documentClass;
  if (isV14()) (messages as unknown as { applyMode(data: Data, mode: Visibility): void }).applyMode(data, visibility);
  else messages.applyRollMode(data, V13_MODES[visibility]);
  return ((await messages.create(data as never)) as ChatMessage.Implementation | undefined) ?? null;
}

export function speakerFor(actor: Actor.Implementation): ChatMessage.SpeakerData {
  return CONFIG.ChatMessage.documentClass.getSpeaker({ actor, token: tokenOf(actor), alias: publicName(actor) });
}

/** One write for them all, so that none is left behind. Each update carries its `_id`. */
export async function updateMessages(updates: Data[]): Promise<void> {
  await CONFIG.ChatMessage.documentClass.updateDocuments(updates);
}

/** Oldest first, in the same order on every client. It goes by the server's clock, since each user's may be wrong. */
export function byArrival(a: ChatMessage.Implementation, b: ChatMessage.Implementation): number {
  const time = (message: ChatMessage.Implementation) => message._stats.createdTime ?? message.timestamp;
  return time(a) - time(b) || Number(a.uuid > b.uuid) - Number(a.uuid < b.uuid);
}

/** Draws a message again although it has not changed, because something that its card shows has. */
export function redraw(message: ChatMessage.Implementation): void {
  const log = ui.chat as unknown as { updateMessage(message: ChatMessage.Implementation): Promise<void> };
  if (!isReady() || !message.visible) return;
  void log.updateMessage(message);
  // A message that has been popped out is a window of its own.
  message.render();
}
