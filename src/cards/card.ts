import type { Part } from "../engine/core/parts.ts";
import type { PendingStep } from "../history/steps.ts";
import { typeDataModel } from "../platform/data-model.ts";
import { closest, type Handlers } from "../platform/dom.ts";
import { announce } from "../platform/hooks.ts";
import { redraw } from "../platform/messages.ts";
import { attempt, copyText, Refusal } from "../platform/notify.ts";
import { render } from "../platform/templates.ts";
import { htmlFromText, t } from "../platform/text.ts";
import { asPlayersSee, canSeeMessage } from "../table/secrets.ts";

/** How this client has drawn a message. One message may be on screen several times. */
interface Drawn {
  /** Its context as JSON, or blank once a row has been redrawn by itself. */
  as: string;
  /** Null if it could not be drawn. */
  html: string | null;
  elements: WeakRef<HTMLElement>[];
  underWay: number;
}

const drawings = new WeakMap<object, Drawn>();

/** A chat message that each client draws for itself from the stored data, showing only what its user may see. */
export abstract class CardModel extends typeDataModel<ChatMessage.Implementation>() {
  protected abstract get template(): string;
  protected abstract context(): object;
  /** More of the context, for text that Foundry must enrich. */
  protected richText?(): Promise<object>;

  /** Takes back all that the card has done. */
  undo?(): Promise<void>;

  /** What it adds to a check that it gathers. */
  partsFor?(check: ChatMessage.Implementation): Part[];

  /** The card as plain text, with only what this user may see. */
  abstract toText(): string;

  /** What its `data-card-action` buttons do. */
  protected handlers(): Handlers {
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

  /** The ids of the rows that can be drawn again by themselves. Each is an element with `data-row`. */
  rowIds(): string[] {
    return [];
  }

  /** The uuid of the actor that a row shows. */
  rowActor?(id: string): string | undefined;

  /** The markup of these rows, by id, as far as this user sees them. */
  protected renderRows?(ids: ReadonlySet<string>): Promise<Map<string, string>>;

  /** The id by which other cards' `sources` name it. */
  get sourceId(): string | null {
    return this.parent.id;
  }

  pendingSteps(): PendingStep[] {
    return [];
  }

  /** The uuids of all the documents that it reads. Without this, it is worked out again after every write. */
  sources(): string[] | undefined {
    return undefined;
  }

  /** Its author may have stored anything in it. Whatever reads other people's cards passes over one that is not sound. */
  get isSound(): boolean {
    try {
      this.context();
      return true;
    } catch {
      return false;
    }
  }

  get isDrawn(): boolean {
    const drawn = drawings.get(this.parent);
    return !!drawn && (!!drawn.html || drawn.underWay > 0);
  }

  /** True when it would look different now from when this client drew it. */
  isStale(): boolean {
    return drawings.get(this.parent)?.as !== JSON.stringify(this.#view());
  }

  /** Makes the card ready for `place` while Foundry draws the message. A damaged card must not stop the whole log. */
  async drawing(drawMessage: () => Promise<HTMLElement>): Promise<HTMLElement> {
    const drawn = drawings.get(this.parent) ?? { as: "", html: null, elements: [], underWay: 0 };
    drawings.set(this.parent, drawn);
    drawn.underWay++;
    try {
      const context = this.#view();
      drawn.as = JSON.stringify(context);
      drawn.html = await render(this.template, { ...context, ...(await this.richText?.()) });
    } catch (error) {
      drawn.html = null;
      console.error(error);
    }
    return drawMessage().finally(() => drawn.underWay--);
  }

  async redrawRows(ids: ReadonlySet<string>): Promise<void> {
    const drawn = drawings.get(this.parent);
    if (!drawn || drawn.underWay) {
      redraw(this.parent);
      return;
    }
    drawn.as = "";
    const rows = await this.renderRows?.(ids);
    drawn.elements = drawn.elements.filter((element) => element.deref());
    for (const row of drawn.elements.flatMap((element) => [
      ...(element.deref()?.querySelectorAll<HTMLElement>("[data-row]") ?? []),
    ])) {
      const html = rows?.get(row.dataset.row ?? "");
      if (html) row.outerHTML = html;
    }
  }

  place(content: HTMLElement): void {
    const drawn = drawings.get(this.parent);
    if (!drawn?.html) {
      content.insertAdjacentHTML("beforeend", htmlFromText(t("Card.damaged")));
      return;
    }
    content.innerHTML = drawn.html;
    drawn.elements.push(new WeakRef(content));
    announce("renderCard", this.parent, content);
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

/** For macros: takes a message or its id. */
export function requireCard(given: string | { id: string } | null | undefined): CardModel {
  const card = cardModel(game.messages.get((typeof given === "string" ? given : given?.id) ?? ""));
  if (!card) throw new Refusal("Apply.cardGone");
  return card;
}

export async function undoCard(given: Parameters<typeof requireCard>[0]): Promise<void> {
  const card = requireCard(given);
  if (!card.undo) throw new Refusal("Card.nothingToUndo");
  await card.undo();
}
