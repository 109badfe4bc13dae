import type { SkillModel } from "../../characters/skill.ts";
import { breakdownOf, nameOf, warningTexts } from "../../contract/names.ts";
import * as engine from "../../engine/skillTwenty/index.ts";
import { type Control, fieldControl } from "../../forms/controls.ts";
import { activitiesFor } from "../../ledger/activities.ts";
import type { Context } from "../../platform/applications.ts";
import type { Handlers } from "../../platform/dom.ts";
import type { KeyIn } from "../../platform/language.ts";
import type { Piece } from "../../platform/patch.ts";
import { say } from "../../platform/phrases.ts";
import { numeral, signed, t } from "../../platform/text.ts";
import { SkillwrightActorSheet } from "../../sheets/actor-sheet.ts";
import { activityViews } from "../../sheets/actor-views.ts";
import { planFacts } from "../../sheets/item-rows.ts";
import type { Row, RowButton, Section, Tile } from "../../sheets/views.ts";
import { type SkillTwentyActor, SkillTwentyNpc } from "./actors.ts";
import { UNARMED } from "./checks.ts";
import { SkillTwentySkill } from "./items.ts";
import { ID, startingPoints } from "./settings.ts";
import { copyStatLine } from "./stat-lines.ts";

export class SkillTwentySheet extends SkillwrightActorSheet<SkillTwentyActor> {
  protected override subtitle(): string[] {
    const { model } = this;
    const own = model instanceof SkillTwentyNpc ? [model.tagline, t(`skillTwenty.Tier.${model.tier}`)] : [];
    return [...own.filter(Boolean), ...super.subtitle()];
  }

  protected override alerts(): string[] {
    return this.model.needsSurgery ? [t("skillTwenty.needsSurgery")] : [];
  }

  protected override get woundFields(): string[] {
    return [...super.woundFields, "criticalWounds"];
  }

  /** A critical wound brings surgery on offer. */
  protected override woundPieces(shared: Context): Piece[] {
    const context = { activities: activityViews(activitiesFor(this.model), ID) };
    return [...super.woundPieces(shared), { selector: ".sw-activities", template: "partials/activities", context }];
  }

  protected override headerButtons(): RowButton[] {
    return this.model instanceof SkillTwentyNpc
      ? [{ action: "copyLine", icon: "fa-keyboard", label: t("skillTwenty.copyLine") }]
      : [];
  }

  protected override viewerHandlers(): Handlers {
    const { model } = this;
    return {
      ...super.viewerHandlers(),
      copyLine: () => model instanceof SkillTwentyNpc && copyStatLine(model),
    };
  }

  protected override detailControls(): Control[] {
    return this.model instanceof SkillTwentyNpc
      ? ["tier", "tagline"].map((path) => fieldControl(this.document, path))
      : [];
  }

  protected tiles(): Tile[] {
    return engine.ABILITIES.map((key) => ({
      key,
      label: nameOf(ID, key),
      value: signed(this.model.modifiers[key]),
      detail: numeral(this.model.abilities[key].score),
      control: { ...fieldControl(this.document, `abilities.${key}.score`), label: nameOf(ID, key) },
    }));
  }

  protected override ledgerTiles(): Tile[] {
    const experience = engine.experienceBudget(this.model.advancement);
    const points = engine.skillBudget(this.model.build, startingPoints());
    const tile = (key: KeyIn<"skillTwenty.Tile">, value: number) => ({
      label: t(`skillTwenty.Tile.${key}`),
      value: numeral(value),
    });
    return [
      tile("experience", experience.total),
      tile("unspent", experience.total - experience.spent),
      tile("skillPoints", points.total - points.spent),
      tile("specialtyCap", engine.rankCap(points.total, true)),
      tile("cap", engine.rankCap(points.total, false)),
    ];
  }

  protected override attackRows(): Row[] {
    const unarmed = this.model.planCheck(UNARMED, {});
    return [...super.attackRows(), { key: UNARMED, label: say(unarmed.label), ...planFacts(this.model, unarmed) }];
  }

  protected skillSections(skills: SkillModel[]): Section[] {
    const own = skills.filter((skill) => skill instanceof SkillTwentySkill);
    const budget = engine.hasBudget(this.model.standing)
      ? engine.skillBudget(this.model.build, startingPoints()).total
      : undefined;
    return engine.SKILL_GROUPS.map((group) => ({
      label: t(`skillTwenty.Group.${group}`),
      rows: own.filter((skill) => skill.group === group).map((skill) => this.#row(skill, budget)),
    }));
  }

  #row(skill: SkillTwentySkill, budget: number | undefined): Row {
    const row = this.skillRow(skill);
    const { facts } = skill;
    const { total, parts } = this.model.totalOf(facts);
    const fails = engine.failsUntrained(facts);
    const isPlaceholder = skill.awaitsSubskill && !skill.ranks && !skill.specialty;
    return {
      ...row,
      tags: [t(`Abbreviation.${skill.ability}`)],
      total: fails ? "—" : signed(total),
      breakdown: fails ? t("skillTwenty.Warning.failsUntrained") : breakdownOf(ID, parts),
      badge: skill.specialty && !this.isEditing ? { icon: "fa-star", label: t("skillTwenty.specialty") } : undefined,
      muted: !engine.isTrained(facts),
      warnings: budget === undefined ? [] : warningTexts(ID, engine.skillWarnings(facts, budget)),
      controls:
        row.itemId && !isPlaceholder ? ["specialty", "ranks"].map((path) => fieldControl(skill.parent, path)) : [],
    };
  }
}
