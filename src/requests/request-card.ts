import { cardModel } from "../cards/card.ts";
import { CheckCard } from "../checks/check-card.ts";
import { verdict } from "../checks/check-view.ts";
import { targetNumberControl } from "../checks/roll-dialog.ts";
import { succeeded } from "../contract/check-rules.ts";
import type { CheckOptions } from "../contract/check.ts";
import { groupSucceeds } from "../engine/core/contest.ts";
import type { Difficulty } from "../engine/core/mechanic.ts";
import { ask } from "../forms/form-dialog.ts";
import { withFields } from "../platform/data-model.ts";
import type { Handlers } from "../platform/dom.ts";
import { choice, list, snapshot } from "../platform/fields.ts";
import { updateMessages } from "../platform/messages.ts";
import { Refusal } from "../platform/notify.ts";
import { say } from "../platform/phrases.ts";
import { t } from "../platform/text.ts";
import { canSeePerson, canSeeTargetNumber } from "../table/secrets.ts";
import { type Call, CallCard, type CallView } from "./call-card.ts";

/** `open` leaves it to each player's chat mode. With `unseen` the GM rolls, and the players see nothing at all. */
export const REQUEST_MODES = ["open", "gm", "blind", "unseen"] as const;

type Aim = Pick<CallCard, "target" | "secret">;

function differences({ target, secret }: Aim, from: Aim): Partial<Aim> {
  return { ...(target !== from.target && { target }), ...(secret !== from.secret && { secret }) };
}

/** The GM's call for one check from several actors. */
export class RequestCard extends withFields(CallCard, () => ({
  mode: choice(REQUEST_MODES, "open", "Request.mode"),
  /** A sample of the engine's check, which holds what the GM set beside the target number. */
  check: snapshot<object>(),
  ladder: list(snapshot<Difficulty>()),
})) {
  protected optionsFor(): CheckOptions {
    const { mode } = this;
    const terms = this.descriptor.rules.correctable?.(this.check) ?? [];
    return {
      ...Object.fromEntries(terms.map(({ name, value }) => [name, value])),
      ...(mode === "unseen" ? { visibility: "blind", unseen: true } : mode !== "open" && { visibility: mode }),
      targets: [],
    };
  }

  get #label(): string {
    return say(this.participants[0]?.label ?? "");
  }

  get #against(): string {
    if (this.target === null) return "";
    return canSeeTargetNumber(this)
      ? this.descriptor.rules.describeTargetNumber(this.check, this.target)
      : t("Card.hiddenTarget");
  }

  protected view(all: Call[]): CallView {
    const calls = all.filter(canSeePerson);
    const { rules } = this.descriptor;
    // Someone who was deleted before they rolled would keep the verdict open for ever.
    const group = calls.filter(({ hasAnswered, isGone }) => hasAnswered || !isGone);
    const results = group.map(({ answer }) => {
      const result = answer?.grading.result;
      return result?.grade ? succeeded(rules, result) : undefined;
    });
    const outcome = calls.length > 1 ? groupSucceeds(results) : undefined;
    const counts = {
      size: group.length,
      rolled: group.filter(({ hasAnswered }) => hasAnswered).length,
      successes: results.filter(Boolean).length,
    };
    const summary = [
      calls.length > 1 && t(results.includes(undefined) ? "Request.rolled" : "Request.successes", counts),
      this.mode !== "open" && t(`Request.note.${this.mode}`),
    ];
    return {
      verdict:
        outcome === undefined
          ? verdict(t("Request.title"), "open")
          : verdict(t(outcome ? "Request.succeeds" : "Request.fails"), outcome ? "good" : "bad"),
      subtitle: `${this.#label} ${this.#against}`.trim(),
      summary: summary.filter(Boolean).join(" "),
      rows: calls.map((call) => this.rowOf(call)),
      mayRegrade: game.user.isGM,
    };
  }

  /** Sets the target number for those who have rolled and for those who have yet to. */
  async #regrade(): Promise<void> {
    if (!game.user.isGM) throw new Refusal("Regrade.gmOnly");
    const shown = { target: this.target, secret: this.secret };
    const values = await ask({
      title: t("Regrade.title", { check: this.#label }),
      rulesetId: this.ruleset,
      intro: t("Request.regrade"),
      confirm: { label: t("Regrade.confirm"), icon: "fa-scale-balanced" },
      controls: () => [
        targetNumberControl(this.descriptor, shown.target, this.ladder.length ? this.ladder : undefined),
        { kind: "switch", name: "secret", label: t("Dialog.secret"), value: shown.secret },
      ],
    });
    if (!values) return;
    const current = cardModel(game.messages.get(this.parent.id ?? ""));
    if (!(current instanceof RequestCard)) throw new Refusal("Apply.cardGone");
    const entered = {
      target: typeof values.target === "number" ? values.target : null,
      secret: values.secret === true,
    };
    // Only what this GM changed is written, since another may have changed the rest meanwhile.
    const changes = differences(entered, shown);
    if (!Object.keys(changes).length) return;
    const answers = current.answers.map(({ parent }) => ({ _id: parent.id, "system.corrections": changes }));
    await updateMessages([{ _id: this.parent.id, system: changes }, ...answers]);
  }

  protected override handlers(): Handlers {
    return { ...super.handlers(), regrade: () => this.#regrade() };
  }
}

/** An answer that was on its way while its request was regraded arrives with the old number. The active GM corrects it. */
export async function regradeLateAnswer(message: ChatMessage.Implementation): Promise<void> {
  const answer = cardModel(message);
  if (!game.user.isActiveGM || !(answer instanceof CheckCard)) return;
  const request = cardModel(game.messages.get(answer.answers));
  const changes = request instanceof RequestCard ? differences(request, answer) : {};
  if (Object.keys(changes).length) await answer.correct(changes);
}
