import type { CardButton, CardParts } from "../../contract/card-parts.ts";
import type { CheckRules, Remark } from "../../contract/check-rules.ts";
import type { Wording } from "../../engine/core/phrase.ts";
import * as engine from "../../engine/sanctioned/index.ts";
import { choicesOf, type Control } from "../../forms/controls.ts";
import { hitPointHarm } from "../../harm/damage.ts";
import { findActor } from "../../platform/documents.ts";
import { inform, Refusal } from "../../platform/notify.ts";
import { say } from "../../platform/phrases.ts";
import { counted, t } from "../../platform/text.ts";
import { D20PoolRoll } from "./d20-pool-roll.ts";
import type { Results } from "./skill.ts";
import type { Card, SanctionedTypes } from "./types.ts";

export const FLAT_FOOTED = "flatFooted";

/** What a card keeps of its skill, so that it reads the same after the skill has changed or gone. */
export interface CardExtra {
  tags?: readonly engine.Tag[];
  reminders?: Wording[];
  results?: Results;
}

export function levelControl(value: number): Control {
  const levels = Array.from({ length: engine.LEVEL_RANGE.max }, (_, index) => index + 1);
  const choices = choicesOf(levels, (level) => counted("sanctioned.Dialog.levelChoice", level));
  return { kind: "select", name: "level", label: t("sanctioned.Dialog.level"), value, choices };
}

function remarks(check: engine.Check): Remark[] {
  const threat = engine.threatOf(check.rank ?? 0);
  if (engine.poolOf(check) === 0) return [{ text: t("sanctioned.Card.emptyPool"), icon: "fa-ban" }];
  return threat < engine.SIDES ? [{ text: t("sanctioned.Card.threat", { threat }), icon: "fa-burst" }] : [];
}

export const rules: CheckRules<SanctionedTypes> = {
  mechanic: engine.mechanic,
  Roll: D20PoolRoll,
  targetNumberField: "difficulty",
  targetNumberRange: engine.DIFFICULTY_RANGE,
  ladder: engine.DIFFICULTIES,
  contestTargetNumber: engine.AVERAGE_DIFFICULTY,
  tones: {
    criticalFailure: "worst",
    failure: "bad",
    success: "good",
    criticalSuccess: "great",
    olympianSuccess: "best",
  },
  score: ({ successes }) => successes,
  margin: ({ level }, { successes = 0 }) => successes - level,
  describeTargetNumber({ level, rise }, base) {
    const difficulty = engine.risenDifficulty(base, rise ?? 0);
    return t(`sanctioned.Card.${difficulty === base ? "against" : "againstRisen"}`, { difficulty, level, base });
  },
  remarks,
  correctable: ({ level }) => [levelControl(level)],

  harmRevealsTargetNumber: true,
  harm(hit) {
    const { grade, successes = 0 } = hit.result;
    if (!grade || !engine.isSuccess(grade)) return null;
    return hitPointHarm(hit, [{ key: "extraSuccesses", value: engine.extraSuccesses(successes, hit.check.level) }]);
  },
};

function gradeOn(card: Card): engine.Grade | undefined {
  return (card.targetGradings[0] ?? card.grading).result.grade;
}

function resultsOf(results: Results, grade: engine.Grade | undefined): string[] {
  return grade ? engine.gradesEarned(grade).flatMap((earned) => results[earned] || []) : [];
}

function flatFootedButton(card: Card): CardButton {
  return {
    id: FLAT_FOOTED,
    label: t("sanctioned.Card.flatFooted"),
    icon: "fa-person-falling",
    async run() {
      const actor = findActor(card.actor);
      if (!actor) throw new Refusal("sanctioned.Card.actorGone");
      await actor.toggleStatusEffect(FLAT_FOOTED, { active: true });
      inform(t("sanctioned.Card.nowFlatFooted", { name: card.speakerName }));
    },
  };
}

export const card: CardParts<SanctionedTypes> = {
  notes(check) {
    const { reminders = [], results = {} } = check.extra;
    return [...resultsOf(results, gradeOn(check)), ...reminders.map((reminder) => say(reminder))];
  },
  buttons(check) {
    const { tags = [] } = check.extra;
    const mayAct = findActor(check.actor)?.isOwner ?? check.parent.isAuthor;
    return mayAct && engine.leavesFlatFooted(tags, gradeOn(check)) ? [flatFootedButton(check)] : [];
  },
};
