import { breakdownOf } from "../../contract/names.ts";
import * as engine from "../../engine/sanctioned/index.ts";
import { compareText, t } from "../../platform/text.ts";
import type { Row } from "../../sheets/views.ts";
import { SanctionedCharacter, type SanctionedActor } from "./actors.ts";
import { ID } from "./settings.ts";
import type { SanctionedSkill } from "./skill.ts";

function byKindAndName(a: SanctionedSkill, b: SanctionedSkill): number {
  return engine.KINDS.indexOf(a.kind) - engine.KINDS.indexOf(b.kind) || compareText(a.parent.name, b.parent.name);
}

/** Each family with its skills and fortés, then whatever has no family, then the secondary skills. */
export function skillGroups(all: readonly SanctionedSkill[]): { label: string; skills: SanctionedSkill[] }[] {
  const skills = all.toSorted(byKindAndName);
  const families = skills.filter(({ kind }) => kind === "family");
  const groups = new Map(families.map((family) => [family.key, { label: family.label, skills: [family] }]));
  const loose = { label: t("sanctioned.Group.other"), skills: new Array<SanctionedSkill>() };
  for (const skill of skills.filter(engine.hasFamily)) (groups.get(skill.family) ?? loose).skills.push(skill);
  const secondary = {
    label: t("sanctioned.Group.secondary"),
    skills: skills.filter(({ kind }) => kind === "secondary"),
  };
  return [...groups.values(), loose, secondary];
}

/** What a rank costs this character, and how far the skill may go. */
function buyingFacts(actor: SanctionedCharacter, { facts }: SanctionedSkill, rank: number): Partial<Row> {
  const cap = engine.capOf(facts, actor.careerLevel, actor.profession);
  const price = engine.priceOf(facts, actor.profession);
  return { tags: [t("sanctioned.Row.ofCap", { rank, cap }), t("sanctioned.Row.price", { price })] };
}

function playTags({ rank, counterBonus, threat }: engine.SkillTotal): string[] {
  return [
    ...(rank ? [t("sanctioned.Row.rank", { rank })] : []),
    ...(counterBonus ? [t("sanctioned.Row.counter", { counter: counterBonus })] : []),
    ...(threat < engine.SIDES ? [t("sanctioned.Row.threat", { threat })] : []),
  ];
}

export function skillFacts(actor: SanctionedActor, skill: SanctionedSkill, isEditing: boolean): Partial<Row> {
  const { facts } = skill;
  const total = actor.totalOf(facts);
  const isOurs = engine.inProfession(facts, actor.profession);
  const rolled = { total: t("sanctioned.pool", { pool: total.pool }), breakdown: breakdownOf(ID, total.parts) };
  const forte = { rolls: false, breakdown: skill.benefit, tags: playTags({ ...total, counterBonus: 0 }) };
  return {
    tags: playTags(total),
    muted: total.rank === 0,
    heads: skill.kind === "family",
    ...(skill.kind === "forte" ? forte : rolled),
    ...(isEditing && {
      badge: isOurs ? { icon: "fa-briefcase", label: t("sanctioned.Row.inProfession") } : undefined,
      controls: skill.parent.actor ? [skill.ranksControl()] : [],
      ...(actor instanceof SanctionedCharacter && buyingFacts(actor, skill, total.rank)),
    }),
  };
}
