import { CONST } from "../../core/constants.ts";
import { isV14 } from "../../core/release.ts";
import type { ActiveEffect } from "../../documents/index.ts";
import { asData, asList, getProperty, setProperty, type Data } from "../../utils/index.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Options } from "../api/types.ts";
import { optionsMarkup, type SelectOption } from "../forms.ts";
import { button, closest, html, icon, iconButton, type Markup } from "../html.ts";
import { redraw } from "../redraw.ts";
import { FormDataExtended } from "../ux/form-data-extended.ts";

const changesPath = () => (isV14() ? "system.changes" : "changes");

function operations(): SelectOption[] {
  if (isV14()) return Object.keys(CONST.ACTIVE_EFFECT_CHANGE_TYPES).map((value) => ({ value, label: value }));
  return Object.entries(CONST.ACTIVE_EFFECT_MODES).map(([name, value]) => ({ value, label: name.toLowerCase() }));
}

function changeRow(change: Data, index: number): Markup {
  const name = `${changesPath()}.${index}`;
  const [operation, dtype] = isV14() ? ["type", "String"] : ["mode", "Number"];
  const value = typeof change.value === "string" ? change.value : JSON.stringify(change.value);
  return html`<li data-index="${index}">
    <input
      type="text"
      name="${name}.key"
      value="${change.key as string}"
      aria-label="Attribute key"
      placeholder="Attribute key"
    />
    <select name="${name}.${operation}" data-dtype="${dtype}" aria-label="Operation">
      ${optionsMarkup({ options: operations(), value: change[operation] })}
    </select>
    <input type="text" name="${name}.value" value="${value}" aria-label="Value" placeholder="Value" />
    ${iconButton("deleteChange", "Delete change", "trash")}
  </li>`;
}

/** Saves the form with an edit to its list of changes. */
function editChanges(sheet: ActiveEffectConfig, edit: (changes: Data[]) => Data[]): Promise<void> {
  const form = sheet.element as HTMLFormElement;
  const changes = asList(getProperty(sheet._processFormData(null, form, new FormDataExtended(form)), changesPath()));
  return sheet.submit({ updateData: { [changesPath()]: edit(changes) } });
}

function addChange(this: ActiveEffectConfig): Promise<void> {
  const operation = isV14() ? { type: "add" } : { mode: CONST.ACTIVE_EFFECT_MODES.ADD };
  return editChanges(this, (changes) => [...changes, { key: "", value: "", ...operation }]);
}

function deleteChange(this: ActiveEffectConfig, _event: Event, target: HTMLElement): Promise<void> {
  return editChanges(this, (changes) => changes.toSpliced(Number(closest(target, "li")?.dataset.index), 1));
}

export class ActiveEffectConfig extends DocumentSheetV2<ActiveEffect> {
  static override DEFAULT_OPTIONS: Options = {
    classes: ["active-effect-config"],
    window: { icon: "fa-solid fa-person-rays", contentClasses: ["standard-form"] },
    position: { width: 600 },
    form: { closeOnSubmit: true },
    actions: { addChange, deleteChange },
  };

  get #changes(): Data[] {
    return asList(getProperty(this.document._source, changesPath()));
  }

  override _renderHTML(): Markup {
    const { name, disabled } = this.document;
    return html`
      <label class="form-group"><span>Name</span><input type="text" name="name" value="${name}" required /></label>
      <label class="checkbox"><input type="checkbox" name="disabled" ${disabled && "checked"} /> Suspended</label>
      <fieldset>
        <legend>Changes</legend>
        <ol class="changes plain scrollable">
          ${this.#changes.map(changeRow)}
        </ol>
        ${button("addChange", "Add change", "plus")}
      </fieldset>
      <footer class="form-footer"><button type="submit">${icon("floppy-disk")} Save changes</button></footer>
    `;
  }

  override _replaceHTML(result: Markup, content: HTMLElement): void {
    redraw(content, result);
  }

  override _processFormData(event: Event | null, form: HTMLFormElement, formData: FormDataExtended): Data {
    const data = super._processFormData(event, form, formData);
    const rows = Object.values(asData(getProperty(data, changesPath())));
    const changes = rows.map((row, index) => ({ ...this.#changes[index], ...asData(row) }));
    setProperty(data, changesPath(), changes);
    return data;
  }
}
