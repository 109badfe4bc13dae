import { actorModel } from "../characters/owner.ts";
import { scoreText, verdict } from "../checks/check-view.ts";
import { breakdownOf, chipsOf } from "../contract/names.ts";
import { rulesetById } from "../contract/registry.ts";
import { damageTotal } from "../harm/damage.ts";
import { harmText } from "../harm/harm-view.ts";
import { findActor } from "../platform/documents.ts";
import { fingerprint } from "../platform/ids.ts";
import { tokenName } from "../platform/mob-names.ts";
import { numeral, t } from "../platform/text.ts";
import { canSeeNumbersOf, canSeePerson, canSeeSecrets } from "../table/secrets.ts";
import { costText, harmWords, saveText } from "./action-wording.ts";
import type { Affected } from "./affected.ts";
import type { UseCard } from "./with-use.ts";

function saveView(card: UseCard, affected: Affected) {
  if (!card.use.action.save.key || !card.reaches(affected)) return null;
  const { rules } = rulesetById(card.ruleset);
  const { save } = affected;
  const score = save && rules.score(rules.mechanic.resolve(save.check, save.faces));
  const isRuled = card.rulings.saved?.[fingerprint(affected.uuid)] !== undefined;
  const shown = save && score !== undefined && canSeeNumbersOf(affected);
  const dice = save ? t("Card.diceText", { dice: save.faces.join(", ") }) : "";
  const working = shown
    ? [scoreText(card.ruleset, score), save.faces.length && dice, breakdownOf(card.ruleset, save.parts)]
    : [];
  const hasSaved = card.hasSaved(affected);
  return {
    verdict: verdict(t(hasSaved ? "Action.saved" : "Action.notSaved"), hasSaved ? "good" : "bad"),
    working: [...working, isRuled && t("Action.ruled")].filter(Boolean).join(" · "),
    overrule:
      game.user.isGM && !card.isUndone
        ? t(hasSaved ? "Action.ruleFailed" : "Action.ruleSaved", { name: affected.name })
        : "",
  };
}

/** All that this user sees of the action on a card. */
export function useView(card: UseCard, takesMore = true) {
  const { action, rolled } = card.use;
  const known = card.affected.filter(canSeePerson);
  const rows = known.map((each) => ({
    uuid: each.uuid,
    name: each.name,
    save: saveView(card, each),
    harm: card.rowView(each),
  }));
  const showsHarm = !!rolled.damage && (!known.length || known.some((each) => card.reaches(each)));
  const user = findActor(card.actor);
  const isOpen = action.affects === "targets" && !card.isUndone;
  const unseen = takesMore && isOpen && canSeeSecrets() ? card.unseenInside.map(tokenName) : [];
  const facts = [
    card.wentWide && t("Map.missedSpot"),
    action.save.key && saveText(action.save, actorModel(user)),
    costText(action.cost, actorModel(user)),
  ];
  return {
    amount: showsHarm ? harmWords(action.harm, numeral(Math.max(0, damageTotal(rolled)))) : "",
    formula: rolled.faces.length ? rolled.damage?.formula : "",
    dice: rolled.faces,
    chips: chipsOf(card.ruleset, rolled.damage?.parts ?? []),
    facts: facts.filter(Boolean).join(" · "),
    rows: rows.filter(({ save, harm }) => save ?? harm),
    isUndone: card.isUndone,
    mayAdd: takesMore && game.user.isGM && isOpen,
    unseen: unseen.length ? t("Map.unseenInside", { names: unseen.join(", ") }) : "",
    mayUndo: !card.isUndone && !!user?.isOwner,
  };
}

export function useText({ amount, facts, rows, isUndone }: ReturnType<typeof useView>): string[] {
  const lines = rows.map(
    ({ name, save, harm }) => `${name}: ${[save?.verdict.label, harmText(harm)].filter(Boolean).join(", ")}`,
  );
  return [amount, facts, ...lines, isUndone ? t("Action.undone") : ""].filter(Boolean);
}
