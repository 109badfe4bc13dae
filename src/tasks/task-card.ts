import { CardModel } from "../cards/card.ts";
import { rollerOf } from "../characters/people.ts";
import { checksGatheredBy } from "../checks/answers.ts";
import type { CheckCard } from "../checks/check-card.ts";
import { toggleFolding } from "../checks/folding.ts";
import type { Posted } from "../checks/roll.ts";
import { rulesetById } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Part } from "../engine/core/parts.ts";
import type { Wording } from "../engine/core/phrase.ts";
import { requireChoice } from "../engine/core/problems.ts";
import { TASK_KINDS, TASK_SIZES } from "../engine/core/tasks.ts";
import { readOptions } from "../forms/options.ts";
import { withFields } from "../platform/data-model.ts";
import type { Someone } from "../platform/documents.ts";
import { keyAt, type Handlers } from "../platform/dom.ts";
import { choice, integer, snapshot, text, toggle } from "../platform/fields.ts";
import { Refusal } from "../platform/notify.ts";
import { askAboutStep, offerStep, rollStep, type StepOptions } from "./roll-step.ts";
import { assistsAfter, playTask, ROLES } from "./task-steps.ts";
import { taskView } from "./task-view.ts";

/** A run of checks toward one end. Each roll is a check card that names it, so rolling never writes to this one. */
export class TaskCard extends withFields(CardModel, () => ({
  ruleset: text(),
  title: text(),
  kind: choice(TASK_KINDS, "count", "Task.Kind"),
  goal: integer(1, TASK_SIZES),
  limit: integer(1, TASK_SIZES),
  key: text(),
  label: snapshot<{ wording: Wording }>(),
  target: integer(),
  secret: toggle(),
  /** The check of whoever was best at it, for the odds before the first roll. It holds the GM's other terms too. */
  check: snapshot<object>(),
  best: text(),
})) {
  protected get template(): string {
    return "chat/task";
  }

  get descriptor(): Ruleset {
    return rulesetById(this.ruleset);
  }

  /** Their authors may have stored anything in them. Asking whether one is sound would come back here. */
  get #gathered(): CheckCard[] {
    return checksGatheredBy(this.parent.id).filter(({ role }) => ROLES.some((each) => each === role));
  }

  get rolls(): CheckCard[] {
    return this.#gathered.filter(({ isSound }) => isSound);
  }

  override partsFor({ id }: ChatMessage.Implementation): Part[] {
    const all = this.#gathered;
    const place = all.findIndex(({ parent }) => parent.id === id);
    const before = all.slice(0, place).filter((card) => card.role !== "assist" || card.isSound);
    return all[place]?.role === "roll" ? assistsAfter(this.descriptor.rules, before, all[place].actor) : [];
  }

  override sources(): string[] {
    return [this.parent.uuid];
  }

  /** For macros and modules. These names stay. */
  get outcome() {
    const { progress, end } = playTask(this, this.rolls);
    return { ...progress, isOver: end !== undefined, succeeded: end === true };
  }

  protected context() {
    return taskView(this);
  }

  toText(): string {
    const { verdict, title, terms, tracks, chance, rows } = this.context();
    const lines = rows.map(
      (row) => `${row.name} (${row.label}): ${[row.score, row.verdict.label, ...row.notes].filter(Boolean).join(", ")}`,
    );
    return [`${verdict.label}: ${title}`, terms, ...tracks.map(({ text }) => text), chance, ...lines]
      .filter(Boolean)
      .join("\n");
  }

  override async undo(): Promise<void> {
    for (const roll of this.rolls) await roll.setUndone(true);
  }

  #rollAt(button: HTMLElement): CheckCard {
    const roll = this.rolls.find(({ parent }) => parent.id === keyAt(button));
    if (!roll) throw new Refusal("Apply.cardGone");
    return roll;
  }

  /** For macros: what its Roll and Assist buttons do. */
  rollFor(someone: Someone, options?: StepOptions): Posted {
    return rollStep(this, rollerOf(someone), readOptions(options));
  }

  protected override handlers(): Handlers {
    return {
      ...super.handlers(),
      step: ({ dataset }, { shiftKey }) => offerStep(this, requireChoice("role", dataset.role, ROLES), !shiftKey),
      otherSkill: () => askAboutStep(this, "roll"),
      undo: (button) => this.#rollAt(button).setUndone(true),
      redo: (button) => this.#rollAt(button).setUndone(false),
      unfold: (button) => toggleFolding(this.#rollAt(button)),
    };
  }
}
