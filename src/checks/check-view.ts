import type { CardTarget } from "../contract/attack.ts";
import type { Grading, TargetGrading } from "../contract/card-parts.ts";
import { failsAnyway, succeeded, withTargetNumber, type Remark, type Tone } from "../contract/check-rules.ts";
import { breakdownOf, chipsOf, gradeName, warningTexts } from "../contract/names.ts";
import { damageTotal } from "../harm/damage.ts";
import { harmView } from "../harm/harm-view.ts";
import { positionText } from "../map/position.ts";
import { keyFromData } from "../platform/language.ts";
import { counted, hasText, numeral, t, term } from "../platform/text.ts";
import { canSeeNumbersOf, canSeePerson, canSeeSecrets, canSeeTargetNumber } from "../table/secrets.ts";
import { isLateAnswer } from "./answers.ts";
import type { CheckCard } from "./check-card.ts";
import { defenderParts } from "./defenders.ts";
import { dieViews } from "./dice-view.ts";

export interface Verdict {
  label: string;
  tone: Tone | "open";
  icon: string;
}

const TONE_ICONS: Record<Verdict["tone"], string> = {
  worst: "fa-skull",
  bad: "fa-xmark",
  nearMiss: "fa-circle-minus",
  nearHit: "fa-circle-half-stroke",
  good: "fa-check",
  great: "fa-star",
  best: "fa-crown",
  open: "fa-dice-d20",
};

export function verdict(label: string, tone: Verdict["tone"]): Verdict {
  return { label, tone, icon: TONE_ICONS[tone] };
}

function ownVerdict(card: CheckCard): Verdict | undefined {
  const own = card.descriptor.card.verdict?.(card);
  return own && verdict(own.label, own.tone);
}

export function verdictOf(card: CheckCard, grading: Grading): Verdict {
  return ownVerdict(card) ?? gradeVerdict(card, grading);
}

function gradeVerdict(card: CheckCard, { result }: Grading): Verdict {
  const { id, rules } = card.descriptor;
  const { grade } = result;
  if (grade === undefined) return verdict(t("Card.ungraded"), "open");
  const isPlain = grade === "success" || grade === "failure";
  const hitOrMiss = term(id, succeeded(rules, result) ? "Card.hit" : "Card.miss");
  const name = gradeName(id, grade);
  const attackLabel = isPlain || name === hitOrMiss ? hitOrMiss : t("Card.gradedHit", { hitOrMiss, grade: name });
  return verdict(card.attack ? attackLabel : name, rules.tones[grade] ?? "open");
}

/** A ruleset whose score counts something names it under `Card.score`. */
export function scoreText(rulesetId: string, score: number): string {
  const key = `${rulesetId}.Card.score`;
  return hasText(`${key}.other`) ? counted(keyFromData(key), score) : numeral(score);
}

/** The score and what it was up against. Where that is hidden, so is whatever the dice would give away. */
export function scoreView(card: CheckCard, grading: Grading & { defender?: CardTarget }, isVisible: boolean) {
  const { id, rules } = card.descriptor;
  const shown = isVisible ? grading : card.gradedAgainst(null, grading.defender?.parts);
  const score = rules.score(shown.result);
  const hidden = grading.target === null ? "" : t("Card.hiddenTarget");
  return {
    score: score === undefined ? "" : scoreText(id, score),
    against: shown.target === null ? hidden : rules.describeTargetNumber(shown.check, shown.target),
  };
}

/** The roll that the card leads with. */
function rollView(card: CheckCard, lead: Grading & { defender?: CardTarget }, isVisible: boolean) {
  const { id, rules } = card.descriptor;
  const deciding = rules.decidingRoll?.(lead.check, card.extra);
  const { check, faces, parts } = deciding ?? {
    check: isVisible ? lead.check : withTargetNumber(rules, lead.check, null),
    faces: card.faces,
    parts: [...card.currentParts, ...defenderParts(lead.defender)],
  };
  const score = deciding
    ? scoreView(card, { ...deciding, result: rules.mechanic.resolve(check, faces) }, true)
    : scoreView(card, lead, isVisible);
  return { ...score, dice: dieViews(rules.mechanic, check, faces), chips: chipsOf(id, parts) };
}

/** For harm whose amount would give a hidden number away. */
function withoutAmounts(view: ReturnType<typeof harmView>): ReturnType<typeof harmView> {
  return (
    view && { ...view, dealt: "", outlook: "", working: "", applied: view.applied && t("Harm.applied"), mayEdit: false }
  );
}

