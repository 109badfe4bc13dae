import { isCharacter, rulesetOf } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { ChangeRule } from "../engine/core/changes.ts";
import { deliveryRule, paymentRule, reloadRule } from "../engine/core/goods.ts";
import { MOST_MONEY } from "../engine/core/money.ts";
import { sum, tidy } from "../engine/core/numbers.ts";
import { RecordedModel } from "../history/recorded.ts";
import { type ClassOf, withFields } from "../platform/data-model.ts";
import { count, html, integerOrBlank } from "../platform/fields.ts";
import { currency } from "../table/currency.ts";
import { EquipmentModel } from "./equipment.ts";

/** The data model of any actor that holds items. */
export abstract class HolderModel extends withFields(RecordedModel, () => ({
  notes: html(),
  gmNotes: html(),
  /** In the smallest coin. */
  purse: count(0, MOST_MONEY),
  /** In place of the world's. */
  carryLimit: integerOrBlank({ min: 0, max: 1_000_000 }),
})) {
  static override LOCALIZATION_PREFIXES = ["SKILLWRIGHT.Actor"];

  /** Undefined for a holder that takes the items of every ruleset. */
  get ruleset(): Ruleset | undefined {
    return rulesetOf({ type: this.parent.type, system: this });
  }

  override get changeRules(): readonly ChangeRule[] {
    return [paymentRule, deliveryRule, reloadRule];
  }

  /** What can change hands. */
  get goods(): EquipmentModel[] {
    return this.itemsOf(EquipmentModel).filter(({ natural }) => !natural);
  }

  get carriedWeight(): number {
    return tidy(sum(this.goods.map(({ weight, quantity }) => weight * quantity)));
  }

  /** The most that it carries without a warning, or 0 for no limit. */
  get weightLimit(): number {
    return this.carryLimit ?? (isCharacter(this.parent) ? currency().carryLimit : 0);
  }

  /** The data models of its items of one class, in the order of the sheet. */
  itemsOf<Model>(modelClass: ClassOf<Model>): Model[] {
    const models = this.parent.items.contents.toSorted((a, b) => a.sort - b.sort).map((item): unknown => item.system);
    return models.filter((model): model is Model => model instanceof modelClass);
  }
}

export function holderModel(actor: { system: unknown } | null | undefined): HolderModel | undefined {
  return actor?.system instanceof HolderModel ? actor.system : undefined;
}
