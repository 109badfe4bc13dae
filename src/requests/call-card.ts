import { cardModel, CardModel } from "../cards/card.ts";
import { actorModel } from "../characters/owner.ts";
import { answersTo } from "../checks/answers.ts";
import type { CheckCard } from "../checks/check-card.ts";
import { checkView, type Verdict } from "../checks/check-view.ts";
import { rollCheck } from "../checks/roll.ts";
import type { CheckOptions } from "../contract/check.ts";
import { rulesetById } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Wording } from "../engine/core/phrase.ts";
import { withFields } from "../platform/data-model.ts";
import { findActor, requireId } from "../platform/documents.ts";
import { type Handlers, keyAt } from "../platform/dom.ts";
import { integerOrBlank, list, snapshot, text, toggle } from "../platform/fields.ts";
import { attempt, Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { canSeeMessage, canSeePerson, canSeeSecrets, type Named } from "../table/secrets.ts";

/** Someone who is called on, and the check that they bring. */
export interface Participant extends Named {
  /** The actor's. */
  uuid: string;
  key: string;
  label: Wording;
}

export interface Call extends Participant {
  hasAnswered: boolean;
  isGone: boolean;
  /** Missing too when this user may not see it. */
  answer?: CheckCard;
}

export interface CallRow {
  uuid: string;
  name: string;
  label?: string;
  score?: string;
  verdict?: Verdict;
  notes: string[];
  mayRoll?: boolean;
}

export interface CallView {
  verdict: Verdict;
  subtitle: string;
  summary: string;
  rows: CallRow[];
  mayRegrade?: boolean;
}

/** A card that calls for rolls. Each answer is a check card that names it, so answering never writes to this one. */
export abstract class CallCard extends withFields(CardModel, () => ({
  ruleset: text(),
  participants: list(snapshot<Participant>()),
  target: integerOrBlank(),
  secret: toggle(),
})) {
  protected abstract optionsFor(uuid: string): CheckOptions;
  protected abstract view(calls: Call[]): CallView;

  protected get template(): string {
    return "chat/call";
  }

  protected get descriptor(): Ruleset {
    return rulesetById(this.ruleset);
  }

  protected get rollers(): Participant[] {
    return this.participants;
  }

  protected get answers(): CheckCard[] {
    return answersTo(this.parent.id).filter(({ isSound }) => isSound);
  }

  /** Only an actor's first answer counts. */
  get calls(): Call[] {
    const { answers } = this;
    return this.rollers.map((roller) => {
      const first = answers.find(({ actor }) => actor === roller.uuid);
      const answer = first && canSeeMessage(first.parent) ? first : undefined;
      return { ...roller, answer, hasAnswered: !!first, isGone: !findActor(roller.uuid) };
    });
  }

  /** Its own uuid stands for its answers. */
  override sources(): string[] {
    return [this.parent.uuid, ...this.participants.flatMap(({ uuid, hiddenToken }) => [uuid, hiddenToken ?? uuid])];
  }

  #openCall(uuid: string) {
    const call = this.calls.find((each) => each.uuid === uuid);
    const actor = actorModel(findActor(uuid));
    const name = call?.name ?? "";
    if (!call || !actor) throw new Refusal("Call.cannotRoll", { name });
    if (call.hasAnswered) throw new Refusal("Call.answered", { name });
    return { actor, key: call.key };
  }

  async rollFor(uuid: string, options: CheckOptions = {}): Promise<unknown> {
    const answers = requireId(this.parent);
    // While a dialog is open, the card may be regraded, answered or deleted.
    const terms = () => {
      const card = cardModel(game.messages.get(answers));
      if (!(card instanceof CallCard)) throw new Refusal("Call.withdrawn");
      card.#openCall(uuid);
      return { target: card.target, secret: card.secret, answers, ...card.optionsFor(uuid) };
    };
    const { actor, key } = this.#openCall(uuid);
    return rollCheck(actor, key, { dialog: false, ...options }, terms);
  }

  /** One who cannot roll does not stop the others. */
  async rollForRest(): Promise<void> {
    for (const { uuid } of this.#rest(this.calls)) await attempt(() => this.rollFor(uuid), this.ruleset);
  }

  #rest(calls: Call[]): Call[] {
    return calls.filter(({ uuid, hasAnswered }) => !hasAnswered && findActor(uuid)?.isOwner);
  }

  protected nameOf(participant: Participant): string {
    return canSeePerson(participant) ? participant.name : t("Call.unseen");
  }

  protected rowOf(call: Call): CallRow {
    const { uuid, answer, hasAnswered, isGone } = call;
    const name = this.nameOf(call);
    if (answer) {
      const { score, verdict, remarks, changed } = checkView(answer);
      const notes = [...remarks.map((remark) => remark.text), changed].filter(Boolean);
      return { uuid, name, score, verdict: answer.grading.result.grade ? verdict : undefined, notes };
    }
    const mayRoll = !hasAnswered && (findActor(uuid)?.isOwner ?? game.user.isGM);
    const state = hasAnswered ? "Call.private" : isGone ? "Call.gone" : "Call.waiting";
    return { uuid, name, mayRoll, notes: mayRoll && !isGone ? [] : [t(state)] };
  }

  protected context() {
    const { calls, ruleset } = this;
    const isSecret = this.secret && this.target !== null && canSeeSecrets();
    return { ...this.view(calls), ruleset, isSecret, mayRollRest: this.#rest(calls).length > 1 };
  }

  protected override handlers(): Handlers {
    return {
      ...super.handlers(),
      answer: (button, { shiftKey }) => this.rollFor(keyAt(button), { dialog: shiftKey }),
      amend: (button) => this.rollFor(keyAt(button), { dialog: true }),
      rollRest: () => this.rollForRest(),
    };
  }

  toText(): string {
    const { verdict, subtitle, summary, rows } = this.context();
    const lines = rows.map(({ name, label, score, verdict, notes }) => {
      const result = [score, verdict?.label, ...notes].filter(Boolean).join(", ") || t("Call.waiting");
      return `${name}${label ? ` (${label})` : ""}: ${result}`;
    });
    return [`${verdict.label}: ${subtitle}`, ...lines, summary].filter(Boolean).join("\n");
  }
}
