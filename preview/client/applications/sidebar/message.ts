import { game } from "../../core/globals.ts";
import { Hooks } from "../../core/hooks.ts";
import type { ChatMessage } from "../../documents/index.ts";
import { escapeHTML, getProperty, type Data } from "../../utils/index.ts";
import { timeSince } from "../handlebars/helpers.ts";
import { html, iconButton, Markup, toElement, toElements } from "../html.ts";
import { TextEditor } from "../ux/text-editor.ts";

async function rollsHTML(message: ChatMessage, isPrivate: boolean): Promise<string> {
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate, message })))).join("");
}

/** What this user sees of a message. Rolls are drawn unless the content has markup of its own. */
async function visibleParts(message: ChatMessage) {
  if (!message.isContentVisible) {
    const alias = message.author?.name ?? "";
    return {
      alias,
      flavor: `${escapeHTML(alias)} privately rolled some dice`,
      content: await rollsHTML(message, true),
    };
  }
  const { alias, flavor, speakerActor } = message;
  const options = { rollData: speakerActor?.getRollData(), secrets: speakerActor?.isOwner ?? game.user.isGM };
  const drawsRolls = message.isRoll && !toElements(message.content).length;
  const content = drawsRolls ? await rollsHTML(message, false) : await TextEditor.enrichHTML(message.content, options);
  return { alias, flavor, content };
}

export async function renderMessage(message: ChatMessage, options: Data = {}): Promise<HTMLElement> {
  const ownRenderer = getProperty(message.system, "renderHTML");
  if (typeof ownRenderer === "function") {
    const element = (await Reflect.apply(ownRenderer, message.system, [options])) as HTMLElement;
    Hooks.callAll("renderChatMessageHTML", message, element);
    return element;
  }
  const { alias, flavor, content } = await visibleParts(message);
  const { id, whisper, blind, timestamp, author } = message;
  const whisperTo = whisper.map((userId) => game.users.get(userId)?.name).join(", ");
  const element = toElement(html`
    <li class="chat-message message flexcol ${whisperTo && "whisper"} ${blind && "blind"}" data-message-id="${id}">
      <header class="message-header flexrow">
        <h4 class="message-sender">${alias}</h4>
        <span class="message-metadata">
          <time class="message-timestamp">${timeSince(timestamp)}</time>
          ${game.user.isGM && iconButton("deleteMessage", "Delete message", "trash")}
        </span>
        ${whisperTo && message.isContentVisible && html`<span class="whisper-to">To: ${whisperTo}</span>`}
        ${flavor && html`<span class="flavor-text">${new Markup(flavor)}</span>`}
      </header>
      <div class="message-content">${new Markup(content)}</div>
    </li>
  `);
  Hooks.callAll("renderChatMessageHTML", message, element, { message: message.toObject(), author, alias, whisperTo });
  return element;
}
