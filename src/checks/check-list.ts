import type { ActorModel } from "../characters/actor.ts";
import { actorModel } from "../characters/owner.ts";
import { loadSkillList } from "../characters/skill-list.ts";
import { SubskillModel, type SkillModel } from "../characters/skill.ts";
import { AS_ANSWER, type CheckPlan } from "../contract/check.ts";
import { dataOfKind } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { splitKey } from "../engine/core/keys.ts";
import type { LinkWord } from "../engine/core/links.ts";
import type { Control } from "../forms/controls.ts";
import { draftActor } from "../platform/documents.ts";
import { say } from "../platform/phrases.ts";
import { compareText } from "../platform/text.ts";

/** A skill, ability or save that can be asked for before anyone knows who will roll it. */
export interface ListedCheck extends LinkWord {
  label: string;
  takesSubskill?: boolean;
  /** Someone who can roll it, whose plan shows its ladder and its terms. */
  roller: ActorModel;
}

/** The abilities and saves, and then by name the campaign's skills and any more that these actors hold. */
export async function listChecks(ruleset: Ruleset, actors: readonly ActorModel[]): Promise<ListedCheck[]> {
  const listed = await loadSkillList(ruleset);
  const anyone = actorModel(draftActor(dataOfKind(ruleset.actors.npc, ruleset.id)));
  if (!anyone) return [];
  const skills = new Map<string, ListedCheck>();
  const add = (skill: SkillModel, roller: ActorModel) => {
    if (skills.has(skill.fullKey)) return;
    const { fullKey: key, label } = skill;
    const names = key === skill.key ? [skill.parent.name, label, ...skill.otherNames] : [label];
    skills.set(key, {
      key,
      label,
      names,
      roller,
      takesSubskill: skill instanceof SubskillModel && skill.awaitsSubskill,
    });
  };
  for (const skill of listed) add(skill, anyone);
  for (const actor of actors) for (const skill of actor.heldSkills.values()) add(skill, actor);

  const reserved = ruleset.reservedKeys.flatMap((key) => {
    const { label, attack } = anyone.planCheck(key, AS_ANSWER);
    return attack ? [] : { key, label: say(label), names: [say(label)], roller: anyone };
  });
  return [...reserved, ...[...skills.values()].sort((a, b) => compareText(a.label, b.label))];
}

/** The controls of a plan that make it harder or easier, and so belong to whoever sets the target number. */
export function termControls({ rules }: Ruleset, { check, controls = [] }: Omit<CheckPlan, "target">): Control[] {
  const correctable = rules.correctable?.(check) ?? [];
  return controls.filter((control) => correctable.some(({ name }) => name === control.name));
}

/** A key that names no subskill stands for whichever of them the actor is best at. */
export function bestHeld(actor: ActorModel, key: string): string {
  const held = [...actor.heldSkills.keys()].filter((id) => id !== key && splitKey(id).key === key);
  return held.reduce((best, id) => (actor.passiveValue(id) > actor.passiveValue(best) ? id : best), key);
}
