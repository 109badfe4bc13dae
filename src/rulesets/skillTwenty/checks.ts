import { abilitySwap } from "../../characters/skill-control.ts";
import { namePhrase } from "../../contract/names.ts";
import type { D20Check } from "../../engine/core/d20.ts";
import { nameFromKey, splitKey } from "../../engine/core/keys.ts";
import { type Part, totalOf } from "../../engine/core/parts.ts";
import { optionalBoolean, requireChoice } from "../../engine/core/problems.ts";
import * as engine from "../../engine/skillTwenty/index.ts";
import { type Control, numberIn } from "../../forms/controls.ts";
import { t } from "../../platform/text.ts";
import type { SkillTwentyActor } from "./actors.ts";
import { ID, settings } from "./settings.ts";
import type { Options, Plan } from "./types.ts";

export interface WeaponProfile {
  weaponClass: engine.WeaponClass;
  lethal: boolean;
}

export const UNARMED = "unarmed";

function circumstances(options: Options): { parts: Part[]; controls: Control[] } {
  const counter = (name: "advantages" | "disadvantages"): Control & { value: number } => {
    return {
      kind: "number",
      name,
      label: t(`skillTwenty.Dialog.${name}`),
      value: numberIn(options, name, 0),
      min: 0,
      max: 20,
      optional: true,
    };
  };
  const [advantages, disadvantages] = [counter("advantages"), counter("disadvantages")];
  return {
    parts: engine.circumstanceParts(advantages.value, disadvantages.value),
    controls: [advantages, disadvantages],
  };
}

/** An NPC rolls only when it aims at a fixed number, so against someone who rolls it takes 10. */
function withOptions(actor: SkillTwentyActor, prepared: engine.PreparedCheck, options: Options, shown: Control[]) {
  const { parts, warnings, ...check } = prepared;
  const isContestingNpc = options.opposed === "rolled" && !actor.isCharacter;
  const value = isContestingNpc && (optionalBoolean("npcTakesTen", options.npcTakesTen) ?? true);
  const asked = options.take ?? (value ? 10 : undefined);
  const take = asked === undefined ? undefined : requireChoice("take", asked, [10] as const);
  const control: Control = { kind: "switch", name: "npcTakesTen", label: t("skillTwenty.Dialog.npcTakesTen"), value };
  return { parts, warnings, check: { ...check, take }, controls: isContestingNpc ? [control, ...shown] : shown };
}

function skillLabel(actor: SkillTwentyActor, fullKey: string, subskill: string): string {
  const found = actor.findSkill(fullKey);
  if (found?.fullKey === fullKey || !subskill) return found?.label ?? fullKey;
  const { key, subskill: slug } = splitKey(fullKey);
  const subject = subskill === slug ? nameFromKey(slug) : subskill;
  return t("Skill.withSubskill", { skill: found?.parent.name ?? key, subskill: subject });
}

export function planSkill(actor: SkillTwentyActor, skill: engine.Skill, options: Options, further: Part[] = []): Plan {
  const key = engine.fullKeyOf(skill);
  const { ability, control } = abilitySwap(ID, engine.ABILITIES, skill.ability, options);
  const { parts, controls } = circumstances(options);
  const bonuses = [...actor.skillBonusParts(key), ...actor.bonus.parts("checks"), ...further, ...parts];
  return {
    key,
    label: skillLabel(actor, key, skill.subskill),
    img: actor.findSkill(key)?.parent.img ?? undefined,
    ...withOptions(actor, engine.skillCheck(skill, actor.modifiers, { ability, bonuses }), options, [
      ...controls,
      control,
    ]),
  };
}

export function planAbility(actor: SkillTwentyActor, ability: engine.Ability, options: Options): Plan {
  const { parts, controls } = circumstances(options);
  const check = engine.abilityCheck(ability, actor.modifiers, [...actor.bonus.parts("checks"), ...parts]);
  return {
    key: ability,
    label: namePhrase(ID, ability),
    ...withOptions(actor, check, options, controls),
    ladder: engine.oneStepEasier(actor.ruleset.rules.ladder),
  };
}

export function planInitiative(actor: SkillTwentyActor, options: Options): Plan {
  const parts = [
    ...engine.initiativeParts(actor.skillFacts, actor.modifiers),
    ...actor.skillBonusParts(engine.CORE_SKILLS.initiative),
    ...actor.bonus.parts("checks", "initiative"),
  ];
  const takesTen = !actor.isCharacter && !options.rollOff && !settings.npcsRollInitiative.value;
  const check: D20Check = { modifier: totalOf(parts), take: takesTen ? 10 : undefined };
  return { key: "initiative", label: namePhrase(ID, "initiative"), parts, check };
}

export function planAttack(actor: SkillTwentyActor, weapon: engine.Weapon, options: Options): Plan {
  const skill = engine.weaponSkill(weapon, actor.skillFacts, actor.listedFacts);
  const plan = planSkill(actor, skill, options, actor.bonus.withWeapon("attack", weapon));
  const profile: WeaponProfile = { weaponClass: weapon.weaponClass, lethal: weapon.lethal };
  const parts = [...engine.damageParts(weapon, actor.modifiers), ...actor.bonus.withWeapon("damage", weapon)];
  return {
    ...plan,
    check: { ...plan.check, naturalTwentySucceeds: settings.naturalTwentyHits.value },
    attack: { profile, damage: { formula: weapon.damage, parts } },
  };
}

export function planUnarmed(actor: SkillTwentyActor, options: Options): Plan {
  return { ...planAttack(actor, engine.UNARMED, options), key: UNARMED, label: namePhrase(ID, UNARMED) };
}
