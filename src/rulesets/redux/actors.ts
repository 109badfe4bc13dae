import type { AbilityValue, Vital } from "../../characters/actor.ts";
import { HitPointActor } from "../../characters/hit-point-actor.ts";
import type { Attack, Defence } from "../../contract/attack.ts";
import { breakdownOf, nameOf } from "../../contract/names.ts";
import { bonusFields } from "../../effects/bonuses.ts";
import type { ChangeRule } from "../../engine/core/changes.ts";
import { recordOf } from "../../engine/core/numbers.ts";
import { type Part, totalOf } from "../../engine/core/parts.ts";
import * as engine from "../../engine/redux/index.ts";
import { withFields } from "../../platform/data-model.ts";
import { group, integer, toggle } from "../../platform/fields.ts";
import { numeral, signed, t } from "../../platform/text.ts";
import { planInitiative, planTask, standardParts, type WeaponProfile } from "./checks.ts";
import { ReduxArmour, ReduxProfession } from "./items.ts";
import { ID, settings } from "./settings.ts";
import { ReduxSkill } from "./skill.ts";
import type { Options, Plan } from "./types.ts";

/** What a check is of: a skill, or a Stat on its own. */
export interface Subject {
  key: string;
  label: string;
  img?: string;
  stat: engine.Stat;
  level: number;
  isStat?: boolean;
}

export class ReduxActor extends withFields(HitPointActor, () => ({
  stats: group(recordOf(engine.STATS, () => integer(engine.AVERAGE_STAT, { min: 0, max: 50 }))),
  bonuses: bonusFields(["checks", "attack", "damage", "defence", "reduction", "hitPoints", "initiative"]),
})) {
  static override LOCALIZATION_PREFIXES = [...HitPointActor.LOCALIZATION_PREFIXES, "SKILLWRIGHT.redux.Actor"];

  /** The level of each skill held, and what it adds to a standard check, by its key. */
  declare readonly skills: Record<string, { level: number; total: number; parts: Part[] }>;

  get profession(): ReduxProfession | undefined {
    return this.itemsOf(ReduxProfession)[0];
  }

  isInProfession(key: string): boolean {
    return this.profession?.skills.includes(key) ?? false;
  }

  override get changeRules(): readonly ChangeRule[] {
    return [...super.changeRules, engine.claimRule, engine.payRule, engine.endYearRule, engine.levelRule];
  }

  protected override prepareTotals(): void {
    this.offerSkills(() =>
      recordOf([...this.heldSkills.keys()], (key) => {
        const subject = this.subjectOrUntrained(key);
        return { level: subject.level, ...standardParts(this, subject) };
      }),
    );
  }

  hitPointParts(): Part[] {
    return engine.hitPointParts(this.stats.body);
  }

  heldSkill(key: string): ReduxSkill | undefined {
    const skill = this.heldSkills.get(key);
    return skill instanceof ReduxSkill ? skill : undefined;
  }

  private skillSubject(key: string): Subject | undefined {
    const skill = this.findSkill(key);
    if (!(skill instanceof ReduxSkill)) return undefined;
    const { label, stat, parent, progress } = skill;
    return { key: skill.key, label, stat, img: parent.img ?? undefined, level: progress.level };
  }

  /** Combat goes on when the campaign's list lacks a skill that it calls for. */
  subjectOrUntrained(key: string): Subject {
    return this.skillSubject(key) ?? { key, label: key, stat: engine.COMBAT_STAT, level: 0 };
  }

  private subjectOf(key: string): Subject {
    const stat = engine.STATS.find((id) => id === key);
    const subject = stat ? { key, label: nameOf(ID, key), stat, level: 0, isStat: true } : this.skillSubject(key);
    if (!subject) throw this.unknownCheck(key);
    return subject;
  }

  /** A check before any choice of the player's, and what its numbers are made of. */
  basisOf({ key, stat, level, isStat }: Subject, further: readonly Part[] = []) {
    const working: Record<keyof engine.Working, Part[]> = {
      skill: isStat ? [] : engine.skillParts(level, this.skillBonusParts(key)),
      stat: [{ key: stat, value: this.stats[stat] }],
      modifier: [...this.bonus.parts("checks"), ...further],
    };
    const check: engine.Check = {
      skill: totalOf(working.skill),
      stat: this.stats[stat],
      modifier: totalOf(working.modifier),
      classic: settings.classic.value,
    };
    return { check, working };
  }

  planCheck(key: string, options: Options): Plan {
    return key === "initiative" ? planInitiative(this, options) : planTask(this, this.subjectOf(key), options);
  }

  private passiveParts(subject: Subject): Part[] {
    const { check, working } = this.basisOf(subject);
    return engine.passiveParts(working.skill, check.classic || subject.isStat ? working.stat[0] : undefined);
  }

  passiveValue(key: string): number {
    const subject = key === "initiative" ? this.subjectOrUntrained(engine.SKILL_KEYS.reactions) : this.subjectOf(key);
    return totalOf(this.passiveParts(subject));
  }

  defenceAgainst({ profile: { range } }: Attack<WeaponProfile>): Defence & { reduction: Part[] } {
    const base = range
      ? [{ key: range, value: engine.shotTarget(range, settings.classic.value) }]
      : this.passiveParts(this.subjectOrUntrained(engine.SKILL_KEYS.dodge));
    const parts = [...base, ...this.bonus.parts("defence")];
    const armour = engine.bestArmour(this.itemsOf(ReduxArmour).filter(({ isInUse }) => isInUse));
    const worn = armour ? [{ key: "armour", name: armour.label, value: armour.reduction }] : [];
    return { target: totalOf(parts), parts, reduction: [...worn, ...this.bonus.parts("reduction")] };
  }

  override plainReduction(): Part[] {
    return this.defenceAgainst({ profile: {} }).reduction;
  }

  protected override plainProfile(isRanged: boolean): WeaponProfile {
    return isRanged ? { range: engine.RANGES[0] } : {};
  }

  override abilityValues(): AbilityValue[] {
    return engine.STATS.map((key) => ({ key, path: `stats.${key}`, value: this.stats[key] }));
  }

  vitals(): Vital[] {
    const { target, parts, reduction } = this.defenceAgainst({ profile: {} });
    const initiative = planInitiative(this, {}).parts;
    return [
      { label: t("redux.defence"), value: numeral(target), breakdown: breakdownOf(ID, parts) },
      { label: nameOf(ID, "armour"), value: numeral(totalOf(reduction)), breakdown: breakdownOf(ID, reduction) },
      {
        label: nameOf(ID, "initiative"),
        value: signed(totalOf(initiative)),
        breakdown: breakdownOf(ID, initiative),
        key: "initiative",
      },
    ];
  }
}

export class ReduxNpc extends withFields(ReduxActor, () => ({ diesAtZero: toggle() })) {
  override get fallsDeadAtZero(): boolean {
    return this.diesAtZero;
  }
}
