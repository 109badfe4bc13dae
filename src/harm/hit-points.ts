import type { Harm } from "../contract/harm.ts";
import { byRule, type Change, type ChangeRule, type Json } from "../engine/core/changes.ts";
import {
  type Blow,
  blowRule,
  currentHitPoints,
  damageAfter,
  healthOf,
  maximumHitPoints,
} from "../engine/core/hit-points.ts";
import { type Part, totalOf } from "../engine/core/parts.ts";
import { set, storedField } from "../history/changes.ts";
import { mixedInto, withFields } from "../platform/data-model.ts";
import { count, group } from "../platform/fields.ts";
import { HarmableModel, type Outlook } from "./harmable.ts";

/** Makes a model's wounds one pool of hit points. */
export function withHitPoints<Base extends typeof HarmableModel>(base: Base) {
  const harmable: typeof HarmableModel = base;

  abstract class HitPoints extends withFields(harmable, () => ({ hp: group({ damage: count(0, 999_999) }) })) {
    declare hp: { damage: number; value: number; max: number; parts: Part[] };

    /** What the maximum is made of. */
    abstract hitPointParts(): Part[];

    get fallsDeadAtZero(): boolean {
      return false;
    }

    override prepareDerivedData(): void {
      super.prepareDerivedData();
      this.hp.parts = this.maximumParts();
      this.hp.max = maximumHitPoints(totalOf(this.hp.parts));
      this.hp.value = currentHitPoints(this.hp);
    }

    maximumParts(): Part[] {
      return this.hitPointParts();
    }

    override get isHinderedByWounds(): boolean {
      return false;
    }

    get bar(): { value: number; max: number } {
      return this.hp;
    }

    override get woundStatuses(): string[] {
      const { status } = this.outlook(() => this.hp.damage);
      return status ? [status] : [];
    }

    override get changeRules(): readonly ChangeRule[] {
      return [...super.changeRules, blowRule];
    }

    outlook(valueAt: (path: string) => Json): Outlook {
      const hitPoints = { max: this.hp.max, damage: Number(valueAt(storedField(this, "hp.damage").path)) };
      const health = healthOf(hitPoints, this.fallsDeadAtZero);
      const status = health === "standing" ? undefined : health;
      return { value: currentHitPoints(hitPoints), max: hitPoints.max, taken: hitPoints.damage, status };
    }

    blowOf({ amount, revives = false }: Harm): Blow {
      return { amount, revives, max: this.hp.max, diesAtZero: this.fallsDeadAtZero };
    }

    harmChanges(harm: Harm): Change[] {
      return [byRule(blowRule, [storedField(this, "hp.damage")], this.blowOf(harm))];
    }

    barChanges(value: number): Change[] {
      return [set(this, "hp.damage", damageAfter(0, this.hp.max - value))];
    }
  }

  return mixedInto(base, HitPoints);
}

/** A door, a cart or anything else that has hit points and rolls nothing. */
export abstract class HitPointThing extends withHitPoints(HarmableModel) {}
