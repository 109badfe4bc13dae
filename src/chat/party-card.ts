import { ledgerText, reverseInLedger } from "../actions/ledger.ts";
import type { PartyRow } from "../actions/party.ts";
import { CardModel, type CardHandlers } from "../models/card.ts";
import { actorModel } from "../models/owner.ts";
import { withFields } from "../platform/data-model.ts";
import { findActor } from "../platform/documents.ts";
import { list, snapshot, text } from "../platform/fields.ts";
import { Refusal } from "../platform/notify.ts";
import { t, term } from "../platform/text.ts";

/** One activity done to the whole party. Each actor's ledger holds it under the same entry id. */
export class PartyCard extends withFields(CardModel, () => ({
  ruleset: text(),
  activity: text(),
  entry: text(),
  rows: list(snapshot<PartyRow>()),
})) {
  protected get template(): string {
    return "chat/party";
  }

  #entryOf({ uuid }: PartyRow) {
    return actorModel(findActor(uuid))?.ledger.find(({ id }) => id === this.entry);
  }

  protected context() {
    const rows = this.rows.map((row) => {
      const entry = this.#entryOf(row);
      const note = entry ? entry.reversed && t("Ledger.reversed") : t("Party.gone");
      return {
        name: row.name,
        text: ledgerText(this.ruleset, { ...row, changes: [] }),
        note,
        stands: entry?.reversed === false,
      };
    });
    const label = term(this.ruleset, `Activity.${this.activity}`);
    return { ruleset: this.ruleset, label, rows, mayUndo: game.user.isGM && rows.some(({ stands }) => stands) };
  }

  protected override handlers(): CardHandlers {
    return {
      ...super.handlers(),
      undo: async () => {
        if (!game.user.isGM) throw new Refusal("Regrade.gmOnly");
        const actors = this.rows.flatMap(({ uuid }) => findActor(uuid) ?? []);
        await Promise.all(actors.map((actor) => reverseInLedger(actor, this.entry)));
      },
    };
  }

  toText(): string {
    const { label, rows } = this.context();
    return [label, ...rows.map(({ name, text, note }) => `${name}: ${text}${note ? ` (${note})` : ""}`)].join("\n");
  }
}
