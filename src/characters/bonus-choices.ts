import { offeredRulesets } from "../contract/campaign.ts";
import { nameOf } from "../contract/names.ts";
import { dataOfKind, rulesetOf } from "../contract/registry.ts";
import { BONUS_PREFIX, bonusNames, SKILL_PREFIX } from "../effects/effect-changes.ts";
import { type Choice, type Control, fieldControl } from "../forms/controls.ts";
import { draftActor } from "../platform/documents.ts";
import { compareText, t } from "../platform/text.ts";
import type { ActorModel } from "./actor.ts";
import { actorModel } from "./owner.ts";
import { loadSkillList } from "./skill-list.ts";

/** What an effect can aim at in one ruleset. Each choice's value is an effect's key. */
export interface BonusChoices {
  rulesetId: string;
  /** The holder, or a blank character that stands in for one. */
  actor: Actor.Implementation;
  general: Choice[];
  skills: Choice[];
}

/** Each bonus that is not of one skill. */
export function bonusControls(actor: ActorModel): Control[] {
  const names = bonusNames(actor.parent);
  return names.map((name) => ({ ...fieldControl(actor.parent, `bonuses.${name}`), hint: BONUS_PREFIX + name }));
}

/** The bonuses that are not of one skill, and the abilities themselves. */
export function generalBonuses(actor: ActorModel): Choice[] {
  const abilities = actor.abilityValues().map(({ key, path }) => ({
    value: `system.${path}`,
    label: t("Bonus.ability", { name: nameOf(actor.ruleset.id, key) }),
  }));
  const pools = actor.poolSpecs.map(({ key, name }) => ({
    value: SKILL_PREFIX + key,
    label: t("Pool.maximum", { name }),
  }));
  return [...bonusControls(actor).map(({ name, label }) => ({ value: name, label })), ...abilities, ...pools];
}

async function choicesFor(actor: ActorModel): Promise<BonusChoices> {
  const known = [...(await loadSkillList(actor.ruleset)), ...actor.heldSkills.values()];
  const labels = new Map(known.filter(({ hasTotal }) => hasTotal).map(({ fullKey, label }) => [fullKey, label]));
  const skills = Array.from(labels, ([key, label]) => ({ value: SKILL_PREFIX + key, label }));
  return {
    rulesetId: actor.ruleset.id,
    actor: actor.parent,
    general: generalBonuses(actor),
    skills: skills.sort((a, b) => compareText(a.label, b.label)),
  };
}

/** Gear that nobody holds belongs to no ruleset, so it has the choices of each that the world plays. */
export function bonusChoices(owner: Actor.Implementation | Item.Implementation): Promise<BonusChoices[]> {
  const holder = actorModel(owner instanceof Actor ? owner : owner.actor);
  const own = rulesetOf(owner);
  const standIns = () =>
    (own ? [own] : offeredRulesets()).flatMap(
      ({ id, actors }) => actorModel(draftActor(dataOfKind(actors.character, id))) ?? [],
    );
  return Promise.all((holder ? [holder] : standIns()).map(choicesFor));
}
