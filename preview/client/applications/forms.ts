import { i18n } from "../core/i18n.ts";
import { isPlainObject, type Data } from "../utils/index.ts";
import { find, html, toElement, type Markup } from "./html.ts";

export interface SelectOption {
  value: string | number;
  label: string;
  group?: string;
  disabled?: boolean;
  selected?: boolean;
}

export interface InputConfig {
  name?: string;
  value?: unknown;
  id?: string;
  classes?: string;
  placeholder?: string;
  dataset?: Record<string, string>;
  aria?: Record<string, string>;
  required?: boolean;
  disabled?: boolean;
  readonly?: boolean;
  autofocus?: boolean;
  localize?: boolean;
  type?: string;
  min?: number;
  max?: number;
  step?: number | "any";
  options?: SelectOption[];
  blank?: string;
  sort?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

export interface GroupConfig {
  input: HTMLElement;
  label?: string;
  hint?: string;
  units?: string;
  rootId?: string;
  classes?: string[];
  stacked?: boolean;
  hidden?: boolean;
  localize?: boolean;
}

const textOf = (value: unknown) => String((value as string | number | null) ?? "");

export function setInputAttributes(input: HTMLElement, config: InputConfig): void {
  for (const flag of ["required", "disabled", "readonly", "autofocus"] as const) {
    input.toggleAttribute(flag, Boolean(config[flag]));
  }
  const { name, id, placeholder, classes, aria = {} } = config;
  const labels = Object.entries(aria).map(([key, value]) => [`aria-${key}`, value] as const);
  for (const [key, value] of [...Object.entries({ name, id, placeholder, class: classes }), ...labels]) {
    if (value) input.setAttribute(key, value);
  }
  Object.assign(input.dataset, config.dataset);
}

function create(markup: Markup, config: InputConfig): HTMLElement {
  const input = toElement(markup);
  setInputAttributes(input, config);
  return input;
}

export const createTextInput = (config: InputConfig) =>
  create(html`<input type="text" value="${textOf(config.value)}" />`, config);

export const createTextareaInput = (config: InputConfig) =>
  create(html`<textarea>${textOf(config.value)}</textarea>`, config);

export const createCheckboxInput = (config: InputConfig) =>
  create(html`<input type="checkbox" ${Boolean(config.value) && "checked"} />`, config);

export function createNumberInput({ min, max, step = "any", ...config }: InputConfig): HTMLElement {
  const limits = Object.entries({ min, max, step }).map(
    ([key, limit]) => limit !== undefined && html` ${key}="${limit}"`,
  );
  return create(html`<input type="number" value="${textOf(config.value)}" ${limits} />`, config);
}

export function createSelectInput(config: InputConfig): HTMLElement {
  return create(
    html`<select ${config.type === "multi" && "multiple"}>
      ${optionsMarkup(config)}
    </select>`,
    config,
  );
}

/** Choices as an object or a list. A list of plain strings is keyed by index, as Foundry keys it. */
export function toOptions(choices: object, { valueAttr, labelAttr = "label" }: InputConfig = {}): SelectOption[] {
  const valueKey = valueAttr ?? (Array.isArray(choices) ? "value" : "");
  return Object.entries(choices as Data).map(([key, choice]) => {
    if (typeof choice !== "object" || !choice) return { value: key, label: textOf(choice) };
    const read = (name: string): unknown => Reflect.get(choice, name);
    return {
      ...(isPlainObject(choice) && choice),
      value: textOf(read(valueKey) ?? key),
      label: textOf(read(labelAttr)),
    };
  });
}

export function optionsMarkup({ options = [], value, blank, localize, sort }: InputConfig): Markup {
  const translate = (text: string) => (localize ? i18n.localize(text) : text);
  const chosen = (Array.isArray(value) || value instanceof Set ? [...(value as Iterable<unknown>)] : [value]).map(
    textOf,
  );
  const entries = options.map((option) => ({ ...option, label: translate(option.label) }));
  if (sort) i18n.sortObjects(entries, "label");
  if (typeof blank === "string") entries.unshift({ value: "", label: translate(blank) });
  const draw = ({ value, label, disabled, selected = chosen.includes(String(value)) }: SelectOption) =>
    html`<option value="${value}" ${selected && "selected"} ${disabled && "disabled"}>${label}</option>`;
  const groups = [...new Set(entries.map(({ group }) => group))].map((name) => {
    const members = entries.filter(({ group }) => group === name).map(draw);
    return name ? html`<optgroup label="${translate(name)}">${members}</optgroup>` : members;
  });
  return html`${groups}`;
}

export function createFormGroup({ input, label = "", hint, units, rootId, classes = [], ...config }: GroupConfig) {
  const translate = (text: string) => (config.localize ? i18n.localize(text) : text);
  if (rootId && !input.id) input.id = `${rootId}-${input.getAttribute("name")}`;
  const group = toElement(html`
    <div class="form-group ${classes.join(" ")} ${config.stacked && "stacked"}" ${config.hidden && "hidden"}>
      <label ${input.id && html`for="${input.id}"`}>
        ${translate(label)}${units && html` <span class="units">(${translate(units)})</span>`}
      </label>
      <div class="form-fields"></div>
      ${hint && html`<p class="hint">${translate(hint)}</p>`}
    </div>
  `);
  find(group, ".form-fields").append(input);
  return group;
}
