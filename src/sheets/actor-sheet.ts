import { addItem } from "../actions/add-item.ts";
import { dragCheck } from "../actions/hotbar.ts";
import { openRules } from "../actions/open-rules.ts";
import type { ActorModel } from "../models/actor.ts";
import { bonusControls } from "../models/bonus-choices.ts";
import type { Control } from "../models/controls.ts";
import { ArmourModel, GearModel, WeaponModel } from "../models/equipment.ts";
import type { ItemModel } from "../models/item.ts";
import { actorModel } from "../models/owner.ts";
import { packName } from "../models/ruleset.ts";
import { listedSkills, loadSkillList } from "../models/skill-list.ts";
import { SkillModel, SubskillModel } from "../models/skill.ts";
import { rulesetName } from "../models/wording.ts";
import {
  ActorSheetBase,
  type Context,
  type RenderOptions,
  type TemplatePart,
  type WindowOptions,
} from "../platform/applications.ts";
import { openPack, openSheet, update } from "../platform/documents.ts";
import { asControl, type FormControl } from "../platform/dom.ts";
import { attempt, copyText } from "../platform/notify.ts";
import { templatePath } from "../platform/system.ts";
import { t, term } from "../platform/text.ts";
import { actorHandlers, itemAt } from "./actor-handlers.ts";
import { actorText } from "./actor-text.ts";
import { BAR_FIELD, barView, ledgerView, statusViews } from "./actor-views.ts";
import { editableSheet, type Handlers } from "./editable-sheet.ts";
import { effectHandlers, effectRows } from "./effects.ts";
import { guideView } from "./guide.ts";
import { itemRow } from "./item-rows.ts";
import { saveField } from "./save-field.ts";
import { filterSkills } from "./skill-search.ts";
import type { Row, RowButton, Section, Tile } from "./views.ts";

export function pane(template: string): TemplatePart {
  return { template: templatePath(template), scrollable: [""] };
}

