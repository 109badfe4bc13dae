import { withFields } from "../platform/data-model.ts";
import { packItems } from "../platform/documents.ts";
import { list, text } from "../platform/fields.ts";
import { fieldControl, type Choice, type Control } from "./controls.ts";
import { itemModel, ItemModel } from "./item.ts";
import { packName, rulesetById } from "./ruleset.ts";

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

/** The pack's professions and the world's. One of the world's takes the place of the pack's with the same key. */
export async function offeredProfessions(id: string): Promise<ProfessionModel[]> {
  const packed = await packItems(packName(rulesetById(id), "professions"));
  const models = [...packed, ...game.items.filter(({ visible }) => visible)].map(itemModel);
  const own = models.filter((model) => model instanceof ProfessionModel).filter(({ ruleset }) => ruleset?.id === id);
  const byKey = new Map(own.map((profession) => [profession.key, profession]));
  return [...byKey.values()].sort((a, b) => a.label.localeCompare(b.label));
}
