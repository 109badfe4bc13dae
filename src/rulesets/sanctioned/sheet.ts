import type { SkillModel } from "../../characters/skill.ts";
import { nameOf } from "../../contract/names.ts";
import * as engine from "../../engine/sanctioned/index.ts";
import { type Control, fieldControl } from "../../forms/controls.ts";
import { numeral, signed, t } from "../../platform/text.ts";
import { ProfessionSheet } from "../../sheets/profession-sheet.ts";
import type { Section, Tile } from "../../sheets/views.ts";
import { type SanctionedActor, SanctionedCharacter } from "./actors.ts";
import { SanctionedProfession } from "./items.ts";
import { ID } from "./settings.ts";
import { skillFacts, skillGroups } from "./skill-rows.ts";
import { SanctionedSkill } from "./skill.ts";

export class SanctionedSheet extends ProfessionSheet<SanctionedActor> {
  protected get professionClass(): typeof SanctionedProfession {
    return SanctionedProfession;
  }

  protected override subtitle(): string[] {
    const { profession, careerLevel } = this.model;
    return [...(profession ? [profession.label] : []), t("sanctioned.level", { level: careerLevel })];
  }

  protected override detailControls(): Control[] {
    const level = fieldControl(this.document, "careerLevel");
    if (!(this.model instanceof SanctionedCharacter)) return [level, fieldControl(this.document, "diesAtZero")];
    return [this.professionControl(), level];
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

  protected skillSections(all: SkillModel[]): Section[] {
    return skillGroups(all.filter((skill) => skill instanceof SanctionedSkill)).map(({ label, skills }) => ({
      label,
      rows: skills.map((skill) => ({ ...this.skillRow(skill), ...skillFacts(this.model, skill, this.isEditing) })),
    }));
  }
}
