import { warningTexts } from "../../contract/names.ts";
import { requireChoice } from "../../engine/core/problems.ts";
import * as engine from "../../engine/disciplines/index.ts";
import { fieldControl, type Control } from "../../forms/controls.ts";
import { actorWrites } from "../../history/actor-writes.ts";
import { record } from "../../history/steps.ts";
import { WeaponModel } from "../../items/equipment.ts";
import { isSameItem } from "../../items/same-item.ts";
import { activitiesFor } from "../../ledger/activities.ts";
import type { Context, TemplatePart } from "../../platform/applications.ts";
import { createItems, draftItem } from "../../platform/documents.ts";
import type { FormControl, Handlers } from "../../platform/dom.ts";
import { keysOf } from "../../platform/language.ts";
import type { Piece } from "../../platform/patch.ts";
import { numeral, signed, t } from "../../platform/text.ts";
import { SkillwrightActorSheet } from "../../sheets/actor-sheet.ts";
import { activityViews } from "../../sheets/actor-views.ts";
import { pane } from "../../sheets/actor-window.ts";
import { itemRow, planFacts } from "../../sheets/item-rows.ts";
import type { Row, Section, Tile } from "../../sheets/views.ts";
import type { DisciplinesActor } from "./actors.ts";
import { woundHarm } from "./attack-wounds.ts";
import { UNARMED } from "./checks.ts";
import {
  BUILD_FIELDS,
  buildControls,
  cellView,
  ladderView,
  pendingWounds,
  TRACK_FIELD,
  trackControl,
} from "./grid-view.ts";
import { DisciplinesSkill, DisciplinesSpell, weaponTags } from "./items.ts";
import { addWounds, rest, shortRest } from "./recovery.ts";
import { ID } from "./settings.ts";
import { abilityName } from "./words.ts";
import { gridRowPiece, rollRowPiece } from "./wound-pieces.ts";
import { trackChange } from "./wounds.ts";

export class DisciplinesSheet extends SkillwrightActorSheet<DisciplinesActor> {
  static override PARTS: Record<string, TemplatePart> = { ...super.PARTS, skills: pane("disciplines/skills") };

  protected override subtitle(): string[] {
    return [t("disciplines.level", { level: this.model.level }), ...super.subtitle()];
  }

  protected override detailControls(): Control[] {
    return ["level", "feats", "dodge"].map((path) => fieldControl(this.document, path));
  }

  /** The grid takes the tiles' place on the sheet, so these are its rows in the plain text and on paper. */
  protected tiles(): Tile[] {
    return engine.ABILITIES.map((ability) => {
      const totals = Object.fromEntries(
        engine.ASPECTS.map((aspect) => [aspect, cellView(this.model, engine.disciplineKey(ability, aspect)).total]),
      );
      const detail = t("disciplines.Grid.asText", { ...totals, wounds: this.model.tracks[ability].wounds });
      const figures = [
        ...engine.ASPECTS.map((aspect) => ({ label: t(`disciplines.Aspect.${aspect}`), value: totals[aspect] ?? "" })),
        { label: t("disciplines.Grid.wounds"), value: String(this.model.tracks[ability].wounds || "") },
      ];
      return { label: abilityName(ability), value: signed(this.model.abilities[ability].value), detail, figures };
    });
  }

  protected override ledgerTiles(): Tile[] {
    const { build } = this.model;
    const budgets = {
      feats: engine.disciplineBudget(build),
      primary: engine.spareBudget(build, "primary"),
      secondary: engine.spareBudget(build, "secondary"),
    };
    const left = keysOf(budgets).map((key) => ({
      label: t(`disciplines.Tile.${key}`),
      value: numeral(budgets[key].total - budgets[key].spent),
    }));
    return [{ label: t("disciplines.Actor.FIELDS.level.label"), value: numeral(build.level) }, ...left];
  }

  protected override attackRows(): Row[] {
    const row = (key: string, label: string, tags: string[]) => ({
      key,
      label,
      ...planFacts(this.model, this.model.planCheck(key, {})),
      tags,
    });
    return [
      ...super.attackRows(),
      row(UNARMED, t("disciplines.Check.unarmed"), weaponTags(engine.UNARMED)),
      row(
        "chaOffense",
        t("disciplines.Grid.socialAttack"),
        engine.APPROACHES.map((id) => t(`disciplines.Approach.${id}.label`)),
      ),
    ];
  }

  protected skillSections(): Section[] {
    const rows = this.model.itemsOf(DisciplinesSkill).map((skill) => ({
      ...this.skillRow(skill),
      img: skill.parent.img ?? undefined,
      tags: skill.tags,
      warnings: warningTexts(ID, skill.warnings),
    }));
    return [{ ...this.itemSection(DisciplinesSkill, rows), type: undefined }];
  }

  protected override gearSections(): Section[] {
    return [...super.gearSections(), this.itemSection(DisciplinesSpell)];
  }

