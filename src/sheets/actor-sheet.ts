import type { ActorModel } from "../characters/actor.ts";
import { bonusControls } from "../characters/bonus-choices.ts";
import { listedSkills } from "../characters/skill-list.ts";
import { SkillModel, SubskillModel } from "../characters/skill.ts";
import { rulesetName, threatText } from "../contract/names.ts";
import { hasRules, openRules } from "../contract/open-rules.ts";
import type { Control } from "../forms/controls.ts";
import { ArmourModel, GearModel, WeaponModel } from "../items/equipment.ts";
import type { ItemModel } from "../items/item.ts";
import { itemKindOf } from "../items/kinds.ts";
import { PowerModel } from "../items/power.ts";
import { npcLine } from "../npcs/line-notation.ts";
import type { Context, RenderOptions, TemplatePart, WindowOptions } from "../platform/applications.ts";
import type { ClassOf } from "../platform/data-model.ts";
import { asControl, type Handlers } from "../platform/dom.ts";
import { keyFromData } from "../platform/language.ts";
import { copyText } from "../platform/notify.ts";
import type { Piece } from "../platform/patch.ts";
import { templatePath } from "../platform/system.ts";
import { t, term } from "../platform/text.ts";
import { openInWorld } from "../welcome/import-actor.ts";
import { actorText } from "./actor-text.ts";
import {
  aboutControls,
  aboutView,
  barView,
  conditionViews,
  ledgerView,
  limitControls,
  npcButtons,
  poolViews,
  regrouped,
  shortBiography,
  statusViews,
} from "./actor-views.ts";
import { ActorWindow, pane } from "./actor-window.ts";
import { effectRows } from "./effects/effect-rows.ts";
import { guideView } from "./guide.ts";
import { favouriteRows, itemRow, quickRow } from "./item-rows.ts";
import { askToPrint } from "./print.ts";
import { filterSkills } from "./skill-search.ts";
import type { Outline, Row, RowButton, Section, Tile } from "./views.ts";

export { pane };

