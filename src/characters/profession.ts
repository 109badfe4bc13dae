import { type Choice, type Control, fieldControl } from "../forms/controls.ts";
import { ItemModel } from "../items/item.ts";
import { withFields } from "../platform/data-model.ts";
import { list, text } from "../platform/fields.ts";

/** The skills of a line of work. An actor has one at a time. */
export abstract class ProfessionModel extends withFields(ItemModel, () => ({ skills: list(text()) })) {
  static override icon = "briefcase";

  override replaces(actor: Actor.Implementation): Item.Implementation[] {
    return actor.items.filter(({ type }) => type === this.parent.type);
  }

  protected skillsControl(choices: Choice[]): Control {
    const { name, label, hint } = fieldControl(this.parent, "skills");
    return { kind: "multi", name, label, hint, value: this.skills, choices };
  }
}
