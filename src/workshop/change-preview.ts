import { actorModel } from "../characters/owner.ts";
import { CustomActor } from "../custom/actors.ts";
import { CustomSkill } from "../custom/items.ts";
import { totalOf } from "../engine/core/parts.ts";
import { stepsOfCreation } from "../engine/custom/creation.ts";
import type { Game } from "../engine/custom/schema.ts";
import { itemModel } from "../items/item.ts";
import { shortened } from "../lists/wording.ts";
import { everyActor } from "../platform/documents.ts";
import { keyFromData } from "../platform/language.ts";
import { numeral, t } from "../platform/text.ts";

/** Each figure of a character under some rules, by a key that a rename leaves alone. */
function figuresOf(actor: CustomActor, rules: Game): Map<string, { name: string; value: number }> {
  const held = actor.parent.items.contents.map(itemModel).filter((model) => model instanceof CustomSkill);
  const skills = held.flatMap((skill) => {
    const listed = rules.skills.find(({ key }) => key === skill.key);
    const name = skill.subskill
      ? t("Skill.withSubskill", { skill: listed?.name ?? skill.parent.name, subskill: skill.subskill })
      : (listed?.name ?? skill.label);
    return listed || skill.source !== "author" ? { ...skill.facts, ...listed, name, fullKey: skill.fullKey } : [];
  });
  const figures = actor.figuresUnder(rules, actor.pools, skills);
  const named = (list: readonly { key: string; name: string }[], ending = "") =>
    list.map(({ key, name }) => [key, { name, value: figures.named(key + ending) }] as const);
  const left = actor.isCharacter ? stepsOfCreation(figures, actor.advancement) : [];
  return new Map([
    ...named(rules.attributes),
    ...named(rules.derived),
    ...named(rules.pools, "Max"),
    ["-defence", { name: t("Game.defence"), value: figures.value(rules.combat.defence) }],
    ...skills.map(
      (skill) => [`skill ${skill.fullKey}`, { name: skill.name, value: totalOf(figures.skillParts(skill)) }] as const,
    ),
    ...left.flatMap(({ key, budget }) =>
      budget
        ? [
            [
              `-${key}`,
              {
                name: t("Workshop.Change.left", { step: t(keyFromData(`Step.${key}.label`)) }),
                value: budget.total - budget.spent,
              },
            ] as const,
          ]
        : [],
    ),
  ]);
}

/** What playing by other rules would do to one actor, in words. */
export function changesToActor(actor: CustomActor, rules: Game): string[] {
  const [before, after] = [figuresOf(actor, actor.rules), figuresOf(actor, rules)];
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((key) => {
    const [was, is] = [before.get(key), after.get(key)];
    if (!was || !is)
      return t(is ? "Workshop.Change.gains" : "Workshop.Change.hidden", {
        name: (is ?? was)?.name ?? "",
        value: numeral(is?.value ?? 0),
      });
    return [
      ...(was.name === is.name ? [] : [t("Workshop.Change.renamed", { from: was.name, to: is.name })]),
      ...(was.value === is.value
        ? []
        : [t("Workshop.Change.moved", { name: is.name, from: numeral(was.value), to: numeral(is.value) })]),
    ];
  });
}

/** A line for each actor that saving a game would change. */
export function changeLines(rules: Game): string[] {
  const actors = everyActor()
    .map(actorModel)
    .filter((model) => model instanceof CustomActor)
    .filter((model) => model.game === rules.id);
  const lines = actors.flatMap((actor) => {
    const changes = changesToActor(actor, rules);
    return changes.length ? t("Party.line", { name: actor.parent.name, text: changes.join("; ") }) : [];
  });
  return shortened([...new Set(lines)]);
}
