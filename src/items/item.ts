import type { CheckOptions, CheckPlan } from "../contract/check.ts";
import { rulesetOf } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Change } from "../engine/core/changes.ts";
import { keyFromName } from "../engine/core/keys.ts";
import type { Warning } from "../engine/core/problems.ts";
import { fieldControl, type Control } from "../forms/controls.ts";
import { typeDataModel, withFields } from "../platform/data-model.ts";
import { updateSource, type Data } from "../platform/documents.ts";
import { choice, count, group, html, list, text, toggle } from "../platform/fields.ts";
import { actionField, type ItemRange } from "./action-fields.ts";

/** Whose rule a thing is. */
const SOURCES = ["house", "ruling", "author"] as const;

export abstract class ItemModel extends withFields(typeDataModel<Item.Implementation>(), () => ({
  key: text(),
  description: html(),
  gmNotes: html(),
  source: choice(SOURCES, "house", "Source"),
  actions: list(actionField()),
  charges: group({ max: count(), spent: count(), recovers: toggle() }),
  favourite: toggle(),
})) {
  static override LOCALIZATION_PREFIXES = ["SKILLWRIGHT.Item"];
  /** The icon of a new item. */
  static icon = "swap-bag";

  get ruleset(): Ruleset | undefined {
    return rulesetOf({ type: this.parent.type, system: this });
  }

  get label(): string {
    return this.parent.name;
  }

  /** Short facts for the item's row. */
  get tags(): string[] {
    return [];
  }

  get warnings(): Warning[] {
    return [];
  }

  /** Effects work only while this is true. */
  get isInUse(): boolean {
    return true;
  }

  /** Defined by items whose own roll is an attack that can be measured. */
  get attackRange(): ItemRange | undefined {
    return undefined;
  }

  /** Its attack is shot or thrown. */
  get isRanged(): boolean {
    return false;
  }

  /** How many of it there are. */
  get stackSize(): number {
    return 1;
  }

  /** True where its actions always go through its own roll, as a spell's do through its casting. */
  get actsByOwnRoll(): boolean {
    return false;
  }

  /** The one figure that stands after its name in an NPC's line, such as its ranks or its damage. */
  get mainControl(): Control | undefined {
    return undefined;
  }

  /** The inputs of its sheet. */
  controls(): Control[] {
    return [];
  }

  /** What to ask when it is dropped on an actor. The answers are written to the copy. */
  dropControls(_owner: Actor.Implementation): Control[] {
    return [];
  }

  /** Throws a refusal if those answers will not do. */
  requireAnswers?(): void;

  /** The items that it takes the place of when it is dropped on an actor. */
  replaces?(actor: Actor.Implementation): Item.Implementation[];

  /** Items of one type and one identity are the same thing, which an actor holds once. Blank for things that may be held twice. */
  get identity(): string {
    return this.key;
  }

  /** Defined by items that can be rolled. */
  plan?(options: CheckOptions): CheckPlan;

  /** Tidies a value typed for one of its fields, or throws if it will not do. */
  accept(path: string, value: unknown): unknown {
    return path === "system.key" ? this.usableKey(String(value)) : value;
  }

  /** The update that saves what was typed in one of its controls. */
  updateFor(path: string, value: unknown): Data {
    return { [path]: this.accept(path, value) };
  }

  /** What a step of one of its controls changes, if the control has no stored field of its own. */
  stepChanges?(path: string, by: number): Change[] | undefined;

  protected fieldControls(...paths: string[]): Control[] {
    return paths.map((path) => fieldControl(this.parent, path));
  }

  protected usableKey(wanted: string): string {
    const key = keyFromName(wanted) || keyFromName(this.parent.name) || foundry.utils.randomID();
    // Every object has a `constructor`, and no effect's path may pass through that or a `prototype`.
    return key in {} || key === "prototype" ? `${key}Key` : key;
  }

  protected override async _preCreate(data: Data, options: object, user: User.Implementation) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    updateSource(this.parent, { "system.key": this.usableKey(this.key) });
    return undefined;
  }
}

export function itemModel(item: { system: unknown } | null | undefined): ItemModel | undefined {
  return item?.system instanceof ItemModel ? item.system : undefined;
}
