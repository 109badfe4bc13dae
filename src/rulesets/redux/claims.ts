import { actorModel } from "../../characters/owner.ts";
import type { CardButton } from "../../contract/card-parts.ts";
import { byRule, listIn } from "../../engine/core/changes.ts";
import { requireChoice } from "../../engine/core/problems.ts";
import * as engine from "../../engine/redux/index.ts";
import { choicesOf, type FormValues } from "../../forms/controls.ts";
import { ask } from "../../forms/form-dialog.ts";
import { historyOf, type StepDraft } from "../../history/history.ts";
import { type PendingStep, record } from "../../history/steps.ts";
import { findActor, requireId } from "../../platform/documents.ts";
import { Refusal } from "../../platform/notify.ts";
import { t } from "../../platform/text.ts";
import { ReduxCharacter } from "./character.ts";
import { ID } from "./settings.ts";
import type { Card } from "./types.ts";

type Claim = engine.StoredClaim;

export const CLAIMS = { path: "system.claims" };

function characterOf(actor: Actor.Implementation | null): ReduxCharacter | undefined {
  const model = actorModel(actor);
  return model instanceof ReduxCharacter ? model : undefined;
}

export function claimsOf(actor: Actor.Implementation | null): Claim[] {
  return actor && characterOf(actor) ? (listIn(historyOf(actor).valueAt(CLAIMS)) as Claim[]) : [];
}

export const { isOpen } = engine;

export function claimText(claim: Claim): string {
  const details = { stakes: t(`redux.Stakes.${claim.stakes}`), rating: engine.claimRating(claim) };
  return t(`redux.Claim.${claim.state}`, details);
}

/** A card's claim is one step, which each ruling rewrites. */
function stepIdOf({ card }: Claim): string {
  return `${card}-claim`;
}

function claimStep(actor: Actor.Implementation, claim: Claim, failed: boolean): StepDraft {
  const gone = claimsOf(actor).flatMap((other) => (isOpen(other) || game.messages.has(other.card) ? [] : other.card));
  return { changes: [byRule(engine.claimRule, [CLAIMS], { claim, failed, gone })] };
}

function saveClaim(actor: Actor.Implementation, claim: Claim): Promise<void> {
  const earlier = claimsOf(actor).find(({ card }) => card === claim.card);
  // It may have been settled elsewhere while the form was open.
  if (earlier && (isFinal(earlier) || !game.user.isGM)) throw new Refusal("redux.Claim.settled");
  return record(actor, claimStep(actor, claim, false), stepIdOf(claim));
}

function isFinal({ state }: Claim): boolean {
  return state === "paid" || state === "void";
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
    rulesetId: ID,
    intro: t("redux.Claim.intro"),
    confirm: { label, icon: "fa-graduation-cap" },
    controls: () => [
      { kind: "select", name: "stakes", label: t("redux.Claim.stakes"), value: claim.stakes, choices },
      { kind: "switch", name: "shared", label: t("redux.Claim.shared"), value: claim.shared },
    ],
    preview: (chosen) => ({ lines: [t("redux.Claim.worth", { rating: engine.claimRating(answered(chosen)) })] }),
  });
  if (values) await saveClaim(actor, answered(values));
}

/** What the GM can do about a claim, on its card and on the sheet alike. */
export function rulingsOn(actor: Actor.Implementation, claim: Claim): CardButton[] {
  if (!game.user.isGM || isFinal(claim)) return [];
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
    run: () => saveClaim(actor, { ...claim, state: "declined" }),
  };
  return [...(claim.state === "approved" ? [] : [approve]), ...(isOpen(claim) ? [decline] : [])];
}

function claimOn(card: Card): Claim | undefined {
  return claimsOf(findActor(card.actor)).find((claim) => claim.card === card.parent.id);
}

/** With no target number, as in a contest, it is for the GM to say whether it succeeded. */
function mayHaveSucceeded(card: Card): boolean {
  const gradings = card.targetGradings.length ? card.targetGradings : [card.grading];
  return gradings.some(({ result }) => !result.grade || engine.isSuccess(result.grade));
}

/** A regrade to a failure voids the card's claim, with any IP that it has brought. A regrade back restores it. */
export function correctedClaim(card: Card): PendingStep[] {
  const [actor, claim, failed] = [findActor(card.actor), claimOn(card), !mayHaveSucceeded(card)];
  if (!actor || !claim || failed === (claim.state === "void")) return [];
  const [change] = historyOf(actor).step(stepIdOf(claim))?.changes ?? [];
  const asRuled = change?.kind === "rule" ? (change.given as { claim: Claim }).claim : claim;
  if (asRuled.state === "paid") return [];
  return [{ actor, id: stepIdOf(claim), draft: claimStep(actor, asRuled, failed), amends: true }];
}

export function claimNotes(card: Card): string[] {
  const claim = claimOn(card);
  return claim ? [t("redux.Claim.note", { claim: claimText(claim) })] : [];
}

export function claimButtons(card: Card): CardButton[] {
  const actor = findActor(card.actor);
  if (!actor?.isOwner) return [];
  const claim = claimOn(card);
  if (claim) return rulingsOn(actor, claim);

  if (!mayHaveSucceeded(card) || !characterOf(actor)?.heldSkill(card.key)) return [];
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
