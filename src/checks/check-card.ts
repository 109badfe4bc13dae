import { cardModel, type CardModel } from "../cards/card.ts";
import { recordPendingSteps, undoOwnStep } from "../cards/pending-steps.ts";
import type { CardTarget, RolledAttack } from "../contract/attack.ts";
import type { CardButton, Corrections, GradedCard, Grading, TargetGrading } from "../contract/card-parts.ts";
import { succeeded, withModifier, withTargetNumber } from "../contract/check-rules.ts";
import type { HarmRow } from "../contract/harm.ts";
import { rulesetById } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Difficulty } from "../engine/core/mechanic.ts";
import { totalOf, withoutZeros, type Part } from "../engine/core/parts.ts";
import type { Phrase } from "../engine/core/phrase.ts";
import type { Warning } from "../engine/core/problems.ts";
import { HarmCard } from "../harm/harm-card.ts";
import type { HarmView } from "../harm/harm-view.ts";
import type { PendingStep } from "../history/steps.ts";
import { withFields } from "../platform/data-model.ts";
import { update } from "../platform/documents.ts";
import type { Handlers } from "../platform/dom.ts";
import { integer, integerOrBlank, list, snapshot, snapshotOrNull, text, toggle } from "../platform/fields.ts";
import { Refusal } from "../platform/notify.ts";
import { say } from "../platform/phrases.ts";
import { roundSpent, roundStepId } from "./ammunition.ts";
import { checkText } from "./check-text.ts";
import { checkHarmViews, checkView } from "./check-view.ts";
import { isFolded } from "./folding.ts";
import { askAboutRegrade, retarget } from "./regrade.ts";

