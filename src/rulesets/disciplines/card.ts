import type { CardParts } from "../../contract/card-parts.ts";
import type { Harm, HarmRow } from "../../contract/harm.ts";
import { attackWorking } from "../../contract/names.ts";
import * as engine from "../../engine/disciplines/index.ts";
import { appliedStep } from "../../harm/applied-rows.ts";
import { findActor } from "../../platform/documents.ts";
import { numeral, signed, t } from "../../platform/text.ts";
import { woundHarm } from "./attack-wounds.ts";
import { castingOf } from "./casting.ts";
import { ID } from "./settings.ts";
import type { Card, DisciplinesTypes } from "./types.ts";

const CASTING_TONES = { failed: "bad", strained: "nearHit", clean: "good" } as const;

function castingOn(card: Card) {
  return castingOf(card.grading.check, card.extra);
}

/** What the listener who resisted best would do to the speaker. */
function backlashOn(card: Card): Harm | undefined {
  const profile = card.attack?.profile;
  if (profile?.kind !== "social") return undefined;
  const answers = card.targetGradings.map(({ result, target, defender: { uuid, name } }) => {
    const clash = { total: result.total, defence: target ?? 0, cap: profile.cap };
    return woundHarm("cha", engine.resolveSocialAttack(clash).backlash, { uuid: findActor(uuid)?.uuid ?? uuid, name });
  });
  return answers.toSorted((a, b) => b.amount - a.amount)[0];
}

function hasBacklash(card: Card): boolean {
  return card.corrections?.check?.backlash === true;
}

/** A row that a regrade has emptied stays while it is applied, so that it can be undone. */
function rollersRow(card: Card, kind: "cost" | "backlash", harm: Harm | undefined): HarmRow[] {
  const id = `${card.actor}#${kind}`;
  const isApplied = appliedStep({ message: card.parent.id ?? "", row: id });
  const name = t(`disciplines.Card.${kind}`, { name: card.speakerName });
  return harm && (harm.amount > 0 || isApplied) ? [{ id, uuid: card.actor, name, harm }] : [];
}

export const cardParts: CardParts<DisciplinesTypes> = {
  verdict(card) {
    const casting = castingOn(card);
    if (!casting || (casting.works && card.attack)) return undefined;
    return { label: t(`disciplines.Casting.${casting.grade}`), tone: CASTING_TONES[casting.grade] };
  },

  works: (card) => castingOn(card)?.works,

  notes(card) {
    const casting = castingOn(card);
    if (!casting || !card.attack) return attackWorking(ID, card.attack);
    if (!casting.works) return [t("disciplines.Card.notCast", { total: numeral(card.grading.result.total) })];
    const { grade, total, difficulty, faces, modifier } = casting;
    const working = { dice: faces.join(" + "), modifier: signed(modifier), total: numeral(total), difficulty };
    return [t("disciplines.Card.casting", { ...working, grade: t(`disciplines.Casting.${grade}`) })];
  },

  harmRows(card) {
    const casting = castingOn(card);
    if (casting) return rollersRow(card, "cost", woundHarm(casting.ability, casting.cost));
    return hasBacklash(card) ? rollersRow(card, "backlash", backlashOn(card)) : [];
  },

  buttons(card) {
    if (!game.user.isGM || hasBacklash(card) || !backlashOn(card)?.amount) return [];
    const run = () => card.correct({ check: { backlash: true } });
    return [{ id: "backlash", label: t("disciplines.Card.turnOnSpeaker"), icon: "fa-reply", run }];
  },
};
