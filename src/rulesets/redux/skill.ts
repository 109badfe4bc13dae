import { actorModel } from "../../characters/owner.ts";
import { SkillModel } from "../../characters/skill.ts";
import { byRule, type Change } from "../../engine/core/changes.ts";
import type { Warning } from "../../engine/core/problems.ts";
import { atComplexity } from "../../engine/redux/complexity.ts";
import * as engine from "../../engine/redux/index.ts";
import { fieldControl, type Control } from "../../forms/controls.ts";
import { add, storedField } from "../../history/changes.ts";
import { pendingValue } from "../../history/steps.ts";
import { ItemModel } from "../../items/item.ts";
import { withFields } from "../../platform/data-model.ts";
import type { Data } from "../../platform/documents.ts";
import { choice, decimal, integer, toggle } from "../../platform/fields.ts";
import { keysOf } from "../../platform/language.ts";
import { t } from "../../platform/text.ts";
import type { ReduxActor } from "./actors.ts";
import { ID, settings } from "./settings.ts";

/** Stands for the level, which follows from the IP and so has no path of its own. */
const LEVEL_FIELD = "level";

/** Kept, because making one takes far longer than using it, and a sheet shows hundreds of amounts. */
let amounts: Intl.NumberFormat | undefined;

/** IP and Study Ratings keep their fractions, but are shown to two places. */
export function amount(value: number): string {
  return (amounts ??= new Intl.NumberFormat(game.i18n.lang, { maximumFractionDigits: 2 })).format(value);
}

export function progressText({ capped, level, banked, earned, cost }: engine.Progress): string {
  return capped
    ? t("redux.Skill.capped", { level, banked: amount(banked) })
    : t("redux.Skill.progress", { earned: amount(earned), cost: amount(cost), next: level + 1 });
}

export class ReduxSkill extends withFields(SkillModel, () => ({
  stat: choice(engine.STATS, "int", "redux.Ability"),
  complexity: integer(engine.COMPLEXITIES.standard, engine.COMPLEXITY_RANGE),
  language: toggle(),
  career: toggle(),
  ip: decimal(0, engine.IP_RANGE),
  /** The part of `ip` that was gained or lost after creation, and so lies outside its budgets. */
  ipInPlay: decimal(0, { min: -engine.IP_RANGE.max }),
  /** The part of `ip` that this year's deterioration spares. */
  ipThisYear: decimal(),
})) {
  static override LOCALIZATION_PREFIXES = [...ItemModel.LOCALIZATION_PREFIXES, "SKILLWRIGHT.redux.Skill"];

  override get personalFields(): string[] {
    return [...super.personalFields, "career", "ip", "ipInPlay", "ipThisYear"];
  }

  /** Tidied, because adding a fraction and taking it away again can leave the IP a hair short of their level. */
  get training(): engine.Training {
    return { ip: engine.tidy(this.ip), complexity: this.complexity };
  }

  get progress(): engine.Progress {
    const owner = actorModel(this.parent.actor);
    const isCapped = owner?.ruleset.id === ID && !settings.classic.value;
    const cap = isCapped ? engine.skillCap((owner as ReduxActor).stats[this.stat]) : undefined;
    return engine.progressOf(this.training, cap);
  }

  override get warnings(): Warning[] {
    return this.progress.warnings;
  }

  get levelControl(): Control {
    const words = { label: t("redux.Skill.level"), hint: progressText(this.progress) };
    const ip = engine.tidy(Number(pendingValue(this.parent, "system.ip")));
    const value = engine.levelForIp({ ip, complexity: this.complexity });
    return { kind: "number", name: LEVEL_FIELD, ...words, value, ...engine.LEVEL_RANGE };
  }

  /** Adds IP, and counts them in the given tallies too. */
  gain(ip: number, tallies: readonly ("ipInPlay" | "ipThisYear")[] = ["ipInPlay", "ipThisYear"]): Change[] {
    return (["ip", ...tallies] as const).map((field) => add(this, field, ip));
  }

  override updateFor(path: string, value: unknown): Data {
    if (path !== LEVEL_FIELD) return super.updateFor(path, value);
    return { "system.ip": engine.ipForLevel(this.complexity, Number(value)) };
  }

  override keepingRank({ complexity = this.complexity, stat = this.stat }: Data): { values: Data; notes: string[] } {
    const { level, cap } = this.progress;
    const owner = actorModel(this.parent.actor) as ReduxActor;
    const newCap = engine.skillCap(owner.stats[stat as engine.Stat]);
    const notes = cap !== undefined && newCap < level ? [t("List.capped", { level, cap: newCap })] : [];
    if (complexity === this.complexity || !this.ip) return { values: {}, notes };
    const after = atComplexity(this, Number(complexity));
    return {
      values: Object.fromEntries(Object.entries(after).map(([field, ip]) => [`system.${field}`, ip])),
      notes: [t("List.repriced", { level, from: amount(this.ip), to: amount(after.ip) }), ...notes],
    };
  }

  override stepChanges(path: string, by: number): Change[] | undefined {
    if (path !== LEVEL_FIELD) return undefined;

    return [byRule(engine.levelRule, [storedField(this, "ip")], { by, complexity: this.complexity })];
  }

  override controls(): Control[] {
    const presets = keysOf(engine.COMPLEXITIES).map((key) => ({
      value: engine.COMPLEXITIES[key],
      label: t(`redux.Complexity.${key}`),
    }));
    const complexity = { ...fieldControl(this.parent, "complexity"), presets };
    const listed = [complexity, ...this.fieldControls("stat", "language")];
    if (!this.parent.actor) return listed;
    const ip = { ...fieldControl(this.parent, "ip"), value: this.training.ip } as Control;
    const others = this.fieldControls("bonus", ...(settings.classic.value ? ["career"] : []));
    return [this.levelControl, ip, ...listed, ...others];
  }

  override get mainControl(): Control {
    return this.levelControl;
  }
}
