import { addItem } from "../../actions/add-item.ts";
import * as engine from "../../engine/sanctioned/index.ts";
import { fieldControl, type Control } from "../../models/controls.ts";
import type { SkillModel } from "../../models/skill.ts";
import { nameOf } from "../../models/wording.ts";
import type { Context, RenderOptions } from "../../platform/applications.ts";
import type { FormControl } from "../../platform/dom.ts";
import { numeral, signed, t } from "../../platform/text.ts";
import { ActorSheet } from "../../sheets/actor-sheet.ts";
import type { Section, Tile } from "../../sheets/views.ts";
import { SanctionedCharacter, type SanctionedActor } from "./actors.ts";
import { SanctionedProfession } from "./items.ts";
import { offeredProfessions } from "./professions.ts";
import { ID } from "./settings.ts";
import { skillFacts, skillGroups } from "./skill-rows.ts";
import { SanctionedSkill } from "./skill.ts";

/** Stands for the profession, which is an item and so has no path of its own. */
const PROFESSION_FIELD = "profession";

export class SanctionedSheet extends ActorSheet<SanctionedActor> {
  #professions: SanctionedProfession[] = [];

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    if (this.isEditing) this.#professions = await offeredProfessions();
    return super._prepareContext(options);
  }

  protected override subtitle(): string[] {
    const { profession, careerLevel } = this.model;
    return [...(profession ? [profession.label] : []), t("sanctioned.level", { level: careerLevel })];
  }

  protected override detailControls(): Control[] {
    const level = fieldControl(this.document, "careerLevel");
    if (!(this.model instanceof SanctionedCharacter)) return [level, fieldControl(this.document, "diesAtZero")];
    const { profession } = this.model;
    const others = this.#professions.filter(({ key }) => key !== profession?.key);
    const choices = [profession ?? { key: "", label: t("sanctioned.chooseProfession") }, ...others].map(
      ({ key, label }) => ({ value: key, label }),
    );
    const label = t("sanctioned.Sheet.professions");
    return [{ kind: "select", name: PROFESSION_FIELD, label, value: profession?.key ?? "", choices }, level];
  }

  protected override async saveField(path: string, value: unknown, input: FormControl): Promise<void> {
    if (path !== PROFESSION_FIELD) return super.saveField(path, value, input);
    const chosen = this.#professions.find(({ key }) => key === value);
    if (chosen) await addItem(this.model, chosen.parent);
  }

  protected tiles(): Tile[] {
    return engine.ATTRIBUTES.map((key) => ({
      key,
      label: nameOf(ID, key),
      value: signed(this.model.attributes[key]),
      control: { ...fieldControl(this.document, `attributes.${key}`), label: nameOf(ID, key) },
    }));
  }

  protected override ledgerTiles(): Tile[] {
    const { model } = this;
    if (!(model instanceof SanctionedCharacter)) return [];
    const points = engine.POINT_POOLS.map((pool) => {
      const { spent, total } = engine.pointBudget(model.build, pool);
      const detail = t("sanctioned.Tile.leftOf", { total });
      return { label: t(`sanctioned.Points.${pool}`), value: numeral(total - spent), detail };
    });
    const caps = engine.capsAt(model.careerLevel);
    return [
      { label: t("sanctioned.Tile.careerLevel"), value: numeral(model.careerLevel) },
      ...points,
      {
        label: t("sanctioned.Tile.cap"),
        value: numeral(caps.inside),
        detail: t("sanctioned.Tile.outside", { cap: caps.outside }),
      },
    ];
  }

  protected override gearSections(): Section[] {
    const professions = this.model.itemsOf(SanctionedProfession);
    const isWanted = professions.length > 0 || this.model.isCharacter;
    return [...super.gearSections(), ...(isWanted ? [this.itemSection("professions", "Profession", professions)] : [])];
  }

  protected skillSections(all: SkillModel[]): Section[] {
    return skillGroups(all.filter((skill) => skill instanceof SanctionedSkill)).map(({ label, skills }) => ({
      label,
      rows: skills.map((skill) => ({ ...this.skillRow(skill), ...skillFacts(this.model, skill, this.isEditing) })),
    }));
  }
}