/** A check or an attack. It stores what was rolled; every verdict is worked out when it is drawn. */
export class CheckCard
  extends withFields(HarmCard, () => ({
    ruleset: text(),
    actor: text(),
    key: text(),
    /** As its author read it. `title` is what this user reads. */
    label: text(),
    wording: snapshotOrNull<Phrase>(),
    img: text(),
    parts: list(snapshot<Part>()),
    check: snapshot<object>(),
    faces: list(integer()),
    target: integerOrBlank(),
    /** The check's own difficulties, if it has any, for a regrade to offer. */
    ladder: list(snapshot<Difficulty>()),
    secret: toggle(),
    warnings: list(snapshot<Warning>()),
    attack: snapshotOrNull<RolledAttack>(),
    targets: list(snapshot<CardTarget>()),
    answers: text(),
    /** The id of the card that gathers it with others, such as a squad's or a task's, and what it does there. */
    partOf: text(),
    role: text(),
    /** It has been taken out of that card. */
    undone: toggle(),
    /** The id of the weapon that spent a round on it. */
    ammunition: text(),
    extra: snapshot<object>(),
    corrections: snapshotOrNull<Corrections>(),
  }))
  implements GradedCard
{
  protected get template(): string {
    return "chat/check";
  }

  get descriptor(): Ruleset {
    return rulesetById(this.ruleset);
  }

  override get rulesetId(): string {
    return this.ruleset;
  }

  /** An answer stands for its request, which is drawn again when it changes. */
  override get sourceId(): string | null {
    return this.answers || this.partOf || super.sourceId;
  }

  get title(): string {
    return say(this.wording ?? this.label);
  }

  get speakerName(): string {
    return this.parent.alias;
  }

  get isSecret(): boolean {
    return this.corrections?.secret ?? this.secret;
  }

  /** Undefined once that card has been deleted. */
  get gatherer(): CardModel | undefined {
    return this.partOf ? cardModel(game.messages.get(this.partOf)) : undefined;
  }

  /** What has been added since the roll, by the GM or by the other rolls of its task. */
  get #laterParts(): Part[] {
    return [
      ...(this.gatherer?.partsFor?.(this.parent) ?? []),
      ...withoutZeros([{ key: "correction", value: this.corrections?.modifier ?? 0 }]),
    ];
  }

  get currentParts(): Part[] {
    return [...this.parts, ...this.#laterParts];
  }

  get targetNumber(): number | null {
    return this.corrections?.target === undefined ? this.target : this.corrections.target;
  }

  get currentTargets(): CardTarget[] {
    return this.corrections?.targets ?? this.targets;
  }

  get droppedTargets(): NonNullable<Corrections["dropped"]> {
    return this.corrections?.dropped ?? [];
  }

  override get revision(): number {
    return this.corrections?.revision ?? 0;
  }

  /** `further` is added to the roll, as a defender's conditions are. */
  gradedAgainst(target: number | null, further: readonly Part[] = []): Grading {
    const { rules } = this.descriptor;
    const corrected = withModifier(
      { ...this.check, ...this.corrections?.check },
      totalOf([...this.#laterParts, ...further]),
    );
    const check = withTargetNumber(rules, corrected, target);
    return { target, check, result: rules.mechanic.resolve(check, this.faces) };
  }

  get grading(): Grading {
    return this.gradedAgainst(this.targetNumber);
  }

  /** A target number that was typed stands in for every target's defence. */
  get targetGradings(): TargetGrading[] {
    const { attack, extra } = this;
    if (!attack) return [];
    const attacker = { uuid: this.actor, name: this.speakerName };
    return this.currentTargets.map((defender) => {
      const grading = this.gradedAgainst(this.targetNumber ?? defender.defence.target, defender.parts);
      const hit = { ...grading, attack, defence: defender.defence, attacker, extra };
      const harm = attack.isPlain ? null : this.descriptor.rules.harm(hit);
      return { ...grading, defender, harm };
    });
  }

  /** For macros and modules: how it stands now, with the GM's corrections. These names stay. */
  get outcome() {
    const read = ({ result }: Grading) => ({ ...result, succeeded: succeeded(this.descriptor.rules, result) });
    const targets = this.targetGradings.map((each) => {
      const { uuid, name } = each.defender;
      return { ...read(each), uuid, name, damage: each.harm?.amount ?? 0 };
    });
    const own = read(this.grading);
    return { ...own, succeeded: own.succeeded || targets.some((target) => target.succeeded), targets };
  }

  /** Harm that the ruleset adds to that of the attack. */
  get furtherHarm(): HarmRow[] {
    return this.descriptor.card.harmRows?.(this) ?? [];
  }

  get buttons(): CardButton[] {
    return this.descriptor.card.buttons?.(this) ?? [];
  }

  override sources(): string[] {
    const targets = this.currentTargets.flatMap(({ uuid, hiddenToken }) => [uuid, hiddenToken ?? uuid]);
    // Whether an answer counts depends on the others to its request.
    return [this.actor, this.answers || this.partOf || this.actor, ...targets];
  }

  override harmRows(): HarmRow[] {
    const hits = this.targetGradings.flatMap(({ defender: { uuid, name }, harm }) =>
      harm ? [{ id: uuid, uuid, name, harm }] : [],
    );
    return [...hits, ...this.furtherHarm];
  }

  override rowIds(): string[] {
    return [
      ...[...this.currentTargets, ...this.droppedTargets].map(({ uuid }) => uuid),
      ...this.furtherHarm.map(({ id }) => id),
    ];
  }

  protected override rowViews(ids: ReadonlySet<string>): (HarmView | null)[] {
    return checkHarmViews(this, ids);
  }

  override pendingSteps(): PendingStep[] {
    const own = this.isCorrected ? (this.descriptor.card.correctedSteps?.(this) ?? []) : [];
    return [...roundSpent(this), ...super.pendingSteps(), ...own];
  }

  override async undo(): Promise<void> {
    await super.undo();
    await undoOwnStep(this.parent, this.actor, roundStepId(this.parent));
    if (this.role) await this.setUndone(true);
  }

  async setUndone(undone: boolean): Promise<void> {
    if (!this.parent.isAuthor && !game.user.isGM) throw new Refusal("Task.notYours");
    await update(this.parent, { "system.undone": undone });
  }

  /** Merges these into the corrections made so far, and corrects what has been applied. */
  async correct(corrections: Corrections): Promise<void> {
    if (!game.user.isGM) throw new Refusal("Regrade.gmOnly");
    await update(this.parent, { "system.corrections": { ...corrections, revision: Date.now() } });
    await recordPendingSteps(this.parent);
  }

  toText(): string {
    return checkText(checkView(this));
  }

  protected context(): object {
    return { ...checkView(this), isFolded: isFolded(this) };
  }

  protected override handlers(): Handlers {
    return {
      ...super.handlers(),

      ...Object.fromEntries(
        this.buttons.map((button) => [button.id, (_: HTMLElement, event: MouseEvent) => button.run(event)]),
      ),
      regrade: () => askAboutRegrade(this),
      retarget: () => retarget(this),
    };
  }
}
