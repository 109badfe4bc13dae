import { cardModel, CardModel } from "../cards/card.ts";
import type { HarmRow } from "../contract/harm.ts";
import type { PendingStep } from "../history/steps.ts";
import { requireId } from "../platform/documents.ts";
import type { Handlers } from "../platform/dom.ts";
import { wasLastWrittenByGM } from "../platform/last-write.ts";
import { render } from "../platform/templates.ts";
import { actorOfRow, appliedStep, correctedSteps } from "./applied-rows.ts";
import { actOrRefuse } from "./apply.ts";
import { harmHandlers } from "./harm-buttons.ts";
import type { HarmView } from "./harm-view.ts";

/** A card with rows of harm, each of which can be applied to one actor and undone. */
export abstract class HarmCard extends CardModel {
  /** The harm that it offers. Nothing else can be applied in its name. */
  harmRows(): HarmRow[] {
    return [];
  }

  protected rowViews(_ids: ReadonlySet<string>): (HarmView | null)[] {
    return [];
  }

  /** For the words of a row whose actor has been deleted. */
  get rulesetId(): string | undefined {
    return undefined;
  }

  /** Changes whenever the GM corrects the card. */
  get revision(): number {
    return 0;
  }

  /** Its author can edit it too, but only a GM's word changes what has been applied. */
  protected get isCorrected(): boolean {
    return this.revision > 0 && wasLastWrittenByGM(this.parent);
  }

  override pendingSteps(): PendingStep[] {
    return this.isCorrected ? correctedSteps(this, this.rowIds()) : [];
  }

  override async undo(): Promise<void> {
    const message = requireId(this.parent);
    await actOrRefuse(
      message,
      this.rowIds().filter((row) => appliedStep({ message, row })?.changes.length),
      "undo",
    );
  }

  override get isSound(): boolean {
    return super.isSound && this.harmRows().every(({ harm }) => Number.isInteger(harm.amount));
  }

  override rowIds(): string[] {
    return this.harmRows().map(({ id }) => id);
  }

  override rowActor(row: string): string | undefined {
    return actorOfRow({ message: this.parent.id ?? "", row })?.uuid;
  }

  protected override async renderRows(ids: ReadonlySet<string>): Promise<Map<string, string>> {
    const views = this.rowViews(ids).flatMap((view) => view ?? []);
    return new Map(
      await Promise.all(views.map(async (view) => [view.id, await render("partials/harm", view)] as const)),
    );
  }

  protected override handlers(): Handlers {
    return { ...super.handlers(), ...harmHandlers(this) };
  }
}

export function harmCard(messageId: string): HarmCard | undefined {
  const card = cardModel(game.messages.get(messageId));
  return card instanceof HarmCard ? card : undefined;
}
