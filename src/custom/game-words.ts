import { nameFromKey } from "../engine/core/keys.ts";
import type { Details } from "../engine/core/problems.ts";
import type { Formula } from "../engine/custom/expression.ts";
import { scoreHoldsTarget, type GameCheck } from "../engine/custom/game-mechanic.ts";
import type { Game } from "../engine/custom/schema.ts";
import type { TextKey } from "../platform/language.ts";
import { addWords, numeral, t } from "../platform/text.ts";

export function labelOfGrade({ id, label }: { id: string; label?: string }): string {
  return label ?? nameFromKey(id);
}

/** "2d6". A number that is a formula shows as N, unless it is to be `spelt` out. */
export function diceText({ check }: Game, spelt = false): string {
  const figure = (formula: Formula) => (/^\d+$/.test(String(formula)) ? String(formula) : spelt ? `(${formula})` : "N");
  return check.dice
    .map(({ count, sides, explode }) => `${figure(count)}d${figure(sides)}${explode ? "!" : ""}`)
    .join(" + ");
}

/** What a language file would hold for a game, under each of these ids. */
export function addWordsOf(rules: Game, ids: readonly string[]): void {
  const chain = rules.pools.filter(({ takesHarm }) => takesHarm).map(({ name }) => name);
  const own = {
    name: rules.name,
    dice: diceText(rules),
    suits: rules.about.split("\n")[0] ?? "",
    "Sheet.bar": chain.join(" + "),
    ...Object.fromEntries([...rules.attributes, ...rules.derived].map(({ key, name }) => [`Ability.${key}`, name])),
    ...Object.fromEntries(rules.check.grades.map((grade) => [`Grade.${grade.id}`, labelOfGrade(grade)])),
  };
  const texts = Object.entries(own)
    .filter(([key, text]) => text || key === "suits")
    .map(([key, text]) => [key, () => text] as const);
  const shared: Record<string, TextKey> = {
    "Dialog.target": "Game.target",
    "Dialog.ability": "Game.Item.FIELDS.attribute.label",
    ...(scoreHoldsTarget(rules) && { "Card.score.other": "Game.margin" }),
    ...(!rules.name && { name: "Game.missingName" }),
  };
  const borrowed = Object.entries(shared).map(
    ([key, theirs]) => [key, (details?: Details) => t(theirs, details)] as const,
  );
  addWords(ids.flatMap((id) => [...texts, ...borrowed].map(([key, text]) => [`${id}.${key}`, text] as const)));
}

/** What a sheet shows for a check. The dice would say nothing, being the same for every skill. */
export function skillText({ automaticFailure, skill }: GameCheck): string {
  return automaticFailure ? "—" : numeral(skill);
}
