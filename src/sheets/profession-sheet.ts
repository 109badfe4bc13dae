import type { ActorModel } from "../characters/actor.ts";
import { ProfessionModel } from "../characters/profession.ts";
import type { Control } from "../forms/controls.ts";
import { addItem } from "../items/add-item.ts";
import { offeredItems } from "../items/offered-items.ts";
import { isSameItem } from "../items/same-item.ts";
import type { Context } from "../platform/applications.ts";
import type { FormControl } from "../platform/dom.ts";
import { t } from "../platform/text.ts";
import { SkillwrightActorSheet } from "./actor-sheet.ts";
import type { Section } from "./views.ts";

/** Stands for the profession, which is an item and so has no path of its own. */
const PROFESSION_FIELD = "profession";

/** The actor sheet of a ruleset that has professions. */
export abstract class ProfessionSheet<Model extends ActorModel> extends SkillwrightActorSheet<Model> {
  protected abstract get professionClass(): typeof ProfessionModel;

  #offered: ProfessionModel[] = [];

  protected override async partContext(partId: string): Promise<Context> {
    if (partId === "skills" && this.isEditing)
      this.#offered = await offeredItems(this.model.ruleset, this.professionClass);
    return super.partContext(partId);
  }

  protected professionControl(): Control {
    const [held = { key: "", label: t("Sheet.chooseProfession") }] = this.model.itemsOf(ProfessionModel);
    const others = this.#offered.filter(({ key }) => key !== held.key);
    const choices = [held, ...others].map(({ key, label }) => ({ value: key, label }));
    return { kind: "select", name: PROFESSION_FIELD, label: t("Sheet.professions"), value: held.key, choices };
  }

  protected override async saveField(path: string, value: unknown, input: FormControl): Promise<void> {
    if (path !== PROFESSION_FIELD) return super.saveField(path, value, input);
    const chosen = this.#offered.find(({ key }) => key === value);
    // One that is on the list as it stands can be chosen again, so only one with edits of its own needs a question.
    const isListed = (held: ProfessionModel) => this.#offered.some(({ parent }) => isSameItem(parent, held.parent));
    const asksToReplace = !this.model.itemsOf(ProfessionModel).every(isListed);
    if (chosen) await addItem(this.model, chosen.parent, { asksToReplace });
  }

  protected override gearSections(): Section[] {
    const professions = this.model.itemsOf(ProfessionModel);
    const isWanted = professions.length > 0 || this.model.isCharacter;
    return [...super.gearSections(), ...(isWanted ? [this.itemSection(ProfessionModel)] : [])];
  }
}