/** The sheet of every character and NPC. A ruleset says what goes in its tiles and rows, and may replace any part. */
export abstract class SkillwrightActorSheet<Model extends ActorModel = ActorModel> extends ActorWindow<Model> {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: ["sw-actor"], position: { width: 720, height: 740 } };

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
  #showsAll = false;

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
    const inHand = this.model.itemsOf(WeaponModel).filter(({ isInUse, favourite }) => isInUse || favourite);
    return inHand.map(quickRow);
  }

  protected gearSections(): Section[] {
    const { model } = this;
    const shared = (type: "gear" | "power", words: "gear" | "powers", items: ItemModel[]): Section => ({
      label: t(`Sheet.${words}`),
      empty: t(`Empty.${words}`),
      rows: items.map(itemRow),
      type,
      itemKind: type,
    });
    const powers = model.itemsOf(PowerModel);
    return [
      this.itemSection(WeaponModel),
      this.itemSection(ArmourModel),
      shared("gear", "gear", model.itemsOf(GearModel)),
      ...(powers.length || this.isEditing ? [shared("power", "powers", powers)] : []),
    ];
  }

  /** The list of one of the ruleset's kinds of item. */
  protected itemSection(modelClass: ClassOf<ItemModel>, rows = this.model.itemsOf(modelClass).map(itemRow)): Section {
    const { ruleset } = this.model;
    const { name, type } = itemKindOf(ruleset, modelClass);
    const words = (group: string) => term(ruleset.id, keyFromData(`${group}.${name}`));
    return { label: words("Sheet"), empty: words("Empty"), rows, itemKind: name, type };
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

  protected outline(isBlank: boolean): Outline {
    const { ruleset } = this.model;
    const skills = this.skillSections(isBlank ? listedSkills(ruleset) : this.#skills());
    return {
      subtitle: this.subtitle().join(", "),
      tiles: this.tiles(),
      skills: regrouped(ruleset, skills),
      gear: this.gearSections(),
    };
  }

  #skills(): SkillModel[] {
    const { heldSkills, ruleset } = this.model;
    return [
      ...this.model.itemsOf(SkillModel),
      ...listedSkills(ruleset).filter(({ fullKey }) => !heldSkills.has(fullKey)),
    ];
  }

  #tileViews(tiles: readonly Tile[]) {
    return tiles.map((tile) => ({ ...tile, control: this.isEditing && tile.control && this.views([tile.control])[0] }));
  }

  protected async partContext(partId: string): Promise<Context> {
    const { model } = this;
    switch (partId) {
      case "header":
        return this.#header();
      case "guide":
        return { guide: guideView(model) };
      case "skills":
        return this.#firstTab();
      case "gear":
        return {
          ...this.purseContext(),
          sections: this.sectionViews(this.gearSections()),
          limits: this.views(this.isEditing ? limitControls(model) : []),
        };
      case "effects":
        return {
          conditions: conditionViews(model),
          effects: await effectRows(this.document),
          bonuses: this.views(bonusControls(model)),
        };
      case "ledger": {
        const [tiles, sections] = [this.#tileViews(this.ledgerTiles()), this.sectionViews(this.ledgerSections())];
        return { ledger: { ...ledgerView(model), tiles, sections } };
      }
      case "notes":
      case "limited": {
        const isShared = this.model.isCharacter && this.document.isOwner;
        return {
          prose: [
            { ...(await this.prose("biography")), hint: isShared ? t("Sheet.biographyShared") : "" },
            await this.prose("notes"),
            ...(game.user.isGM ? [await this.prose("gmNotes")] : []),
          ],
        };
      }
      default:
        return {};
    }
  }

  #header(): Context {
    const { model } = this;
    const bar = barView(model);
    return {
      subtitle: [model.concept, ...this.subtitle(), game.user.isGM && threatText(model.threat)].filter(Boolean),
      inPack: !!this.document.pack,
      hasRules: hasRules(model.ruleset),
      headerButtons: [...npcButtons(model), ...this.headerButtons()],
      alerts: [...statusViews(model), ...this.alerts()],
      bar: { ...bar, control: this.views([bar.control])[0] },
      pools: poolViews(model).map((pool) => ({ ...pool, control: this.views([pool.control])[0] })),
      vitals: model.vitals(),
    };
  }

  async #firstTab(): Promise<Context> {
    const skills = this.#skills();
    const groups = regrouped(this.model.ruleset, this.skillSections(skills));
    const rows = groups.flatMap((group) => group.rows);
    const isShort = !this.isEditing && rows.some(({ itemId, muted }) => itemId && !muted);
    return {
      favourites: this.rowViews(favouriteRows(this.model, rows)),
      tiles: this.#tileViews(this.tiles()),
      details: this.views([...aboutControls(this.model), ...this.detailControls()]),
      about: aboutView(this.model),
      biography: await shortBiography(this.model),
      attacks: this.rowViews(this.attackRows()),
      skills: { ...this.itemSection(SkillModel, []), groups: this.sectionViews(groups) },
      holdsSkills: this.model.heldSkills.size > 0,
      isShort,
      hasMore: rows.some(({ itemId, muted }) => !itemId || (isShort && muted)),
      showsAll: this.#showsAll,
      query: this.#query,
    };
  }

  protected woundPieces(shared: Context): Piece[] {
    const context = { ...shared, ...this.#header() };
    return ["subtitle", "vitals"].map((name) => ({ selector: `.sw-${name}`, template: `partials/${name}`, context }));
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      const input = asControl(target);
      if (input?.type !== "search") return;
      this.#query = input.value;
      filterSkills(this.element, this.#query, this.#showsAll);
    });
  }

  /** Filtered before it is swapped in, so that the scroll position is restored against the same rows. */
  protected override _preSyncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: object): void {
    filterSkills(next, this.#query, this.#showsAll);
    super._preSyncPartState(partId, next, prior, state);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    filterSkills(this.element, this.#query, this.#showsAll);
  }

  protected override viewerHandlers(): Handlers {
    return {
      ...super.viewerHandlers(),

      openInWorld: () => openInWorld(this.document).then(() => this.close()),
      openRules: () => openRules(this.model.ruleset),
      copyText: () => copyText(actorText(this.model, this.outline(false))),
      print: () => askToPrint(this.model, (isBlank) => this.outline(isBlank)),
      copyNpc: async () => copyText(await npcLine(this.document)),
      toggleAll: () => {
        this.#showsAll = !this.#showsAll;
        return this.render();
      },
    };
  }
}
