import type { CheckOptions, CheckPlan } from "../contract/check.ts";
import { usualOpponents } from "../engine/core/contest.ts";
import { subskillKey } from "../engine/core/keys.ts";
import type { Control } from "../forms/controls.ts";
import { ItemModel } from "../items/item.ts";
import { withFields } from "../platform/data-model.ts";
import type { Data } from "../platform/documents.ts";
import { integer, list, text, toggle } from "../platform/fields.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import type { ActorModel } from "./actor.ts";
import { ownerOf } from "./owner.ts";

export abstract class SkillModel extends withFields(ItemModel, () => ({ bonus: integer() })) {
  static override icon = "skills";

  /** What else a link may call it. */
  get otherNames(): string[] {
    return [];
  }

  /** The key by which it is rolled. */
  get fullKey(): string {
    return this.key;
  }

  /** False for an entry that is never rolled itself, which no bonus can reach. */
  get hasTotal(): boolean {
    return true;
  }

  override get identity(): string {
    return this.fullKey;
  }

  /** The fields under `system` that belong to the one who holds it, and that a campaign list leaves alone. */
  get personalFields(): string[] {
    return ["bonus"];
  }

  /** Defined where a list's new `fields` could change its rank: what else to write, and what to tell the GM. */
  keepingRank?(fields: Data): { values: Data; notes: string[] };

  /** The skills that usually resist it in a contest. */
  get opposingKeys(): string[] {
    return usualOpponents(this.key);
  }

  override plan(options: CheckOptions): CheckPlan {
    return ownerOf(this).planCheck(this.fullKey, options);
  }

  override accept(path: string, value: unknown): unknown {
    const accepted = super.accept(path, value);
    if (path === "system.key") this.refuseIfHeld(String(accepted) + this.fullKey.slice(this.key.length));
    return accepted;
  }

  protected refuseIfHeld(fullKey: string): void {
    const { actor } = this.parent;
    const owner: ActorModel | undefined = actor ? ownerOf(this) : undefined;
    const held = owner?.heldSkills.get(fullKey);
    if (actor && held && held !== this) throw new Refusal("Drop.held", { actor: actor.name, item: held.label });
  }

  protected override usableKey(wanted: string): string {
    const key = super.usableKey(wanted);
    return this.ruleset?.reservedKeys.includes(key) ? `${key}Skill` : key;
  }
}

/** A skill that may be bought once for each subject, as Knowledge (Science) is. */
export abstract class SubskillModel extends withFields(SkillModel, () => ({
  takesSubskill: toggle(),
  subskill: text(),
  suggestions: list(text()),
})) {
  override get fullKey(): string {
    return subskillKey(this.key, this.subskill);
  }

  override get label(): string {
    return this.subskill ? t("Skill.withSubskill", { skill: this.parent.name, subskill: this.subskill }) : super.label;
  }

  /** It stands for all the subjects that have not been chosen. */
  get awaitsSubskill(): boolean {
    return this.takesSubskill && !this.subskill;
  }

  override get personalFields(): string[] {
    return [...super.personalFields, "subskill"];
  }

  override dropControls(): Control[] {
    if (!this.awaitsSubskill) return [];
    const label = t("Skill.whichSubskill", { skill: this.parent.name });
    return [{ kind: "text", name: "system.subskill", label, value: "", suggestions: this.suggestions }];
  }

  override requireAnswers(): void {
    if (this.fullKey === this.key) throw new Refusal("Drop.nameSubskill");
  }

  override accept(path: string, value: unknown): unknown {
    if (path === "system.subskill") this.refuseIfHeld(subskillKey(this.key, String(value)));
    return super.accept(path, value);
  }

  protected subskillControls(): Control[] {
    return this.fieldControls("takesSubskill", ...(this.takesSubskill ? ["subskill", "suggestions"] : []));
  }
}
