import { cardModel } from "../cards/card.ts";
import { migrateOnLoad } from "../migration/migrations.ts";
import { awaitsSaving, saveMigrated } from "../migration/save-migrated.ts";

export class SkillwrightMessage extends ChatMessage {
  static override migrateData(...args: Parameters<typeof ChatMessage.migrateData>) {
    migrateOnLoad("ChatMessage", args[0]);
    return super.migrateData(...args);
  }

  /** Foundry draws the header and decides who may see the content. `placeCard` then fills in the content alone. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const card = this.isContentVisible ? cardModel(this) : undefined;
    return card ? card.drawing(() => super.renderHTML(options)) : super.renderHTML(options);
  }

  protected override async _preUpdate(...[changed, options, user]: Parameters<ChatMessage["_preUpdate"]>) {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    if (awaitsSaving(this, options)) await saveMigrated(this);
    return undefined;
  }
}

/** The first listener to `renderChatMessageHTML`, so that modules find the card there and keep what they add to it. */
export function placeCard(message: ChatMessage.Implementation, html: HTMLElement): void {
  const content = html.querySelector<HTMLElement>(".message-content");
  if (content && message.isContentVisible) cardModel(message)?.place(content);
}
