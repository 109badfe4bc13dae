import { typeDataModel } from "../platform/data-model.ts";
import { closest } from "../platform/dom.ts";
import { attempt, copyText } from "../platform/notify.ts";
import { render } from "../platform/templates.ts";
import { htmlFromText, t } from "../platform/text.ts";
import type { HarmRow } from "./harm.ts";
import { asPlayersSee, canSeeMessage } from "./secrets.ts";

export interface CardButton {
  /** Unique on its card. */
  id: string;
  label: string;
  icon: string;
  run(event: MouseEvent): unknown;
}

export type CardHandlers = Record<string, (button: HTMLElement, event: MouseEvent) => unknown>;

const drawnAs = new WeakMap<object, string>();

/** A chat message that each client draws for itself from the stored data, showing only what its user may see. */
export abstract class CardModel extends typeDataModel<ChatMessage.Implementation>() {
  protected abstract get template(): string;
  protected abstract context(): object;
  /** The card as plain text, with only what this user may see. */
  abstract toText(): string;

  /** What its `data-card-action` buttons do. */
  protected handlers(): CardHandlers {
    return {
      copy: () => copyText(asPlayersSee(() => (canSeeMessage(this.parent) ? this.toText() : t("Card.private")))),
      copyAll: () => copyText(this.toText()),
    };
  }

  /** The context, and whether it holds anything that the players do not see. */
  #view(): object {
    const context = this.context();
    const isOpen = () => canSeeMessage(this.parent) && JSON.stringify(this.context()) === JSON.stringify(context);
    return { ...context, hasSecrets: game.user.isGM && !asPlayersSee(isOpen) };
  }

  /** The harm that this card offers. Nothing else can be applied in its name. */
  harmRows(): HarmRow[] {
    return [];
  }

  /** The uuids of all the documents that it reads. Without this, it is worked out again after every write. */
  sources?(): string[];

  /** Its author may have stored anything in it. Whatever reads other people's cards passes over one that is not sound. */
  get isSound(): boolean {
    try {
      this.context();
      return this.harmRows().every(({ harm }) => Number.isInteger(harm.amount));
    } catch {
      return false;
    }
  }

  get isDrawn(): boolean {
    return drawnAs.has(this.parent);
  }

  /** True when it would look different now from when this client drew it. */
  isStale(): boolean {
    return drawnAs.get(this.parent) !== JSON.stringify(this.#view());
  }

  /** Never throws, since Foundry draws the messages of the log together. */
  async draw(content: HTMLElement): Promise<void> {
    try {
      const context = this.#view();
      drawnAs.set(this.parent, JSON.stringify(context));
      content.innerHTML = await render(this.template, context);
    } catch (error) {
      drawnAs.delete(this.parent);
      console.error(error);
      content.insertAdjacentHTML("beforeend", htmlFromText(t("Card.damaged")));
    }
    content.addEventListener("click", (event) => {
      const button = closest(event.target, "[data-card-action]");
      if (!button) return;
      // The message may have been updated since, and its data model replaced.
      const handler = cardModel(this.parent)?.handlers()[button.dataset.cardAction ?? ""];
      // The second half of a double click would land on whichever button took the place of the first.
      if (handler && event.detail <= 1) void attempt(() => handler(button, event));
    });
  }
}

export function cardModel(message: { system: unknown } | null | undefined): CardModel | undefined {
  return message?.system instanceof CardModel ? message.system : undefined;
}
