import { abilitySwap } from "../../characters/skill-control.ts";
import { namePhrase, partWording } from "../../contract/names.ts";
import { type Part, totalOf, withoutZeros } from "../../engine/core/parts.ts";
import type { Phrase, Wording } from "../../engine/core/phrase.ts";
import { optionalBoolean, optionalInteger, requireChoice } from "../../engine/core/problems.ts";
import * as engine from "../../engine/sanctioned/index.ts";
import { choicesOf, type Control } from "../../forms/controls.ts";
import { Refusal } from "../../platform/notify.ts";
import { phrase, say } from "../../platform/phrases.ts";
import { t } from "../../platform/text.ts";
import type { SanctionedActor } from "./actors.ts";
import { type CardExtra, levelControl } from "./card.ts";
import { circumstancesOf, numberOption } from "./circumstances.ts";
import type { SanctionedWeapon } from "./items.ts";
import { oppositionTo } from "./opposition.ts";
import { counterParts, forteParts, synergyParts } from "./perks.ts";
import { ID, settings } from "./settings.ts";
import { SanctionedSkill } from "./skill.ts";
import type { Options, Plan } from "./types.ts";

/** What is rolled. A bare attribute is a skill with no ranks and no item. */
interface Subject {
  label: Wording;
  facts: engine.Skill;
  skill?: SanctionedSkill;
}

export function subjectOf(actor: SanctionedActor, key: string): Subject | undefined {
  const attribute = engine.ATTRIBUTES.find((id) => id === key);
  if (attribute) return { label: namePhrase(ID, key), facts: { key, kind: "secondary", attribute, ranks: 0 } };
  const named = actor.skillOf(key);
  const skill = named?.kind === "forte" ? actor.skillOf(named.family) : named;
  return skill && { label: skill.label, facts: skill.facts, skill };
}

function rankedFortes(actor: SanctionedActor): SanctionedSkill[] {
  return actor.itemsOf(SanctionedSkill).filter(({ kind, ranks }) => kind === "forte" && ranks > 0);
}

/** What the table should bear in mind, though it changes no number by itself. */
function remindersOf(tags: readonly engine.Tag[], fortes: readonly SanctionedSkill[]): Phrase[] {
  return [
    ...tags
      .flatMap((tag) => engine.REMINDER_TAGS.filter((reminder) => reminder === tag))
      .map((tag) => phrase(`sanctioned.Reminder.${tag}`)),
    ...fortes
      .filter(({ forteAim }) => forteAim === "none")
      .map(({ label, ranks, benefit }) => phrase("sanctioned.Reminder.forte", { forte: label, ranks, benefit })),
  ];
}

/** A macro may give any field of the check, and the working must then show what it gave. */
function poolOf(total: engine.SkillTotal, options: Options) {
  const given = (field: "rank" | "rankBonus" | "attributeBonus") =>
    optionalInteger(field, options[field]) ?? total[field];
  const pool = { rank: given("rank"), rankBonus: given("rankBonus"), attributeBonus: given("attributeBonus") };
  const difference = pool.rankBonus + pool.attributeBonus - total.rankBonus - total.attributeBonus;
  const parts = [...total.parts, ...withoutZeros([{ key: "bonusDice", value: difference }])];
  return { parts, check: { ...pool, bonusDice: total.bonusDice, level: engine.OPPOSED_LEVEL } };
}

export function planSkill(
  actor: SanctionedActor,
  { label, facts, skill }: Subject,
  options: Options,
  {
    dice = [],
    fortes = [],
    notes = [],
    weapon,
  }: { dice?: Part[]; fortes?: SanctionedSkill[]; notes?: Phrase[]; weapon?: SanctionedWeapon },
): Plan {
  const tags = skill?.skillTags ?? [];
  const { ability, control } = abilitySwap(ID, engine.ATTRIBUTES, facts.attribute, options);
  const bonusDice = numberOption(options, "bonusDice");
  const extraDice = [...dice, ...synergyParts(actor, skill), { key: "bonusDice", value: bonusDice.value }];
  const pool = poolOf(actor.totalOf({ ...facts, attribute: ability }, extraDice), options);
  const { circumstances, controls } = circumstancesOf(actor, tags, options);
  const { parts, warnings, automaticFailure } = engine.applyTags(tags, circumstances);
  const faces = [...parts, ...forteParts(actor, fortes, "faces", weapon), ...actor.bonus.parts("faces")];
  const reminders = [...notes, ...remindersOf(tags, fortes)];
  const extra: CardExtra = { tags, reminders, results: { ...skill?.results } };
  return {
    key: facts.key,
    label,
    img: skill?.parent.img ?? undefined,
    parts: [...pool.parts, ...faces.map(onEachFace)],
    check: {
      ...pool.check,
      modifier: totalOf(faces),
      automaticFailure: automaticFailure || (optionalBoolean("automaticFailure", options.automaticFailure) ?? false),
    },
    warnings,
    notes: reminders.map(say),
    controls: [...controls, ...(skill ? [control] : []), bonusDice],
    extra,
  };
}

