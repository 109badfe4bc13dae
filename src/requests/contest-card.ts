import type { CheckCard } from "../checks/check-card.ts";
import { verdict, type Verdict } from "../checks/check-view.ts";
import { failsAnyway, succeeded } from "../contract/check-rules.ts";
import type { CheckOptions } from "../contract/check.ts";
import { CONTEST_MODES, contestWinner, type Effort } from "../engine/core/contest.ts";
import { withFields } from "../platform/data-model.ts";
import { choice } from "../platform/fields.ts";
import { say } from "../platform/phrases.ts";
import { numeral, t } from "../platform/text.ts";
import { canSeeTargetNumber } from "../table/secrets.ts";
import { type Call, CallCard, type CallRow, type CallView, type Participant } from "./call-card.ts";

/** Two actors, the one who acts first. Against a passive value, that value is the target number. */
export class ContestCard extends withFields(CallCard, () => ({
  mode: choice(CONTEST_MODES, "rolled", "Contest.mode"),
})) {
  protected override get rollers(): Participant[] {
    return this.mode === "passive" ? this.participants.slice(0, 1) : this.participants;
  }

  protected optionsFor(uuid: string): CheckOptions {
    return { opposed: this.mode, targets: this.participants.map((side) => side.uuid).filter((id) => id !== uuid) };
  }

  #effortOf(answer: CheckCard): Effort {
    const { rules } = this.descriptor;
    const score = rules.score(answer.gradedAgainst(answer.targetNumber ?? this.target).result) ?? 0;
    return { score, isHopeless: failsAnyway(rules, answer.gradedAgainst(null).result) };
  }

  /** Null for a tie, and undefined while this user cannot tell. */
  #winner([first, second]: Call[]): number | null | undefined {
    if (!first?.answer) return undefined;
    if (second) return second.answer && contestWinner(this.#effortOf(first.answer), this.#effortOf(second.answer));
    const { result } = first.answer.gradedAgainst(first.answer.targetNumber ?? this.target);
    return succeeded(this.descriptor.rules, result) ? 0 : 1;
  }

  /** The GM may have moved the number, or hidden it, on the answer. */
  #passiveRow(side: Participant, answer: CheckCard | undefined): CallRow {
    const isVisible = canSeeTargetNumber({ secret: answer?.isSecret ?? this.secret });
    const score = isVisible ? numeral(answer?.targetNumber ?? this.target ?? 0) : "";
    return {
      uuid: side.uuid,
      name: this.nameOf(side),
      score,
      notes: [t(isVisible ? "Contest.passive" : "Contest.passiveHidden")],
    };
  }

  #verdict(winner: number | null | undefined): Verdict {
    if (winner === null) return { ...verdict(t("Contest.tie"), "open"), icon: "fa-equals" };
    const side = this.participants[winner ?? -1];
    return side
      ? { ...verdict(t("Contest.wins", { name: this.nameOf(side) }), "great"), icon: "fa-trophy" }
      : { ...verdict(t("Contest.title"), "open"), icon: "fa-people-arrows" };
  }

  protected view(calls: Call[]): CallView {
    const winner = this.#winner(calls);
    const [first, second] = this.participants;
    const rows = this.participants.map((side, index) => {
      const call = calls[index];
      const row = call ? this.rowOf(call) : this.#passiveRow(side, calls[0]?.answer);
      // Where both roll, only the comparison counts and a grade would mislead.
      return { ...row, label: say(side.label), verdict: this.mode === "passive" ? row.verdict : undefined };
    });
    return {
      verdict: this.#verdict(winner),
      subtitle: t("Contest.between", { first: say(first?.label ?? ""), second: say(second?.label ?? "") }),
      summary: winner === null ? t("Contest.tieNote") : "",
      rows,
    };
  }
}
