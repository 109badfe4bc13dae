import type { Activity } from "../../contract/activity.ts";
import { nameOf } from "../../contract/names.ts";
import { type Details, requireChoice } from "../../engine/core/problems.ts";
import * as engine from "../../engine/skillTwenty/index.ts";
import { amountControl, choicesOf, type Control, type FormValues, numberIn } from "../../forms/controls.ts";
import { add, set } from "../../history/changes.ts";
import { rest } from "../../ledger/rest.ts";
import { t } from "../../platform/text.ts";
import type { SkillTwentyActor } from "./actors.ts";
import { ID } from "./settings.ts";

type Own = Activity<SkillTwentyActor>;

function abilityControl(): Control {
  const choices = choicesOf(engine.ABILITIES, (id) => nameOf(ID, id));
  return { kind: "select", name: "ability", label: t("Dialog.ability"), value: engine.ABILITIES[0], choices };
}

function abilityIn(values: FormValues): engine.Ability {
  return requireChoice("ability", values.ability, engine.ABILITIES);
}

function warningsAfterSpending({ advancement }: SkillTwentyActor, price: number) {
  const { spent, total } = engine.experienceBudget(advancement);
  return engine.experienceWarnings({ experience: total, skillPoints: spent + price });
}

function abilityWording({ ability }: Details): Details {
  return { ability: nameOf(ID, String(ability)) };
}

const award: Own = {
  id: "awardExperience",
  icon: "fa-star",
  gmOnly: true,
  party: true,
  controls: () => [amountControl(t("skillTwenty.Dialog.experience"), 999)],
  plan(actor, values) {
    const amount = numberIn(values, "amount", 1);
    return { code: "awardExperience", details: { amount }, changes: [add(actor, "advancement.experience", amount)] };
  },
};

const buySkillPoints: Own = {
  id: "buySkillPoints",
  icon: "fa-graduation-cap",
  controls: () => [
    { ...amountControl(t("skillTwenty.Dialog.skillPoints"), 999), hint: t("skillTwenty.Dialog.skillPointsHint") },
  ],
  plan(actor, values) {
    const amount = numberIn(values, "amount", 1);
    const price = engine.priceOf("skillPoint", amount);
    const changes = [add(actor, "advancement.skillPoints", amount)];
    return {
      code: "buySkillPoints",
      details: { amount, price },
      changes,
      warnings: warningsAfterSpending(actor, price),
    };
  },
};

const raiseAbility: Own = {
  id: "raiseAbility",
  icon: "fa-dumbbell",
  controls: () => [abilityControl()],
  plan(actor, values) {
    const ability = abilityIn(values);
    const price = engine.priceOf("ability");
    const changes = [add(actor, `abilities.${ability}.score`, 1), add(actor, `advancement.raised.${ability}`, 1)];
    const details = { ability, price };
    return { code: "raiseAbility", details, changes, warnings: warningsAfterSpending(actor, price) };
  },
  wording: abilityWording,
};

const surgery: Own = {
  id: "surgery",
  icon: "fa-user-doctor",
  gmOnly: true,
  isOffered: (actor) => actor.needsSurgery,
  controls: () => [],
  plan: (actor) => ({ code: "surgery", changes: [set(actor, "criticalWounds", 0)] }),
};

const lastingLoss: Own = {
  id: "lastingLoss",
  icon: "fa-crutch",
  gmOnly: true,
  isOffered: (actor) => actor.needsSurgery,
  controls: () => [abilityControl(), amountControl(t("skillTwenty.Dialog.pointsLost"), 10)],
  plan(actor, values) {
    const ability = abilityIn(values);
    const amount = Math.min(numberIn(values, "amount", 1), actor.build.abilities[ability].score);
    const loss = [add(actor, `abilities.${ability}.score`, -amount), add(actor, `advancement.lost.${ability}`, amount)];
    return {
      code: "lastingLoss",
      details: { ability, amount },
      changes: [...loss, set(actor, "criticalWounds", 0)],
    };
  },
  wording: abilityWording,
};

export const activities: Own[] = [award, buySkillPoints, raiseAbility, rest, surgery, lastingLoss];