/** Tells a modifier apart from the dice, which are listed beside it. */
function onEachFace(part: Part): Part {
  return { ...part, wording: phrase("sanctioned.eachFace", { source: partWording(ID, part) }) };
}

/** The skill that stands in for one tagged `brb`, and the control that chooses it. */
function substitution(actor: SanctionedActor, subject: Subject, options: Options) {
  if (!subject.skill?.skillTags.includes("brb")) return { subject, controls: [] };
  const others = engine.SUBSTITUTE_SKILLS.flatMap((key) => subjectOf(actor, key) ?? []);
  const offered = new Map([subject, ...others].map((entry) => [entry.facts.key, entry]));
  const keys = [...offered.keys()];
  const value = requireChoice("substitute", options.substitute ?? subject.facts.key, keys);
  const chosen = offered.get(value) ?? subject;
  const choices = choicesOf(keys, (key) => say(offered.get(key)?.label ?? key));
  const control: Control = {
    kind: "select",
    name: "substitute",
    label: t("sanctioned.Dialog.substitute"),
    value,
    choices,
  };
  const standingIn = phrase("sanctioned.inPlaceOf", { substitute: chosen.label, skill: subject.label });
  return {
    subject: { ...chosen, label: value === subject.facts.key ? chosen.label : standingIn },
    controls: [control],
  };
}

export function planTask(actor: SanctionedActor, asked: Subject, options: Options): Plan {
  const { subject, controls } = substitution(actor, asked, options);
  const { key, kind, family } = subject.facts;
  const fortes = rankedFortes(actor).filter((forte) => forte.family === (kind === "family" ? key : family));
  const { against, notes, controls: opposing } = oppositionTo(actor, subject.skill, options);
  const plan = planSkill(actor, subject, options, { fortes, notes });
  const shown = [...opposing, ...controls, ...plan.controls];
  if (against || options.opposed) return { ...plan, target: against?.target, secret: against?.secret, controls: shown };
  const level = optionalInteger("level", options.level, engine.LEVEL_RANGE) ?? engine.LEVEL_RANGE.min;
  const rise = engine.difficultyRise(actor.careerLevel, settings.levelsPerDifficulty.value);
  return { ...plan, check: { ...plan.check, level, rise }, controls: [levelControl(level), ...shown] };
}

export function planAttack(actor: SanctionedActor, weapon: SanctionedWeapon, options: Options): Plan {
  const subject = subjectOf(actor, weapon.skill);
  if (!subject) throw new Refusal("sanctioned.noWeaponSkill", { weapon: weapon.label });
  const fortes = rankedFortes(actor).filter(({ key }) => key === weapon.forte);
  const plan = planSkill(actor, subject, options, { dice: actor.bonus.withWeapon("attack", weapon), fortes, weapon });
  const extraDamage = numberOption(options, "extraDamage");
  const parts = withoutZeros([
    ...actor.bonus.withWeapon("damage", weapon),
    ...forteParts(actor, fortes, "damage", weapon),
    ...counterParts(actor, "damage", [subject.skill]),
    { key: "extraDamage", value: extraDamage.value },
  ]);
  return {
    ...plan,
    controls: [...plan.controls, extraDamage],
    attack: { profile: {}, damage: { formula: weapon.damage, parts } },
  };
}

export function planInitiative(actor: SanctionedActor, options: Options): Plan {
  const subject = { label: namePhrase(ID, "initiative"), facts: actor.coreSkill(engine.REACTIONS) };
  const plan = planSkill(actor, subject, options, { dice: actor.initiativeDice() });
  return { ...plan, key: "initiative", target: engine.INITIATIVE_DIFFICULTY };
}
