import { ask } from "../../actions/forms/form-dialog.ts";
import { actorWrites } from "../../actions/write-changes.ts";
import type { CheckCard } from "../../chat/check-card.ts";
import { requireChoice } from "../../engine/core/problems.ts";
import * as engine from "../../engine/redux/index.ts";
import type { CardButton } from "../../models/card.ts";
import { succeeded } from "../../models/check.ts";
import { choicesOf, type FormValues } from "../../models/controls.ts";
import { actorModel } from "../../models/owner.ts";
import { findActor, requireId, update } from "../../platform/documents.ts";
import { Refusal } from "../../platform/notify.ts";
import { t } from "../../platform/text.ts";
import { ReduxCharacter, type Claim } from "./character.ts";
import { ID } from "./settings.ts";

function characterOf(actor: Actor.Implementation | null): ReduxCharacter | undefined {
  const model = actorModel(actor);
  return model instanceof ReduxCharacter ? model : undefined;
}

export function isOpen({ state }: Claim): boolean {
  return state === "claimed" || state === "approved";
}

export function claimText(claim: Claim): string {
  const details = { stakes: t(`redux.Stakes.${claim.stakes}`), rating: engine.claimRating(claim) };
  return t(`redux.Claim.${claim.state}`, details);
}

function record(actor: Actor.Implementation, claim: Claim): Promise<void> {
  return actorWrites.run(actor.uuid, async () => {
    const claims = characterOf(actor)?.claims ?? [];
    const earlier = claims.find(({ card }) => card === claim.card);
    // It may have been settled elsewhere while the form was open.
    if (earlier && (earlier.state === "paid" || !game.user.isGM)) throw new Refusal("redux.Claim.settled");
    const others = claims.filter((other) => other !== earlier && (isOpen(other) || game.messages.has(other.card)));
    await update(actor, { "system.claims": [...others, claim] });
  });
}

/** A player's answer is a claim, and the GM's an approval. */
async function askAboutStakes(actor: Actor.Implementation, claim: Claim): Promise<void> {
  const label = t(`redux.Claim.${game.user.isGM ? "approve" : "claim"}`);
  const choices = choicesOf(engine.STAKES, (stakes) => t(`redux.Stakes.${stakes}`));
  const answered = (values: FormValues): Claim => ({
    ...claim,
    stakes: requireChoice("stakes", values.stakes, engine.STAKES),
    shared: values.shared === true,
    state: game.user.isGM ? "approved" : "claimed",
  });
  const values = await ask({
    title: t("Dialog.title", { check: label, actor: actor.name }),
    ruleset: ID,
    intro: t("redux.Claim.intro"),
    confirm: { label, icon: "fa-graduation-cap" },
    controls: () => [
      { kind: "select", name: "stakes", label: t("redux.Claim.stakes"), value: claim.stakes, choices },
      { kind: "switch", name: "shared", label: t("redux.Claim.shared"), value: claim.shared },
    ],
    preview: (chosen) => ({ lines: [t("redux.Claim.worth", { rating: engine.claimRating(answered(chosen)) })] }),
  });
  if (values) await record(actor, answered(values));
}

/** What the GM can do about a claim, on its card and on the sheet alike. */
export function rulingsOn(actor: Actor.Implementation, claim: Claim): CardButton[] {
  if (!game.user.isGM || claim.state === "paid") return [];
  const approve = {
    id: "approveClaim",
    label: t("redux.Claim.approve"),
    icon: "fa-check",
    run: () => askAboutStakes(actor, claim),
  };
  const decline = {
    id: "declineClaim",
    label: t("redux.Claim.decline"),
    icon: "fa-xmark",
    run: () => record(actor, { ...claim, state: "declined" }),
  };
  return [...(claim.state === "approved" ? [] : [approve]), ...(isOpen(claim) ? [decline] : [])];
}

function claimOn(card: CheckCard): Claim | undefined {
  return characterOf(findActor(card.actor))?.claims.find((claim) => claim.card === card.parent.id);
}

export function claimNotes(card: CheckCard): string[] {
  const claim = claimOn(card);
  return claim ? [t("redux.Claim.note", { claim: claimText(claim) })] : [];
}

export function claimButtons(card: CheckCard): CardButton[] {
  const actor = findActor(card.actor);
  if (!actor?.isOwner) return [];
  const claim = claimOn(card);
  if (claim) return rulingsOn(actor, claim);

  const gradings = card.currentTargets.length ? card.targetGradings : [card.grading];
  // With no target number, as in a contest, it is for the GM to say whether it succeeded.
  const mayHaveSucceeded = gradings.some(({ result }) => !result.grade || succeeded(card.rulebook.rules, result));
  if (!mayHaveSucceeded || !characterOf(actor)?.heldSkill(card.key)) return [];
  const run = () =>
    askAboutStakes(actor, {
      card: requireId(card.parent),
      skill: card.key,
      stakes: "minor",
      shared: false,
      state: "claimed",
    });
  const label = t(`redux.Claim.${game.user.isGM ? "award" : "claim"}`);
  return [{ id: "claim", label, icon: "fa-graduation-cap", run }];
}
