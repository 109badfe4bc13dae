import type { Activity } from "../../contract/activity.ts";
import { nameOf } from "../../contract/names.ts";
import { requireChoice, type Warning } from "../../engine/core/problems.ts";
import * as engine from "../../engine/disciplines/index.ts";
import { amountControl, choicesOf, numberIn } from "../../forms/controls.ts";
import { add, gainItem, set } from "../../history/changes.ts";
import { t } from "../../platform/text.ts";
import type { DisciplinesActor } from "./actors.ts";
import { addWounds, rest, shortRest } from "./recovery.ts";
import { ID } from "./settings.ts";
import { abilityControl, disciplineName } from "./words.ts";

type Own = Activity<DisciplinesActor>;

const DODGE = "dodge";
const MOST_AWARDED = 20;

function warningsOf(build: engine.Build, step: string): Warning[] {
  return engine.creationSteps(build).find(({ key }) => key === step)?.warnings ?? [];
}

function featChoices(actor: DisciplinesActor | null): (engine.DisciplineKey | typeof DODGE)[] {
  return [
    ...engine.DISCIPLINE_KEYS.filter((key) => !actor?.heldSkills.has(key)),
    ...(actor?.dodge ? [] : ([DODGE] as const)),
  ];
}

function featName(choice: engine.DisciplineKey | typeof DODGE): string {
  return choice === DODGE ? t("disciplines.Part.dodge") : disciplineName(choice);
}

const gainLevels: Own = {
  id: "gainLevels",
  icon: "fa-angles-up",
  gmOnly: true,
  party: true,
  controls: () => [amountControl(t("disciplines.Dialog.levels"), MOST_AWARDED)],
  plan(actor, values) {
    const { level } = actor.build;
    const to = Math.min(level + numberIn(values, "amount", 1), engine.LEVELS.max);
    return to === level
      ? null
      : { code: "gainLevels", details: { from: level, to }, changes: [add(actor, "level", to - level)] };
  },
  wording: (_details, { differences: [level] }) => ({
    ...(level && { from: Number(level.before), to: Number(level.after) }),
  }),
};

const awardFeats: Own = {
  id: "awardFeats",
  icon: "fa-star",
  gmOnly: true,
  party: true,
  controls: () => [amountControl(t("disciplines.Dialog.feats"), MOST_AWARDED)],
  plan(actor, values) {
    const amount = numberIn(values, "amount", 1);
    return { code: "awardFeats", details: { amount }, changes: [add(actor, "feats", amount)] };
  },
};

const spendFeat: Own = {
  id: "spendFeat",
  icon: "fa-graduation-cap",
  isOffered: (actor) => featChoices(actor).length > 0,
  controls(actor) {
    const ids = featChoices(actor);
    return [
      {
        kind: "select",
        name: "feat",
        label: t("disciplines.Dialog.feat"),
        value: ids[0] ?? DODGE,
        choices: choicesOf(ids, featName),
      },
    ];
  },
  plan(actor, values) {
    const { build } = actor;
    const feat = requireChoice("feat", values.feat, featChoices(actor));
    const after = feat === DODGE ? { ...build, dodge: true } : { ...build, disciplines: [...build.disciplines, feat] };
    return {
      code: "spendFeat",
      details: { feat },
      changes: [feat === DODGE ? set(actor, "dodge", true) : gainItem(actor.newDiscipline(feat))],
      warnings: warningsOf(after, "disciplines"),
    };
  },
  wording: ({ feat }) => ({ feat: featName(engine.DISCIPLINE_KEYS.find((key) => key === feat) ?? DODGE) }),
};

const placePoint: Own = {
  id: "placePoint",
  icon: "fa-dumbbell",
  controls: () => [
    abilityControl("ability", t("Dialog.ability"), "con"),
    {
      kind: "select",
      name: "tier",
      label: t("disciplines.Dialog.tier"),
      value: "primary",
      choices: choicesOf(engine.TIERS, (tier) => t(`disciplines.Tier.${tier}`)),
    },
  ],
  plan(actor, values) {
    const { build } = actor;
    const ability = requireChoice("ability", values.ability, engine.ABILITIES);
    const tier = requireChoice("tier", values.tier, engine.TIERS);
    const after = structuredClone(build);
    after.abilities[ability][tier] += 1;
    return {
      code: `${tier}Point`,
      details: { ability, rank: engine.rankOf(after, ability, tier) },
      changes: [add(actor, `abilities.${ability}.${tier}`, 1)],
      warnings: warningsOf(after, `${tier}Points`),
    };
  },
  wording: ({ ability }) => ({ ability: nameOf(ID, String(ability)) }),
};

export const activities: Own[] = [gainLevels, awardFeats, spendFeat, placePoint, shortRest, rest, addWounds];
