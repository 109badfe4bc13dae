import { CardModel } from "../cards/card.ts";
import { checksGatheredBy } from "../checks/answers.ts";
import type { CheckCard } from "../checks/check-card.ts";
import { checkView, verdict } from "../checks/check-view.ts";
import { isFolded, toggleFolding } from "../checks/folding.ts";
import { recordOf } from "../engine/core/numbers.ts";
import { harmHandlers } from "../harm/harm-buttons.ts";
import { harmText } from "../harm/harm-view.ts";
import { withFields } from "../platform/data-model.ts";
import { keyAt, type Handlers } from "../platform/dom.ts";
import { text } from "../platform/fields.ts";
import { attempt, Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { canSeeMessage, canSeePerson } from "../table/secrets.ts";

/** The attacks of several NPCs. Each is a check card of its own, so it is applied, regraded and undone like any other. */
export class SquadCard extends withFields(CardModel, () => ({ ruleset: text() })) {
  protected get template(): string {
    return "chat/squad";
  }

  get #attacks(): CheckCard[] {
    return checksGatheredBy(this.parent.id).filter(({ isSound, parent }) => isSound && canSeeMessage(parent));
  }

  override sources(): string[] {
    return [this.parent.uuid, ...this.#attacks.flatMap((attack) => attack.sources())];
  }

  protected context() {
    const rows = this.#attacks.flatMap((attack) => {
      const { speaker, label, targets, warnings, changed } = checkView(attack);
      const own = { id: attack.parent.id, speaker, label, isFolded: isFolded(attack) };
      return targets.map((target) => ({ ...own, ...target, notes: [...warnings, changed].filter(Boolean) }));
    });
    const hits = this.#attacks.flatMap(({ outcome, currentTargets }) =>
      outcome.targets.filter((target, place) => target.succeeded && canSeePerson(currentTargets[place] ?? target)),
    ).length;
    const summary = rows.length
      ? verdict(t("Squad.hits", { hits, attacks: rows.length }), hits ? "good" : "bad")
      : verdict(t("Squad.waiting"), "open");
    return { ruleset: this.ruleset, verdict: summary, rows, hasSeveralRows: rows.length > 1 };
  }

  toText(): string {
    const { verdict: summary, rows } = this.context();
    const lines = rows.map((row) => {
      const result = [row.verdict.label, `${row.score} ${row.against}`.trim(), harmText(row.harm)].filter(Boolean);
      return `${row.speaker} → ${row.name} (${row.label}): ${result.join(", ")}`;
    });
    return [`${t("Squad.title")}: ${summary.label}`, ...lines].join("\n");
  }

  override async undo(): Promise<void> {
    for (const attack of this.#attacks) await attack.undo();
  }

  #attackAt(button: HTMLElement): CheckCard {
    const attack = this.#attacks.find(({ parent }) => parent.id === keyAt(button));
    if (!attack) throw new Refusal("Apply.cardGone");
    return attack;
  }

  #onRow(action: string): Handlers[string] {
    return (button, event) => harmHandlers(this.#attackAt(button))[action]?.(button, event);
  }

  /** In the order that they were rolled. One that is refused does not stop the others. */
  #onEveryRow(action: "apply" | "undo"): Handlers[string] {
    return async (pressed, event) => {
      const selector = `[data-row] [data-card-action=${action}]:is([data-scale=full], :not([data-scale]))`;
      for (const button of Array.from(pressed.closest(".sw-card")?.querySelectorAll<HTMLElement>(selector) ?? []))
        await attempt(() => this.#onRow(action)(button, event));
    };
  }

  protected override handlers(): Handlers {
    return {
      ...super.handlers(),
      ...recordOf(["apply", "undo", "editAmount"], (action) => this.#onRow(action)),
      applyAll: this.#onEveryRow("apply"),
      undoAll: this.#onEveryRow("undo"),
      unfold: (button) => toggleFolding(this.#attackAt(button)),
    };
  }
}
