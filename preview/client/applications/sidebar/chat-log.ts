import { report } from "../../core/failures.ts";
import { game, ui } from "../../core/globals.ts";
import { Hooks } from "../../core/hooks.ts";
import { modeKey, modeName } from "../../dice/modes.ts";
import { defaultRollClass } from "../../dice/terms/nested.ts";
import { getDocumentClass, type ChatMessage } from "../../documents/index.ts";
import { escapeHTML, Semaphore } from "../../utils/index.ts";
import type { Options } from "../api/types.ts";
import { optionsMarkup } from "../forms.ts";
import { closest, find, html, type Markup } from "../html.ts";
import { rollCommand } from "../ux/core-enrichers.ts";
import { menuEntry, type MenuEntry } from "../ux/context-menu.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

const MODES = [
  ["public", "Public roll"],
  ["gm", "Private to the GM"],
  ["blind", "Blind to the GM"],
  ["self", "Only to yourself"],
] as const;

const FIRST_BATCH = 100;

const messageAt = (target: HTMLElement) =>
  game.messages.get(closest(target, "[data-message-id]")?.dataset.messageId ?? "");

export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat";
  static override DEFAULT_OPTIONS: Options = {
    actions: {
      deleteMessage: (_event, target) => messageAt(target)?.delete(),
      expandRoll: (_event, target) => target.classList.toggle("expanded"),
    },
  };

  readonly #drawing = new Semaphore(1);
  #isScrolledUp = false;

  get #log(): HTMLElement {
    return find(this.element, ".chat-log");
  }

  /** As in Foundry, rendering again leaves the messages as they are: `updateMessage` redraws one. */
  override _canRender(): boolean {
    return !this.rendered;
  }

  override _renderHTML(): Markup {
    const options = MODES.map(([mode, label]) => ({ value: modeName(mode), label }));
    return html`
      <div class="chat-scroll scrollable">
        <ol class="chat-log plain themed theme-light" aria-label="Chat log"></ol>
      </div>
      <form class="chat-form">
        <select name="mode" aria-label="Who sees your rolls">
          ${optionsMarkup({ options, value: game.settings.get("core", modeKey()) })}
        </select>
        <input
          type="text"
          id="chat-message"
          aria-label="Chat message"
          placeholder="Say something, or /r 2d6"
          autocomplete="off"
        />
      </form>
    `;
  }

  override async _onFirstRender(): Promise<void> {
    const [mode, input] = [this.element.querySelector("select"), this.element.querySelector("input")];
    if (!mode || !input) throw new Error("The chat form is missing.");
    mode.addEventListener("change", () => void game.settings.set("core", modeKey(), mode.value));
    Hooks.on("clientSettingChanged", () => (mode.value = String(game.settings.get("core", modeKey()))));
    input.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      this.processMessage(input.value).then(
        () => (input.value = ""),
        (error: unknown) => ui.notifications.error(error instanceof Error ? error : String(error)),
      );
    });
    const scroller = find(this.element, ".chat-scroll");
    scroller.addEventListener("scroll", () => (this.#isScrolledUp = scroller.scrollTop < 0));
    const hookName = "getChatMessageContextOptions";
    this._createContextMenu(() => this._getEntryContextOptions(), ".message[data-message-id]", { hookName });
    const messages = game.messages.contents.sort((a, b) => a.timestamp - b.timestamp);
    await Promise.all(messages.slice(-FIRST_BATCH).map((message) => this.postOne(message)));
  }

  /** Actions on a card belong to the listeners that its system has bound. */
  override _onClickAction(): void {}

  _getEntryContextOptions(): MenuEntry[] {
    const reveal = (row: HTMLElement) => messageAt(row)?.update({ whisper: [], blind: false });
    const mayReveal = (row: HTMLElement) => game.user.isGM && messageAt(row)?.whisper.length;
    return [
      menuEntry("Reveal to everyone", "eye", reveal, mayReveal),
      menuEntry("Delete", "trash", (row) => messageAt(row)?.delete(), game.user.isGM),
    ];
  }

  async processMessage(text: string): Promise<ChatMessage | undefined> {
    const ChatMessage = getDocumentClass("ChatMessage");
    const speaker = ChatMessage.getSpeaker();
    if (!text.trim() || !Hooks.call("chatMessage", this, text, { user: game.user.id, speaker })) return undefined;
    const [, command, formula = "", flavor] = /^\/(\w+)\s*([^#]*)(?:#(.*))?/.exec(text.trim()) ?? [];
    if (!command) return ChatMessage.create({ speaker, content: escapeHTML(text) });
    const roll = rollCommand(command.toLowerCase());
    if (!roll) throw new Error(`/${command} is not a chat command.`);
    const rollData = ChatMessage.getSpeakerActor(speaker)?.getRollData();
    const posted = defaultRollClass()
      .create(formula, rollData)
      .toMessage({ speaker, flavor }, { [modeKey()]: roll.mode });
    return posted as Promise<ChatMessage | undefined>;
  }

  postOne(message: ChatMessage): Promise<void> {
    return this.updateMessage(message);
  }

  updateMessage(message: ChatMessage): Promise<void> {
    return this.#enqueue(async () => {
      const element = message.visible ? await message.renderHTML() : undefined;
      const shown = this.#elementOf(message.id);
      if (!element || !game.messages.has(message.id)) return shown?.remove();
      const later = game.messages.filter(({ timestamp }) => timestamp > message.timestamp);
      if (shown) shown.replaceWith(element);
      else this.#log.insertBefore(element, later.map(({ id }) => this.#elementOf(id)).find(Boolean) ?? null);
      if (!shown && message.isAuthor) this.scrollBottom();
    });
  }

  deleteMessage(messageId: string): Promise<void> {
    return this.#enqueue(() => this.#elementOf(messageId)?.remove());
  }

  /** The log's style scrolls it from the bottom, where it therefore stays by itself. */
  scrollBottom(): void {
    if (this.#isScrolledUp) find(this.element, ".chat-scroll").scrollTo(0, 0);
  }

  #elementOf(messageId: string | null): HTMLElement | null {
    return this.#log.querySelector(`:scope > [data-message-id="${messageId}"]`);
  }

  async #enqueue(draw: () => unknown): Promise<void> {
    if (this.rendered) await this.#drawing.add(draw).catch((error: unknown) => report("error", error));
  }
}