function targetView(card: CheckCard, grading: TargetGrading) {
  const { defender, harm } = grading;
  const isVisible = canSeeNumbersOf(defender) && canSeeTargetNumber({ secret: card.isSecret });
  const { uuid, name } = defender;
  // The working may start from the margin, which would give a secret target number away.
  const shown = harm && !isVisible ? { ...harm, parts: [] } : harm;
  const view = harmView(card, { id: uuid, uuid, name, harm: shown });
  const { rules } = card.descriptor;
  return {
    name,
    isVisible,
    verdict: verdictOf(card, grading),
    position: positionText(defender),
    modifiers: breakdownOf(card.ruleset, defender.parts ?? []),
    ...scoreView(card, grading, isVisible),
    breakdown:
      isVisible && card.targetNumber === null && !ownVerdict(card)
        ? breakdownOf(card.ruleset, defender.defence.parts)
        : "",
    harm: !isVisible && rules.harmRevealsTargetNumber ? withoutAmounts(view) : view,
    isUnharmed: isVisible && !card.attack?.isPlain && !view && !ownVerdict(card) && succeeded(rules, grading.result),
  };
}

/** The ruleset's own rows, and those of anyone whom a retarget has spared. */
function furtherViews(card: CheckCard) {
  const showsAll = canSeeTargetNumber({ secret: card.isSecret }) && card.currentTargets.every(canSeeNumbersOf);
  const dropped = card.droppedTargets
    .filter(canSeePerson)
    .map(({ uuid, name }) => ({ id: uuid, uuid, name, harm: null }));
  return [...card.furtherHarm, ...dropped].map((row) => {
    const view = harmView(card, row);
    // Harm that an opponent deals follows from their defence, and so did any that has been taken back.
    return { name: row.name, harm: showsAll || (row.harm && !row.harm.source) ? view : withoutAmounts(view) };
  });
}

export function checkHarmViews(card: CheckCard, ids: ReadonlySet<string>) {
  const gradings = card.targetGradings.filter(({ defender }) => ids.has(defender.uuid));
  return [...gradings.map((grading) => targetView(card, grading)), ...furtherViews(card)].map(({ harm }) => harm);
}

function damageView(card: CheckCard) {
  const { attack } = card;
  if (!attack?.damage) return null;
  const { faces, damage } = attack;
  return {
    total: numeral(damageTotal(attack)),
    formula: damage.formula,
    dice: faces,
    chips: chipsOf(card.ruleset, damage.parts),
  };
}

function summaryOf(hits: number, targets: number): Verdict {
  return verdict(t("Card.hits", { hits, targets }), hits === 0 ? "bad" : "good");
}

function changesOf(card: CheckCard): string {
  if (!card.corrections) return "";
  const wasVisible = canSeeTargetNumber({ secret: card.secret || card.isSecret });
  const wasMoved = card.target !== null && card.target !== card.targetNumber && wasVisible;
  return wasMoved ? t("Card.changedFrom", { target: numeral(card.target ?? 0) }) : t("Card.changed");
}

/** All that the card shows to this user. */
export function checkView(card: CheckCard) {
  const { id, rules } = card.descriptor;
  const gradings = card.targetGradings.filter(({ defender }) => canSeePerson(defender));
  const targets = gradings.map((grading) => targetView(card, grading));
  const isSingle = gradings.length === 1;
  const lead = (isSingle ? gradings[0] : undefined) ?? card.grading;
  const isVisible = (isSingle ? targets[0]?.isVisible : undefined) ?? canSeeTargetNumber({ secret: card.isSecret });
  const hits = gradings.filter(({ result }) => succeeded(rules, result)).length;
  const mayHit = gradings.length ? hits > 0 : !failsAnyway(rules, lead.result);
  const remarks: Remark[] = rules.remarks?.(lead.check, lead.result, card.extra) ?? [];

  return {
    ruleset: id,
    speaker: card.speakerName,
    label: card.title,
    img: card.img,
    verdict: gradings.length > 1 ? (ownVerdict(card) ?? summaryOf(hits, gradings.length)) : verdictOf(card, lead),
    ...rollView(card, lead, isVisible),
    remarks,
    notes: card.descriptor.card.notes?.(card) ?? [],
    warnings: [
      ...(isLateAnswer(card) ? [t("Card.notCounted", { name: card.speakerName })] : []),
      ...warningTexts(id, card.warnings),
    ],
    damage: mayHit ? damageView(card) : null,
    isSingle,
    hasSeveralRows: gradings.length > 1,
    targets,
    furtherHarm: furtherViews(card),
    changed: changesOf(card),
    isSecret: card.isSecret && canSeeSecrets(),
    buttons: card.buttons,
    mayRegrade: game.user.isGM,
    mayRetarget: game.user.isGM && !!card.attack,
  };
}

export type CheckView = ReturnType<typeof checkView>;
