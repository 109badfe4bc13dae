import type { Activity } from "../../contract/activity.ts";
import { type Details, requireChoice } from "../../engine/core/problems.ts";
import * as engine from "../../engine/sanctioned/index.ts";
import { amountControl, choicesOf, type Control, numberIn, textIn } from "../../forms/controls.ts";
import { add } from "../../history/changes.ts";
import { rest } from "../../ledger/rest.ts";
import { keyFromData } from "../../platform/language.ts";
import { compareText, numeral, t } from "../../platform/text.ts";
import { AWARDS, type SanctionedActor, SanctionedCharacter } from "./actors.ts";
import { SanctionedSkill } from "./skill.ts";

type Own = Activity<SanctionedActor>;

function pointsLeft(build: engine.Character, pool: engine.PointPool): number {
  const { spent, total } = engine.pointBudget(build, pool);
  return total - spent;
}

function poolWording({ pool }: Details): Details {
  return { pool: t(keyFromData(`sanctioned.Points.${String(pool)}`)) };
}

const gainLevel: Own = {
  id: "gainLevel",
  icon: "fa-angles-up",
  party: true,
  isOffered: (actor) => actor instanceof SanctionedCharacter,
  controls: () => [amountControl(t("sanctioned.Dialog.levels"), engine.CAREER_LEVEL_RANGE.max - 1)],
  plan(actor, values) {
    if (!(actor instanceof SanctionedCharacter)) return null;
    const { build } = actor;
    const level = Math.min(engine.CAREER_LEVEL_RANGE.max, build.careerLevel + numberIn(values, "amount", 1));
    if (level === build.careerLevel) return null;
    const preview = engine.POINT_POOLS.map((pool) => {
      const [carried, left] = [pointsLeft(build, pool), pointsLeft({ ...build, careerLevel: level }, pool)];
      const details = {
        pool: t(`sanctioned.Points.${pool}`),
        carried: numeral(carried),
        gained: left - carried,
        left: numeral(left),
      };
      return t("sanctioned.Dialog.carryOver", details);
    });
    return {
      code: "gainLevel",
      details: { level },
      changes: [add(actor, "careerLevel", level - build.careerLevel)],
      preview,
    };
  },
  wording: (_details, { differences: [level] }) => ({ ...(level && { level: Number(level.after) }) }),
};

const awardPoints: Own = {
  id: "awardPoints",
  icon: "fa-star",
  gmOnly: true,
  party: true,
  isOffered: (actor) => actor instanceof SanctionedCharacter,
  controls() {
    const choices = choicesOf(AWARDS, (pool) => t(`sanctioned.Points.${pool}`));
    const pool: Control = {
      kind: "select",
      name: "pool",
      label: t("sanctioned.Dialog.pool"),
      value: AWARDS[0],
      choices,
    };
    return [pool, amountControl(t("sanctioned.Dialog.points"), 999)];
  },
  plan(actor, values) {
    if (!(actor instanceof SanctionedCharacter)) return null;
    const pool = requireChoice("pool", values.pool ?? AWARDS[0], AWARDS);
    const amount = numberIn(values, "amount", 1);
    return { code: "awardPoints", details: { pool, amount }, changes: [add(actor, `awarded.${pool}`, amount)] };
  },
  wording: poolWording,
};

const buyRanks: Own = {
  id: "buyRanks",
  icon: "fa-graduation-cap",
  isOffered: (actor) => actor instanceof SanctionedCharacter && actor.skillFacts.length > 0,
  controls(actor) {
    const choices = (actor?.itemsOf(SanctionedSkill) ?? [])
      .map(({ key, label }) => ({ value: key, label }))
      .sort((a, b) => compareText(a.label, b.label));
    const value = choices[0]?.value ?? "";
    return [
      { kind: "select", name: "skill", label: t("sanctioned.Dialog.skill"), value, choices },
      {
        ...amountControl(t("sanctioned.Dialog.purchases"), engine.MAX_RANK),
        hint: t("sanctioned.Dialog.purchasesHint"),
      },
    ];
  },
  plan(actor, values) {
    const skill = actor.heldSkills.get(textIn(values, "skill"));
    if (!(actor instanceof SanctionedCharacter && skill instanceof SanctionedSkill)) return null;
    const ranks = engine.ranksAfterPurchase(skill, numberIn(values, "amount", 1));
    const { build } = actor;
    const after = {
      ...build,
      skills: build.skills.map((held) => (held.key === skill.key ? { ...held, ranks } : held)),
    };
    const pool = engine.pointPoolOf(skill);
    const left = pointsLeft(after, pool);
    const details = {
      skill: skill.label,
      gained: ranks - skill.ranks,
      price: pointsLeft(build, pool) - left,
      pool,
    };
    const inWords = { ...details, ...poolWording(details), left: numeral(left) };
    return {
      code: "buyRanks",
      details,
      changes: [add(skill, "ranks", details.gained)],
      preview: [t("sanctioned.Ledger.buyRanks", inWords), t("sanctioned.Dialog.left", inWords)],
      warnings: engine.pointStep(after, pool).warnings,
    };
  },
  wording: poolWording,
};

export const activities: Own[] = [gainLevel, buyRanks, awardPoints, rest];
