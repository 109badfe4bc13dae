import { CardModel } from "../cards/card.ts";
import { actorModel } from "../characters/owner.ts";
import { visibilityOf } from "../checks/roll.ts";
import type { ItemModel } from "../items/item.ts";
import { withFields } from "../platform/data-model.ts";
import { html, text } from "../platform/fields.ts";
import { currentVisibility, postCard, speakerFor } from "../platform/messages.ts";
import { enrichForAll } from "../platform/templates.ts";
import { textFromHtml, withoutSecrets } from "../platform/text.ts";

/** An item, shown to the table. */
export class ItemCard extends withFields(CardModel, () => ({ label: text(), img: text(), description: html() })) {
  protected get template(): string {
    return "chat/item";
  }

  override sources(): string[] {
    return [];
  }

  protected context() {
    return { label: this.label, img: this.img };
  }

  protected override async richText(): Promise<object> {
    return { html: await enrichForAll(this.description) };
  }

  toText(): string {
    return [this.label, textFromHtml(this.description)].filter(Boolean).join("\n");
  }
}

export async function showInChat({ parent, label, description }: ItemModel): Promise<void> {
  const system = { label, img: parent.img ?? "", description: withoutSecrets(description) };
  const { actor } = parent;
  const voice = actor && actorModel(actor) ? { speaker: speakerFor(actor) } : { alias: game.user.name };
  await postCard<ItemCard>(
    { type: "item", system, title: label, ...voice },
    actor ? visibilityOf(actor, {}) : currentVisibility(),
  );
}
