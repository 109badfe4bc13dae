import { CardModel } from "../cards/card.ts";
import { actorModel } from "../characters/owner.ts";
import { activityName } from "../contract/names.ts";
import { rulesetById } from "../contract/registry.ts";
import { historyOf } from "../history/history.ts";
import type { PendingStep } from "../history/steps.ts";
import { entryText } from "../ledger/activities.ts";
import { reverseEntries } from "../ledger/reverse.ts";
import { ledgerText } from "../ledger/wording.ts";
import { withFields } from "../platform/data-model.ts";
import { findActor } from "../platform/documents.ts";
import type { Handlers } from "../platform/dom.ts";
import { list, snapshot, text } from "../platform/fields.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import type { PartyRow } from "./party-activity.ts";

/** One activity done to the whole party. Each actor's history holds it as a step with the id `entry`. */
export class PartyCard extends withFields(CardModel, () => ({
  ruleset: text(),
  activity: text(),
  entry: text(),
  rows: list(snapshot<PartyRow>()),
})) {
  protected get template(): string {
    return "chat/party";
  }

  #rowView(row: PartyRow) {
    const actor = actorModel(findActor(row.uuid));
    const step = actor && historyOf(actor.parent).step(this.entry);
    return {
      name: row.name,
      text: step
        ? entryText(actor, step)
        : ledgerText(rulesetById(this.ruleset), { changes: [], ...row }, { actor, differences: [] }),
      note: step ? step.undone && t("Ledger.reversed") : t(actor ? "Party.waiting" : "Party.gone"),
      stands: step?.undone === false,
    };
  }

  protected context() {
    const rows = this.rows.map((row) => this.#rowView(row));
    const label = activityName(this.ruleset, this.activity);
    return { ruleset: this.ruleset, label, rows, mayUndo: game.user.isGM && rows.some(({ stands }) => stands) };
  }

  override sources(): string[] {
    return this.rows.map(({ uuid }) => uuid);
  }

  override pendingSteps(): PendingStep[] {
    if (!this.parent.author?.isGM) return [];
    return this.rows.flatMap(({ uuid, changes, ...draft }) => {
      const actor = findActor(uuid);
      const isOwed = actor && changes && !historyOf(actor).step(this.entry);
      return isOwed ? { actor, id: this.entry, draft: { ...draft, changes } } : [];
    });
  }

  protected override handlers(): Handlers {
    return {
      ...super.handlers(),
      undo: () => {
        if (!game.user.isGM) throw new Refusal("Regrade.gmOnly");
        const actors = this.rows.flatMap(({ uuid }) => actorModel(findActor(uuid)) ?? []);
        return reverseEntries(actors.map((actor) => ({ actor, id: this.entry })));
      },
    };
  }

  toText(): string {
    const { label, rows } = this.context();
    return [label, ...rows.map(({ name, text, note }) => `${name}: ${text}${note ? ` (${note})` : ""}`)].join("\n");
  }
}
