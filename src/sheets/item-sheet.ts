import { askAboutAction, editActions } from "../actions/action-form.ts";
import { actionFacts } from "../actions/action-wording.ts";
import { actionName } from "../actions/use-item.ts";
import { actorModel } from "../characters/owner.ts";
import { loadSkillList } from "../characters/skill-list.ts";
import { rulesetName, warningTexts } from "../contract/names.ts";
import { without } from "../engine/core/changes.ts";
import { askToRemove } from "../forms/ask-to-remove.ts";
import { type Control, fieldControl } from "../forms/controls.ts";
import type { Action } from "../items/action-fields.ts";
import { itemModel, type ItemModel } from "../items/item.ts";
import {
  type Context,
  ItemSheetBase,
  type RenderOptions,
  type TemplatePart,
  type WindowOptions,
} from "../platform/applications.ts";
import { type Handlers, keyAt } from "../platform/dom.ts";
import { templatePath } from "../platform/system.ts";
import { t, typeLabel } from "../platform/text.ts";
import { pane } from "./actor-window.ts";
import { editableSheet } from "./editable-sheet.ts";
import { effectHandlers, effectRows } from "./effects/effect-rows.ts";
import { saveField, stepField } from "./save-field.ts";

/** A control's value in words. Blank when there is nothing worth saying. */
function valueText(control: Control): string {
  switch (control.kind) {
    case "switch":
      return control.value ? t("Sheet.yes") : "";
    case "select":
    case "multi": {
      const chosen = [control.value].flat();
      return control.choices.flatMap(({ value, label }) => (chosen.includes(value) ? label : [])).join(", ");
    }
    case "list":
      return control.value.join(", ");
    default:
      return String(control.value ?? "");
  }
}

/** The sheet of every item, drawn from its data model's controls. */
export class SkillwrightItemSheet extends editableSheet(ItemSheetBase) {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: ["sw-item"], position: { width: 520, height: 560 } };

  static override PARTS: Record<string, TemplatePart> = {
    header: { template: templatePath("item/header") },
    tabs: { template: templatePath("sheet/tabs") },
    details: pane("item/details"),
    actions: pane("item/actions"),
    effects: pane("sheet/effects"),
  };

  static override TABS = {
    primary: {
      initial: "details",
      labelPrefix: "SKILLWRIGHT.Tab",
      tabs: [
        { id: "details", icon: "fa-solid fa-list" },
        { id: "actions", icon: "fa-solid fa-hand-sparkles" },
        { id: "effects", icon: "fa-solid fa-bolt" },
      ],
    },
  };

  protected get model(): ItemModel {
    const model = itemModel(this.document);
    if (!model) throw new Error(`This sheet cannot show the item type "${this.document.type}".`);
    return model;
  }

  protected get rulesetId(): string | undefined {
    return this.model.ruleset?.id;
  }

  protected get opensEditing(): boolean {
    return !this.model.description;
  }

  protected override _configureRenderParts(options: RenderOptions): Record<string, TemplatePart> {
    return this.document.limited ? { limited: pane("sheet/limited") } : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    if (this.model.ruleset) await loadSkillList(this.model.ruleset);
    return super._prepareContext(options);
  }

  protected async partContext(partId: string): Promise<Context> {
    const { model, document, rulesetId } = this;
    switch (partId) {
      case "header":
        return {
          subtitle: [typeLabel(document), ...(rulesetId ? [t(`Source.${model.source}`)] : [])],
          ruleset: rulesetId && rulesetName(rulesetId),
        };
      case "limited":
        return { prose: [await this.prose("description")] };
      case "details":
        return this.#details();
      case "actions":
        return this.#actions();
      case "effects":
        return { effects: await effectRows(document) };
      default:
        return {};
    }
  }

  #actions(): Context {
    const { model, document } = this;
    const owner = actorModel(document.actor);
    const isCounted = model.charges.max > 0 || model.actions.some(({ cost }) => cost.kind === "uses");
    const charges = isCounted
      ? ["max", "spent", "recovers"].map((name) => fieldControl(document, `charges.${name}`))
      : [];
    return {
      actions: model.actions.map((action) => ({ name: actionName(model, action), tags: actionFacts(action, owner) })),
      charges: this.views(charges),
    };
  }

  async #deleteAction(action: Action | undefined): Promise<void> {
    if (!action) return;
    const details = { name: actionName(this.model, action), item: this.model.label };
    if (await askToRemove("action", details, this.rulesetId))
      await editActions(this.document, (actions) => without(actions, [action]));
  }

  async #details(): Promise<Context> {
    const { model, document, rulesetId } = this;
    const controls = model.controls();
    return {
      warnings: warningTexts(rulesetId ?? "", model.warnings),
      facts: controls
        .map((control) => ({ label: control.label, value: valueText(control) }))
        .filter(({ value }) => value),
      controls: this.views([...controls, fieldControl(document, "source"), fieldControl(document, "key")]),
      prose: [await this.prose("description"), ...(game.user.isGM ? [await this.prose("gmNotes")] : [])],
    };
  }

  protected adjustField(path: string, by: number): Promise<void> {
    return stepField(this.document, path, by);
  }

  protected saveField(path: string, value: unknown): Promise<void> {
    return saveField(this.document, path, value);
  }

  protected override ownerHandlers(): Handlers {
    return {
      ...super.ownerHandlers(),
      ...effectHandlers(this.document),
      addAction: () => askAboutAction(this.model),
      editAction: (button) => askAboutAction(this.model, Number(keyAt(button))),
      deleteAction: (button) => this.#deleteAction(this.model.actions[Number(keyAt(button))]),
    };
  }
}
