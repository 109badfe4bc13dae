import { actorModel } from "../../characters/owner.ts";
import { listedSkill, listedSkills } from "../../characters/skill-list.ts";
import { SkillModel } from "../../characters/skill.ts";
import { recordOf } from "../../engine/core/numbers.ts";
import * as engine from "../../engine/sanctioned/index.ts";
import { choicesOf, fieldControl, type Choice, type Control } from "../../forms/controls.ts";
import { ItemModel } from "../../items/item.ts";
import { withFields } from "../../platform/data-model.ts";
import { choice, count, group, list, text, toggle } from "../../platform/fields.ts";
import { compareText, t } from "../../platform/text.ts";

const RESULTS = ["criticalFailure", "criticalSuccess", "olympianSuccess"] as const;
const LINKS = ["synergies", "opposedBy"] as const;

export type Results = Partial<Record<engine.Grade, string>>;

/** The campaign's skills and the owner's, by key. */
function knownSkills(item: ItemModel): SanctionedSkill[] {
  const held = actorModel(item.parent.actor)?.heldSkills.values() ?? [];
  const all = [...(item.ruleset ? listedSkills(item.ruleset) : []), ...held];
  return [...new Map(all.map((skill) => [skill.key, skill])).values()].filter(
    (skill) => skill instanceof SanctionedSkill,
  );
}

/** The known skills of some kinds, by name. A chosen key that nobody knows is kept, so that it is not lost unseen. */
export function skillChoices(item: ItemModel, kinds: readonly engine.Kind[], chosen: readonly string[]): Choice[] {
  const known = knownSkills(item).filter(({ kind }) => kinds.includes(kind));
  const names = new Map([
    ...chosen.filter(Boolean).map((key) => [key, key] as const),
    ...known.map(({ key, label }) => [key, label] as const),
  ]);
  return [...names].map(([value, label]) => ({ value, label })).sort((a, b) => compareText(a.label, b.label));
}

/** The control for a field that holds the key of one skill, or none. */
export function skillSelect(item: ItemModel, path: string, kinds: readonly engine.Kind[]): Control {
  const { name, label, hint, value: stored } = fieldControl(item.parent, path);
  const value = String(stored);
  const choices = [{ value: "", label: t("sanctioned.none") }, ...skillChoices(item, kinds, [value])];
  return { kind: "select", name, label, hint, value, choices };
}

/** A family, a skill, a forté or a secondary skill. */
export class SanctionedSkill extends withFields(SkillModel, () => ({
  kind: choice(engine.KINDS, "skill", "sanctioned.Kind"),
  family: text(),
  attribute: choice(engine.ATTRIBUTES, "int", "Ability"),
  ranks: count(0, 999),
  skillTags: list(choice(engine.TAGS, "acp", "sanctioned.Tag")),
  uses: text(),
  benefit: text(),
  /** What a forté adds to, and whether it does so unasked with the weapons that name it. */
  forteAim: choice(engine.FORTE_AIMS, "none", "sanctioned.ForteAim"),
  isConstant: toggle(),
  counterAim: choice(engine.COUNTER_AIMS, "synergy", "sanctioned.CounterAim"),
  synergies: list(text()),
  opposedBy: list(text()),
  results: group(recordOf(RESULTS, () => text())),
})) {
  static override LOCALIZATION_PREFIXES = [...ItemModel.LOCALIZATION_PREFIXES, "SKILLWRIGHT.sanctioned.Skill"];

  override get hasTotal(): boolean {
    return this.kind !== "forte";
  }

  override get personalFields(): string[] {
    return [...super.personalFields, "ranks"];
  }

  override get label(): string {
    const name = this.parent.name.replace(/^\*/, "");
    return this.kind === "forte" ? t("sanctioned.forteName", { name }) : name;
  }

  override get otherNames(): string[] {
    return [engine.notationOf(this.kind, this.parent.name, this.related(this.family)?.parent.name)];
  }

  /** A plain copy, because the engine spreads what it is given. */
  get facts(): engine.Skill & { name: string } {
    const { key, kind, family, attribute, ranks } = this;
    return { key, kind, family, attribute, ranks, name: this.parent.name };
  }

  /** An imported list names skills as people write them. */
  linked(link: (typeof LINKS)[number]): string[] {
    return this[link].map(engine.keyFromNotation);
  }

  override get opposingKeys(): string[] {
    return this.linked("opposedBy");
  }

  /** Another skill, as this one's owner or the campaign has it. */
  related(key: string): SkillModel | undefined {
    return actorModel(this.parent.actor)?.heldSkills.get(key) ?? (this.ruleset && listedSkill(this.ruleset, key));
  }

  override accept(path: string, value: unknown): unknown {
    if (path === "system.ranks") return engine.ranksAfterPurchase({ kind: this.kind, ranks: Number(value) }, 0);
    if (!LINKS.some((link) => path === `system.${link}`) || !Array.isArray(value)) return super.accept(path, value);
    const known = knownSkills(this);
    return value
      .map(String)
      .map((name) => known.find(({ label }) => label === name)?.key ?? engine.keyFromNotation(name));
  }

  ranksControl(): Control {
    const control = fieldControl(this.parent, "ranks");
    return control.kind === "number" ? { ...control, step: engine.rankStep(this) } : control;
  }

  override controls(): Control[] {
    const identity = [
      ...(this.parent.actor ? [this.ranksControl()] : []),
      ...this.fieldControls("kind"),
      ...(engine.hasFamily(this) ? [skillSelect(this, "family", ["family"])] : []),
    ];
    if (this.kind === "forte") return [...identity, ...this.fieldControls("benefit", "forteAim", "isConstant")];
    const { name, label } = fieldControl(this.parent, "skillTags");
    const tags = choicesOf(engine.TAGS, (tag) => t(`sanctioned.Tag.${tag}`));
    return [
      ...identity,
      ...this.fieldControls("attribute", ...(this.parent.actor ? ["bonus"] : [])),
      { kind: "multi", name, label, value: this.skillTags, choices: tags },
      ...LINKS.map((link) => this.linkControl(link)),
      ...(this.key === engine.DODGE ? [] : this.fieldControls("counterAim")),
      ...this.fieldControls("uses", ...RESULTS.map((grade) => `results.${grade}`)),
    ];
  }

  private linkControl(link: (typeof LINKS)[number]): Control {
    const { name, label, hint } = fieldControl(this.parent, link);
    return { kind: "list", name, label, hint, value: this.linked(link).map((key) => this.related(key)?.label ?? key) };
  }

  override get mainControl(): Control {
    return fieldControl(this.parent, "ranks");
  }
}
