import { AS_ANSWER } from "../contract/check.ts";
import { formatDamage, parseDamage } from "../engine/core/formula.ts";
import { type Part, totalOf } from "../engine/core/parts.ts";
import { RuleError } from "../engine/core/problems.ts";
import { probablyMeant, squash } from "../engine/core/spelling.ts";
import type { ActorModel } from "./actor.ts";
import { listedSkills } from "./skill-list.ts";

/** What `@name` may mean for an actor: what an ability adds to a roll, or the total of a skill. */
function valueNamed(actor: ActorModel, name: string): Part {
  const abilities = actor.abilityValues();
  const ability = abilities.find(({ key }) => squash(key) === squash(name));
  if (ability) return { key: ability.key, value: ability.value };
  const skills = [...actor.heldSkills.values(), ...listedSkills(actor.ruleset)].filter(({ hasTotal }) => hasTotal);
  const skill = skills.find(({ fullKey }) => squash(fullKey) === squash(name));
  if (skill)
    return { key: "bonus", name: skill.label, value: totalOf(actor.planCheck(skill.fullKey, AS_ANSWER).parts) };
  const suggestion =
    probablyMeant(
      name,
      [...abilities, ...skills].map(({ key }) => key),
    ) ?? "";
  throw new RuleError(
    "unknownValue",
    { name, actor: actor.parent.name, suggestion },
    `The actor has no value @${name}.`,
  );
}

/** A formula of dice and a number alone, with the owner's values that it used among its named parts. */
export function withOwnValues(actor: ActorModel, damage: { formula: string; parts: Part[] }) {
  const { values = [], ...plain } = parseDamage(damage.formula);
  const own = values.map(({ name, sign }) => {
    const part = valueNamed(actor, name);
    return { ...part, value: sign * part.value };
  });
  return { formula: formatDamage(plain), parts: [...own, ...damage.parts] };
}
