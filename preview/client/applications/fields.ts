import { fail } from "../core/failures.ts";
import { fields } from "../data/index.ts";
import type { Data } from "../utils/index.ts";
import * as forms from "./forms.ts";
import { html, Markup, toElement } from "./html.ts";

/** What an input needs to know of a data field. */
export interface FormField {
  fieldPath: string;
  label: string;
  hint: string;
  required?: boolean;
  nullable?: boolean;
  blank?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
  step?: number;
  choices?: unknown;
  element?: FormField;
}

interface FieldConfig extends forms.InputConfig {
  choices?: unknown;
  elementType?: string;
  toggled?: boolean;
  enriched?: string;
}

function choicesOf(field: FormField, config: FieldConfig): forms.SelectOption[] | undefined {
  const given = config.choices ?? field.choices;
  const choices = (typeof given === "function" ? (given as () => unknown)() : given) as object | undefined;
  if (config.options || !choices) return config.options;
  return Array.isArray(choices)
    ? choices.map((value: string | number) => ({ value, label: String(value) }))
    : forms.toOptions(choices, config);
}

function editorInput(config: FieldConfig): HTMLElement {
  const attributes = html`value="${config.value as string}" ${config.toggled && "toggled"}`;
  const editor = toElement(html`<prose-mirror ${attributes}>${new Markup(config.enriched ?? "")}</prose-mirror>`);
  forms.setInputAttributes(editor, config);
  return editor;
}

export function fieldInput(field: FormField, given: Data = {}): HTMLElement {
  const config: FieldConfig = { name: field.fieldPath, ...given };
  const isNumber = field instanceof fields.NumberField;
  const options = choicesOf(field.element ?? field, config);
  if (options && field instanceof fields.SetField)
    return forms.createSelectInput({ ...config, options, type: "multi" });
  if (options) {
    const mayBeBlank = !field.required || field.blank || (isNumber && field.nullable);
    const dataset = { ...(isNumber && { dtype: "Number" }), ...config.dataset };
    return forms.createSelectInput({ blank: mayBeBlank ? "" : undefined, ...config, options, dataset });
  }
  if (isNumber) {
    const { min, max, integer, step = integer ? 1 : undefined } = field as FormField;
    return forms.createNumberInput({ min, max, step, ...config });
  }
  if (field instanceof fields.BooleanField) return forms.createCheckboxInput(config);
  if (field instanceof fields.HTMLField) return editorInput(config);
  if (!(field instanceof fields.StringField)) fail("missing-api", `The preview has no input for ${config.name}.`);
  return config.elementType === "textarea" ? forms.createTextareaInput(config) : forms.createTextInput(config);
}

export function fieldGroup(field: FormField, groupConfig: Data = {}, inputConfig: Data = {}): HTMLElement {
  const {
    label = field.label || field.fieldPath,
    hint = field.hint,
    ...group
  } = groupConfig as Partial<forms.GroupConfig>;
  return forms.createFormGroup({ ...group, label, hint, input: group.input ?? fieldInput(field, inputConfig) });
}
