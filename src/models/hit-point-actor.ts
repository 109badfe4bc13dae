import { add, type Change } from "../engine/core/changes.ts";
import {
  conditionOf,
  currentHitPoints,
  damageAfter,
  healingOver,
  maximumHitPoints,
} from "../engine/core/hit-points.ts";
import { totalOf, type Part } from "../engine/core/parts.ts";
import { withFields } from "../platform/data-model.ts";
import type { Data } from "../platform/documents.ts";
import { count, group } from "../platform/fields.ts";
import { t } from "../platform/text.ts";
import { ActorModel } from "./actor.ts";
import { numberIn } from "./controls.ts";
import type { Harm, Outlook } from "./harm.ts";
import type { Activity } from "./ledger.ts";
import { settings } from "./settings.ts";

const DAMAGE = "system.hp.damage";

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
    const { status } = this.outlook();
    return status ? [status] : [];
  }

  outlook(harm?: Harm): Outlook {
    const after = { max: this.hp.max, damage: damageAfter(this.hp.damage, harm?.amount ?? 0) };
    const condition = conditionOf(after, this.fallsDeadAtZero);
    return { value: currentHitPoints(after), max: after.max, status: condition === "standing" ? undefined : condition };
  }

  suffer({ amount }: Harm): Change[] {
    return [add(DAMAGE, damageAfter(this.hp.damage, amount) - this.hp.damage)];
  }

  barUpdate(value: number): Data {
    return { [DAMAGE]: damageAfter(0, this.hp.max - value) };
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
    const healing = { amount: -healingOver(days, numberIn(values, "perDay", settings.healingPerDay.value)), parts: [] };
    const healed = actor.outlook(healing).value - actor.hp.value;
    if (healed === 0 || actor.conditions.includes("dead")) return null;
    return { code: "rest", details: { days, healed }, changes: actor.suffer(healing) };
  },
};