  #gridRow(ability: engine.Ability) {
    const { model, isEditing } = this;
    return {
      ability,
      label: abilityName(ability),
      bonus: signed(model.abilities[ability].value),
      cells: engine.ASPECTS.map((aspect) => cellView(model, engine.disciplineKey(ability, aspect))),
      ladder: { ...ladderView(model, ability), control: this.views([trackControl(model, ability)])[0] },
      controls: isEditing ? this.views(buildControls(model, ability)) : [],
      fields: BUILD_FIELDS.map((field) => t(`disciplines.Build.${field}.label`)),
    };
  }

  #grid() {
    return {
      rows: engine.ABILITIES.map((ability) => this.#gridRow(ability)),
      aspects: engine.ASPECTS.map((aspect) => t(`disciplines.Aspect.${aspect}`)),
      fields: BUILD_FIELDS.map((field) => t(`disciplines.Build.${field}.label`)),
    };
  }

  protected override async partContext(partId: string): Promise<Context> {
    const context = await super.partContext(partId);
    if (partId !== "skills") return context;
    const { model } = this;
    const recovery = activitiesFor(model).filter(({ id }) => [addWounds, shortRest, rest].some((own) => own.id === id));
    const spells = model.itemsOf(DisciplinesSpell).map(itemRow);
    return {
      ...context,
      grid: {
        ...this.#grid(),
        warnings: warningTexts(ID, engine.gearWarnings(model.character)),
        defence: this.views([fieldControl(this.document, "defence")])[0],
        activities: activityViews(recovery, ID),
      },
      spells: this.sectionViews(spells.length ? [{ label: t("disciplines.Sheet.spells"), rows: spells }] : []),
    };
  }

  protected override get woundFields(): string[] {
    return ["wounds"];
  }

  /** Wounds are a penalty to rolls, so they reach the grid's totals and those of every attack and spell. */
  protected override woundPieces(shared: Context): Piece[] {
    const attacks = this.attackRows();
    const spells = this.model.itemsOf(DisciplinesSpell).map(itemRow);
    const weapons = this.model.itemsOf(WeaponModel);
    const inGear = (weapon: WeaponModel) => {
      const row = attacks.find(({ itemId }) => itemId === weapon.parent.id) ?? itemRow(weapon);
      return rollRowPiece("gear", row, () => this.rowViews([itemRow(weapon)]));
    };
    const pieceOn = (tab: string) => (row: Row) => rollRowPiece(tab, row, () => this.rowViews([row]));
    return [
      ...super.woundPieces(shared),
      ...engine.ABILITIES.map((ability) =>
        gridRowPiece(this.model, ability, () => ({ ...shared, ...this.#gridRow(ability) })),
      ),
      ...[...attacks, ...spells].map(pieceOn("skills")),
      ...spells.map(pieceOn("gear")),
      ...weapons.map(inGear),
    ];
  }

  async #setWounds(track: unknown, wounds: unknown): Promise<void> {
    await record(this.document, {
      changes: [trackChange(requireChoice("track", track, engine.ABILITIES), Number(wounds))],
    });
  }

  /** A click on a box fills the ladder up to it, and one on the last filled box empties that box. */
  #pressBox({ track, box }: DOMStringMap): Promise<void> {
    const wounds = pendingWounds(this.model, requireChoice("track", track, engine.ABILITIES));
    return this.#setWounds(track, wounds === Number(box) ? wounds - 1 : box);
  }

  async #toggleDiscipline(key: engine.DisciplineKey): Promise<void> {
    const held = this.model.heldSkills.get(key);
    const fresh = this.model.newDiscipline(key);
    if (!held) await createItems(this.document, [fresh]);
    // One with a bonus, a description or an effect of its own would not come back with the next click.
    else if (isSameItem(held.parent, draftItem(fresh))) await held.parent.delete();
    else await held.parent.deleteDialog();
  }

  protected override saveField(path: string, value: unknown, input: FormControl): Promise<void> {
    return path.startsWith(TRACK_FIELD)
      ? this.#setWounds(path.slice(TRACK_FIELD.length), value)
      : super.saveField(path, value, input);
  }

  protected override isTally(path: string): boolean {
    return path.startsWith(TRACK_FIELD) || super.isTally(path);
  }

  protected override adjustField(path: string, by: number, input: FormControl): Promise<void> {
    if (!path.startsWith(TRACK_FIELD)) return super.adjustField(path, by, input);
    const track = requireChoice("track", path.slice(TRACK_FIELD.length), engine.ABILITIES);
    return record(this.document, { changes: this.model.harmChanges(woundHarm(track, by)) });
  }

  protected override ownerHandlers(): Handlers {
    return {
      ...super.ownerHandlers(),
      setWounds: ({ dataset }) => this.#pressBox(dataset),
      toggleDiscipline: ({ dataset }) =>
        actorWrites.run(this.document.uuid, () => this.#toggleDiscipline(engine.disciplineOf(dataset.key ?? "").key)),
    };
  }
}
