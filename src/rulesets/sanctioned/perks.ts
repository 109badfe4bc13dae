import { type Part, withoutZeros } from "../../engine/core/parts.ts";
import * as engine from "../../engine/sanctioned/index.ts";
import { phrase } from "../../platform/phrases.ts";
import type { SanctionedActor } from "./actors.ts";
import type { SanctionedWeapon } from "./items.ts";
import { SanctionedSkill } from "./skill.ts";

/** What these fortés add to the faces or to the damage. Most count only when the user ticks them. */
export function forteParts(
  actor: SanctionedActor,
  fortes: readonly SanctionedSkill[],
  aim: "faces" | "damage",
  weapon?: SanctionedWeapon,
): Part[] {
  return fortes.flatMap(({ key, forteAim, isConstant, ranks, parent: { name } }) => {
    const part = { key: "forte", name, value: forteAim === aim ? engine.forteBonus(ranks) : 0 };
    return isConstant && weapon?.forte === key ? withoutZeros([part]) : actor.bonus.ifTicked(part, aim);
  });
}

export function synergyParts(actor: SanctionedActor, skill: SanctionedSkill | undefined): Part[] {
  return (skill?.linked("synergies") ?? []).flatMap((key) => {
    const helper = actor.skillOf(key);
    if (!helper) return [];
    const value = engine.synergyDice(engine.skillTotal(helper.facts, actor.totalContext), helper.counterAim);
    return actor.bonus.ifTicked({ key: "synergy", name: helper.parent.name, value }, "dice");
  });
}

/** The counter bonuses of those skills that aim theirs here. Dodge's has the authors' own rule. */
export function counterParts(
  actor: SanctionedActor,
  aim: engine.CounterAim,
  skills: Iterable<unknown> = actor.heldSkills.values(),
): Part[] {
  return [...skills].flatMap((skill) => {
    if (
      !(skill instanceof SanctionedSkill) ||
      skill.counterAim !== aim ||
      !skill.hasTotal ||
      skill.key === engine.DODGE
    )
      return [];
    const value = engine.skillTotal(skill.facts, actor.totalContext).counterBonus;
    return value
      ? { key: "counter", wording: phrase("sanctioned.counterOf", { skill: skill.parent.name }), value }
      : [];
  });
}