/** The sheet of every character and NPC. A ruleset says what goes in its tiles and rows, and may replace any part. */
export abstract class SkillwrightActorSheet<Model extends ActorModel = ActorModel> extends editableSheet(
  ActorSheetBase,
) {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: ["sw-actor"], position: { width: 720, height: 680 } };

  static override PARTS: Record<string, TemplatePart> = {
    header: { template: templatePath("actor/header") },
    tabs: { template: templatePath("sheet/tabs") },
    guide: pane("actor/guide"),
    skills: pane("actor/skills"),
    gear: pane("actor/gear"),
    effects: pane("sheet/effects"),
    ledger: pane("actor/ledger"),
    notes: pane("sheet/notes"),
  };

  static override TABS = {
    primary: {
      initial: "skills",
      labelPrefix: "SKILLWRIGHT.Tab",
      tabs: [
        { id: "skills", icon: "fa-solid fa-dice-d20" },
        { id: "gear", icon: "fa-solid fa-suitcase" },
        { id: "effects", icon: "fa-solid fa-bolt" },
        { id: "ledger", icon: "fa-solid fa-arrow-trend-up" },
        { id: "notes", icon: "fa-solid fa-feather" },
      ],
    },
  };

  #query = "";
  #showsUnheld = false;

  protected abstract tiles(): Tile[];
  /** The skills, held or only listed, in their groups. Build each row on `skillRow`. */
  protected abstract skillSections(skills: SkillModel[]): Section[];

  /** The actor's own stored fields that have no tile, shown in edit mode. */
  protected detailControls(): Control[] {
    return [];
  }

  /** What stands under the name. */
  protected subtitle(): string[] {
    return [rulesetName(this.model.ruleset.id)];
  }

  /** What the header flags beside the statuses. */
  protected alerts(): string[] {
    return [];
  }

  /** Buttons that anyone who can see the sheet may use. */
  protected headerButtons(): RowButton[] {
    return [];
  }

  /** The figures at the top of the advancement tab. */
  protected ledgerTiles(): Tile[] {
    return [];
  }

  /** Lists that stand above the ledger. */
  protected ledgerSections(): Section[] {
    return [];
  }

  /** What can be rolled from the first tab. */
  protected attackRows(): Row[] {
    const inHand = this.model.itemsOf(WeaponModel).filter(({ isInUse }) => isInUse);
    return inHand.map((weapon) => ({ ...itemRow(weapon), liveControls: [], buttons: [] }));
  }

  protected gearSections(): Section[] {
    const gear = { label: t("Sheet.gear"), rows: this.model.itemsOf(GearModel).map(itemRow), type: "gear" };
    return [
      this.itemSection("weapons", "Weapon", this.model.itemsOf(WeaponModel)),
      this.itemSection("armour", "Armour", this.model.itemsOf(ArmourModel)),
      { ...gear, empty: t("Empty.gear") },
    ];
  }

  /** A list of the type `<id><type>`, fed from the pack `<id>-<kind>`, with its words under `Sheet.<kind>` and `Empty.<kind>`. */
  protected itemSection(kind: string, type: string, items: ItemModel[]): Section {
    const { ruleset } = this.model;
    const words = { label: term(ruleset.id, `Sheet.${kind}`), empty: term(ruleset.id, `Empty.${kind}`) };
    return { ...words, rows: items.map(itemRow), type: ruleset.id + type, pack: packName(ruleset, kind) };
  }

  protected skillRow(skill: SkillModel): Row {
    const isHeld = skill.parent.actor !== null;
    const isAdded = !isHeld || (skill instanceof SubskillModel && skill.awaitsSubskill);
    const add = { action: "addSkill", label: t(isHeld ? "Skill.addSubskill" : "Skill.add"), icon: "fa-plus" };
    const itemId = isHeld ? (skill.parent.id ?? undefined) : undefined;
    return {
      itemId,
      key: skill.fullKey,
      label: skill.label,
      rolls: true,
      buttons: isAdded && this.isEditing ? [add] : [],
    };
  }

  protected get model(): Model {
    return actorModel(this.document) as Model;
  }

  protected get rulesetId(): string {
    return this.model.ruleset.id;
  }

  protected get opensEditing(): boolean {
    return this.model.isBlank;
  }

  protected toText(): string {
    return actorText(
      this.model,
      this.subtitle().join(", "),
      this.tiles(),
      this.skillSections(this.#skills()),
      this.gearSections(),
    );
  }

  #skills(): SkillModel[] {
    const { heldSkills, ruleset } = this.model;
    return [
      ...this.model.itemsOf(SkillModel),
      ...listedSkills(ruleset).filter(({ fullKey }) => !heldSkills.has(fullKey)),
    ];
  }

  protected rowViews(rows: readonly Row[]) {
    return rows.map((row) => ({
      ...row,
      editing: this.isEditing,
      controls: this.views([...(this.isEditing ? (row.controls ?? []) : []), ...(row.liveControls ?? [])], row.itemId),
    }));
  }

  protected sectionViews(sections: readonly Section[]) {
    return sections.map((section) => ({ ...section, editable: this.isEditable, rows: this.rowViews(section.rows) }));
  }

  #tileViews(tiles: readonly Tile[]) {
    return tiles.map((tile) => ({ ...tile, control: this.isEditing && tile.control && this.views([tile.control])[0] }));
  }

  protected override _configureRenderParts(options: RenderOptions): Record<string, TemplatePart> {
    return this.document.limited ? { limited: pane("sheet/limited") } : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    await loadSkillList(this.model.ruleset);
    const context = { ...(await super._prepareContext(options)), prose: [await this.prose("notes")] };
    if (this.document.limited) return context;
    const { model } = this;
    const skills = this.#skills();
    const bar = barView(model);
    if (game.user.isGM) context.prose.push(await this.prose("gmNotes"));
    return {
      ...context,
      subtitle: this.subtitle(),
      headerButtons: this.headerButtons(),
      alerts: [...statusViews(model), ...this.alerts()],
      bar: { ...bar, control: this.views([bar.control])[0] },
      vitals: model.vitals(),
      guide: guideView(model),
      tiles: this.#tileViews(this.tiles()),
      details: this.views(this.detailControls()),
      attacks: this.rowViews(this.attackRows()),
      skills: { ...this.itemSection("skills", "Skill", []), groups: this.sectionViews(this.skillSections(skills)) },
      holdsSkills: model.heldSkills.size > 0,
      hasUnheld: skills.some((skill) => !skill.parent.actor),
      showsUnheld: this.#showsUnheld,
      query: this.#query,
      sections: this.sectionViews(this.gearSections()),
      effects: await effectRows(this.document),
      bonuses: this.views(bonusControls(model)),
      ledger: {
        ...ledgerView(model),
        tiles: this.#tileViews(this.ledgerTiles()),
        sections: this.sectionViews(this.ledgerSections()),
      },
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragstart", (event) => dragCheck(event, this.document));
    this.element.addEventListener("input", ({ target }) => {
      const input = asControl(target);
      if (input?.type !== "search") return;
      this.#query = input.value;
      filterSkills(this.element, this.#query, this.#showsUnheld);
    });
  }

  /** Filtered before it is swapped in, so that the scroll position is restored against the same rows. */
  protected override _preSyncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: object): void {
    filterSkills(next, this.#query, this.#showsUnheld);
    super._preSyncPartState(partId, next, prior, state);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    filterSkills(this.element, this.#query, this.#showsUnheld);
  }

  protected async saveField(path: string, value: unknown, input: FormControl): Promise<void> {
    if (path === BAR_FIELD) return update(this.document, this.model.barUpdate(Number(value)));
    return saveField(itemAt(this.document, input) ?? this.document, path, value);
  }

  protected override viewerHandlers(): Handlers {
    return {
      openItem: (button) => openSheet(itemAt(this.document, button) ?? { sheet: null }),
      openPack: (button) => openPack(button.dataset.pack ?? ""),
      openRules: () => openRules(this.model.ruleset),
      copyText: () => copyText(this.toText()),
      toggleUnheld: () => {
        this.#showsUnheld = !this.#showsUnheld;
        return this.render();
      },
    };
  }

  protected override ownerHandlers(): Handlers {
    return { ...super.ownerHandlers(), ...actorHandlers(this.model), ...effectHandlers(this.document) };
  }

  /** Foundry sorts the actor's own items. Anything else is checked, asked about and copied by us. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (!this.isEditable) return null;
    if (item.actor?.uuid === this.document.uuid) return super._onDropItem(event, item);
    return (await attempt(() => addItem(this.model, item), this.rulesetId)) ?? null;
  }
}
