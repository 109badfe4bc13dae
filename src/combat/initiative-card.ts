import { CardModel } from "../cards/card.ts";
import { breakdownOf } from "../contract/names.ts";
import { withFields } from "../platform/data-model.ts";
import { list, snapshot } from "../platform/fields.ts";
import { numeral, t } from "../platform/text.ts";
import type { InitiativeRow } from "./initiative.ts";

export class InitiativeCard extends withFields(CardModel, () => ({ rows: list(snapshot<InitiativeRow>()) })) {
  protected get template(): string {
    return "chat/initiative";
  }

  protected context() {
    const rows = this.rows.map(({ name, total, faces, parts, ruleset }) => {
      const dice = faces.length ? t("Card.diceText", { dice: faces.join(", ") }) : t("Card.noDice");
      return { name, total: numeral(total), working: [dice, breakdownOf(ruleset, parts)].filter(Boolean).join("; ") };
    });
    return { rows };
  }

  toText(): string {
    const lines = this.context().rows.map(({ name, total, working }) => `${total} ${name} (${working})`);
    return [t("Check.initiative"), ...lines].join("\n");
  }
}
