import { dieViews } from "../checks/dice-view.ts";
import { mechanicOf } from "../custom/custom-roll.ts";
import { styleOf } from "../custom/game-styles.ts";
import { diceText, labelOfGrade } from "../custom/game-words.ts";
import { recordOf, sum } from "../engine/core/numbers.ts";
import { finishedCharacter } from "../engine/custom/creation.ts";
import { rollFaces } from "../engine/custom/dice-groups.ts";
import { Figures, unranked } from "../engine/custom/figures.ts";
import { toneOf, valuesUsedBy, type GameCheck } from "../engine/custom/game-mechanic.ts";
import type { Game } from "../engine/custom/schema.ts";
import { NO_PROGRESSION } from "../engine/custom/validate.ts";
import { explain } from "../platform/notify.ts";
import { numeral, percent, t } from "../platform/text.ts";

const SKILLS_SHOWN = 8;
const CHART_ROWS = 6;
/** With more difficulties than this, their names are left to the tooltips. */
const MOST_NAMED = 5;

/** A character who has been finished by the game's own budgets. */
export function sampleOf(rules: Game): Figures {
  const blank = new Figures(rules, { attributes: {}, spent: {}, skills: rules.skills.map(unranked) });
  return new Figures(
    rules,
    finishedCharacter(
      blank,
      NO_PROGRESSION,
      rules.weapons.slice(0, 1).map(({ skill }) => skill),
    ),
  );
}

export function sampleCheck(figures: Figures, skill: number, target: number | null): GameCheck {
  return {
    edition: "",
    skill,
    modifier: 0,
    target,
    values: recordOf(valuesUsedBy(figures.game), (name) => figures.named(name)),
  };
}

export function skillTotals(figures: Figures): { label: string; total: number }[] {
  return figures.game.skills
    .map(({ key, name }) => ({ label: name, total: figures.named(key) }))
    .sort((a, b) => b.total - a.total);
}

/** The exact chance of success for skills from the sample's worst to a little past their best, at each difficulty. */
function chartOf(figures: Figures) {
  const { ladder, check } = figures.game;
  const mechanic = mechanicOf(figures.game);
  const totals = skillTotals(figures).map(({ total }) => total);
  const [least, most] = [Math.min(0, ...totals), Math.max(1, ...totals)];
  const exact = Math.max(1, Math.round((most - least) / (CHART_ROWS - 2)));
  const step = exact > 5 ? 5 * Math.round(exact / 5) : exact;
  const columns = ladder.length ? ladder : [{ name: t("Grade.success"), target: check.usualTarget ?? 0 }];
  const rows = Array.from({ length: CHART_ROWS }, (_, row) => least + row * step).map((skill) => ({
    skill: numeral(skill),
    cells: columns.map(({ target }) => {
      const { grades } = mechanic.odds(sampleCheck(figures, skill, target));
      const chance = sum(Object.entries(grades).map(([grade, share]) => (mechanic.isSuccess(grade) ? share : 0)));
      return { text: percent(chance), share: Math.round(100 * chance) };
    }),
  }));
  return {
    columns: columns.map(({ name, target }) => ({ name, target: numeral(target) })),
    rows,
    showsNames: columns.length <= MOST_NAMED,
  };
}

function orReason<View>(view: () => View): View | { reason: string } {
  try {
    return view();
  } catch (error) {
    return { reason: explain(error) };
  }
}

export function sampleView(rules: Game) {
  const figures = sampleOf(rules);
  const shown = (list: readonly { key: string; name: string }[], ending = "") =>
    list.map(({ key, name }) => ({ label: name, value: numeral(figures.named(key + ending)) }));
  return {
    name: rules.name,
    dice: diceText(rules),
    style: styleOf(rules),
    vitals: [
      ...shown(rules.pools, "Max"),
      { label: t("Game.defence"), value: numeral(figures.value(rules.combat.defence)) },
    ],
    tiles: [...shown(rules.attributes), ...shown(rules.derived)],
    chips: skillTotals(figures)
      .slice(0, SKILLS_SHOWN)
      .map(({ label, total }) => ({ label, value: numeral(total) })),
    chart: orReason(() => chartOf(figures)),
  };
}

/** Rolls the sample's best skill against a middling difficulty. It goes to no chat log. */
export function sampleRoll(rules: Game) {
  const figures = sampleOf(rules);
  const mechanic = mechanicOf(rules);
  const [{ label, total } = { label: "", total: 0 }] = skillTotals(figures);
  const target = rules.check.usualTarget ?? rules.ladder[Math.floor((rules.ladder.length - 1) / 2)]?.target ?? 0;
  return orReason(() => {
    const check = sampleCheck(figures, total, target);
    const faces = rollFaces(mechanic.groups(check), Math.random);
    const { grade, score } = mechanic.resolve(check, faces);
    const graded = rules.check.grades.find(({ id }) => id === grade);
    return {
      dice: dieViews(mechanic, check, faces),
      grade: graded && labelOfGrade(graded),
      tone: graded && toneOf(graded),
      text: t("Workshop.rolled", {
        skill: label,
        total: numeral(total),
        target: [rules.ladder.find((step) => step.target === target)?.name, numeral(target)].filter(Boolean).join(" "),
        score: numeral(score),
      }),
    };
  });
}
