import { game } from "../../core/globals.ts";
import { i18n } from "../../core/i18n.ts";
import { fields } from "../../data/index.ts";
import type { Data } from "../../utils/index.ts";
import type { ApplicationV2 } from "../api/application.ts";
import { DialogV2 } from "../api/dialog.ts";
import { Panel } from "../api/panel.ts";
import type { Options } from "../api/types.ts";
import { fieldInput, type FormField } from "../fields.ts";
import * as forms from "../forms.ts";
import { html, icon, Markup } from "../html.ts";
import type { FormDataExtended } from "../ux/form-data-extended.ts";

interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: object;
  range?: { min?: number; max?: number; step?: number };
  requiresReload?: boolean;
}

interface Menu {
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

const menus = () => [...(game.settings.menus as Map<string, Menu>)];

const settings = () =>
  [...(game.settings.settings as Map<string, Setting>)].filter(
    ([, { config, scope }]) => config && (scope !== "world" || game.user.isGM),
  );

function settingInput(name: string, { namespace, key, type, choices, range }: Setting): HTMLElement {
  const config = { name, value: game.settings.get(namespace, key), localize: true };
  if (type instanceof fields.DataField) return fieldInput(type, config);
  if (type === Boolean) return forms.createCheckboxInput(config);
  const dataset = type === Number ? { dtype: "Number" } : undefined;
  if (choices) return forms.createSelectInput({ ...config, dataset, options: forms.toOptions(choices) });
  return type === Number ? forms.createNumberInput({ ...config, ...range }) : forms.createTextInput(config);
}

function settingRow([id, setting]: [string, Setting]): Markup {
  const field = setting.type as Partial<FormField> | undefined;
  const text = { label: setting.name ?? field?.label, hint: setting.hint ?? field?.hint };
  const input = settingInput(id, setting);
  return new Markup(forms.createFormGroup({ ...text, input, rootId: "settings-config", localize: true }).outerHTML);
}

function menuRow([id, { name = "", label = "", hint, icon: glyph }]: [string, Menu]): Markup {
  return html`<div class="form-group">
    <label>${i18n.localize(name)}</label>
    <div class="form-fields">
      <button type="button" data-action="openSubmenu" data-key="${id}">
        <i class="${glyph}" inert></i> ${i18n.localize(label)}
      </button>
    </div>
    ${hint && html`<p class="hint">${i18n.localize(hint)}</p>`}
  </div>`;
}

async function openSubmenu(_event: Event, target: HTMLElement): Promise<void> {
  const menu = new Map(menus()).get(target.dataset.key ?? "");
  if (menu) await new menu.type().render({ force: true });
}

async function offerReload(): Promise<void> {
  const content = "<p>A setting that you changed takes effect after a reload. Reload now?</p>";
  if (await DialogV2.confirm({ window: { title: "Reload" }, content })) location.reload();
}

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  const changed = settings().filter(([id, { namespace, key }]) => object[id] !== game.settings.get(namespace, key));
  for (const [id, { namespace, key }] of changed) await game.settings.set(namespace, key, object[id]);
  if (changed.some(([, { requiresReload }]) => requiresReload)) void offerReload();
}

export class SettingsConfig extends Panel {
  static override DEFAULT_OPTIONS: Options = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game settings", icon: "fa-solid fa-gears", resizable: true, contentClasses: ["standard-form"] },
    position: { width: 600 },
    actions: { openSubmenu },
    form: { handler: save, closeOnSubmit: true },
  };

  override _renderHTML(_context: Data): Markup {
    const allowed = menus().filter(([, { restricted }]) => !restricted || game.user.isGM);
    const rows = [...allowed.map(menuRow), ...settings().map(settingRow)];
    return html`
      <section class="standard-form scrollable">
        ${rows.length ? rows : "There are no settings for you to change."}
      </section>
      <footer class="form-footer"><button type="submit">${icon("floppy-disk")} Save changes</button></footer>
    `;
  }
}
