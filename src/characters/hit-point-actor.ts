import type { Harm, Outlook } from "../contract/attack.ts";
import { byRule, type Change, type ChangeRule, type Json, set } from "../engine/core/changes.ts";
import {
  type Blow,
  blowRule,
  conditionOf,
  currentHitPoints,
  damageAfter,
  healingOver,
  maximumHitPoints,
} from "../engine/core/hit-points.ts";
import { type Part, totalOf } from "../engine/core/parts.ts";
import { numberIn } from "../forms/controls.ts";
import { type Activity, restWording } from "../ledger/wording.ts";
import { withFields } from "../platform/data-model.ts";
import { count, group } from "../platform/fields.ts";
import { t } from "../platform/text.ts";
import { settings } from "../table/settings.ts";
import { ActorModel } from "./actor.ts";

export const DAMAGE = "system.hp.damage";

/** An actor whose wounds are one pool of hit points. */
export abstract class HitPointActor extends withFields(ActorModel, () => ({
  hp: group({ damage: count(0, 999_999) }),
})) {
  declare hp: { damage: number; value: number; max: number; parts: Part[] };

  /** The maximum, before `system.bonuses.hitPoints`. */
  protected abstract hitPointParts(): Part[];
  protected abstract get fallsDeadAtZero(): boolean;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.prepareTotals?.();
    this.hp.parts = [...this.hitPointParts(), ...this.bonus.parts("hitPoints")];
    this.hp.max = maximumHitPoints(totalOf(this.hp.parts));
    this.hp.value = currentHitPoints(this.hp);
  }

  /** Derives whatever the hit points depend on. */
  protected prepareTotals?(): void;

  get bar(): { value: number; max: number } {
    return this.hp;
  }

  get conditions(): string[] {
    const { status } = this.outlook(() => this.hp.damage);
    return status ? [status] : [];
  }

  get changeRules(): readonly ChangeRule[] {
    return [blowRule];
  }

  outlook(valueAt: (path: string) => Json): Outlook {
    const hitPoints = { max: this.hp.max, damage: Number(valueAt(DAMAGE)) };
    const condition = conditionOf(hitPoints, this.fallsDeadAtZero);
    const status = condition === "standing" ? undefined : condition;
    return { value: currentHitPoints(hitPoints), max: hitPoints.max, taken: hitPoints.damage, status };
  }

  protected blowOf({ amount, revives = false }: Harm): Blow {
    return { amount, revives, max: this.hp.max, diesAtZero: this.fallsDeadAtZero };
  }

  harmChanges(harm: Harm): Change[] {
    return [byRule(blowRule, [{ path: DAMAGE }], this.blowOf(harm))];
  }

  barChanges(value: number): Change[] {
    return [set(DAMAGE, damageAfter(0, this.hp.max - value))];
  }
}

/** Days of healing, at the world's rate or a faster one that the GM types for bed rest or surgery. */
export const rest: Activity<HitPointActor> = {
  id: "rest",
  icon: "fa-bed",
  party: true,
  controls: () => [
    { kind: "number", name: "days", label: t("Rest.days"), value: 1, min: 1, max: 10_000 },
    {
      kind: "number",
      name: "perDay",
      label: t("Rest.perDay"),
      hint: t("Rest.perDayHint"),
      value: settings.healingPerDay.value,
      min: 0,
      max: 100,
    },
  ],
  plan(actor, values) {
    const days = numberIn(values, "days", 1);
    const amount = -healingOver(days, numberIn(values, "perDay", settings.healingPerDay.value));
    return actor.isDead ? null : { code: "rest", details: { days }, changes: actor.harmChanges({ amount, parts: [] }) };
  },
  wording: restWording,
};
