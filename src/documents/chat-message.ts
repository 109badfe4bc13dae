import { cardModel } from "../models/card.ts";
import { migrateOnLoad } from "../models/migrations.ts";

export class SkillwrightMessage extends ChatMessage {
  static override migrateData(...args: Parameters<typeof ChatMessage.migrateData>) {
    migrateOnLoad("ChatMessage", args[0]);
    return super.migrateData(...args);
  }

  /** Foundry draws the header and decides who may see the content; the card fills in the content alone. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (content && this.isContentVisible) await cardModel(this)?.draw(content);
    return html;
  }
}
