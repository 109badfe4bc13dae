import type { Activity } from "../../contract/activity.ts";
import { budgetStep } from "../../engine/core/creation.ts";
import * as engine from "../../engine/simpleTwenty/index.ts";
import { amountControl, numberIn, textIn } from "../../forms/controls.ts";
import { add } from "../../history/changes.ts";
import { rest } from "../../ledger/rest.ts";
import type { KeyIn } from "../../platform/language.ts";
import { numeral, t } from "../../platform/text.ts";
import type { SimpleTwentyActor } from "./actors.ts";
import { SimpleTwentySkill } from "./items.ts";
import { skillChoices } from "./words.ts";

type Own = Activity<SimpleTwentyActor>;

function award(id: string, extra: keyof engine.Extras & KeyIn<"simpleTwenty.Dialog">, icon: string): Own {
  return {
    id,
    icon,
    gmOnly: true,
    party: true,
    isOffered: (actor) => actor.isCharacter,
    controls: () => [amountControl(t(`simpleTwenty.Dialog.${extra}`), engine.POINT_RANGE.max)],
    plan(actor, values) {
      const amount = numberIn(values, "amount", 1);
      return { code: id, details: { amount }, changes: [add(actor, `extras.${extra}`, amount)] };
    },
  };
}

function learnable(actor: SimpleTwentyActor | null): SimpleTwentySkill[] {
  return actor?.itemsOf(SimpleTwentySkill).filter((skill) => !skill.awaitsSubskill) ?? [];
}

const spendSkillPoints: Own = {
  id: "spendSkillPoints",
  icon: "fa-graduation-cap",
  isOffered: (actor) => actor.isCharacter && learnable(actor).length > 0,
  controls(actor) {
    const choices = skillChoices(learnable(actor));
    const label = t("simpleTwenty.Choice.skill");
    return [
      { kind: "select", name: "skill", label, value: choices[0]?.value ?? "", choices },
      amountControl(t("simpleTwenty.Dialog.skillPoints"), engine.POINT_RANGE.max),
    ];
  },
  plan(actor, values) {
    const skill = actor.heldSkills.get(textIn(values, "skill"));
    if (!(skill instanceof SimpleTwentySkill)) return null;
    const amount = Math.min(numberIn(values, "amount", 1), engine.POINT_RANGE.max - skill.points);
    if (amount === 0) return null;
    const { spent, total } = engine.skillBudget(actor.dealt);
    const details = { skill: skill.label, amount };
    return {
      code: "spendSkillPoints",
      details,
      changes: [add(skill, "points", amount)],
      preview: [
        t("simpleTwenty.Ledger.spendSkillPoints", details),
        t("simpleTwenty.Dialog.left", { left: numeral(total - spent - amount) }),
      ],
      warnings: budgetStep(
        "skills",
        { spent: spent + amount, total },
        engine.pointWarnings(actor.dealt, { ...skill.facts, points: skill.points + amount }),
      ).warnings,
    };
  },
};

export const activities: Own[] = [
  award("awardSkillPoints", "skillPoints", "fa-star"),
  award("awardFeats", "feats", "fa-medal"),
  spendSkillPoints,
  rest,
];
