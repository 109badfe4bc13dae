import type { Data } from "../../utils/index.ts";

type Field = HTMLElement & { name?: string; type?: string; value?: unknown; checked?: boolean; readOnly?: boolean };

const BUTTONS = ["button", "submit", "reset", "fieldset", "output"];

function cast(value: unknown, type: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((entry) => cast(entry, type));
  if (value === null || value === undefined) return null;
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === true || value === "true";
  if (type === "JSON" && typeof value === "string") return JSON.parse(value || "null");
  return typeof value === "string" ? value.trim() : value;
}

function valueOf(field: Field): unknown {
  const { type = "", value, checked, dataset } = field;
  if (type === "checkbox" && (!field.hasAttribute("value") || dataset.dtype === "Boolean")) return checked;
  if (type === "checkbox" || type === "radio") return cast(checked ? value : null, dataset.dtype);
  if (field instanceof HTMLSelectElement && field.multiple) {
    const chosen = Array.from(field.selectedOptions, (option) => option.value);
    return cast(chosen, dataset.dtype);
  }
  return cast(value, dataset.dtype ?? (["number", "range"].includes(type) ? "Number" : undefined));
}

function groupValue(fields: Field[]): unknown {
  const values = fields.map(valueOf);
  if (fields.every(({ type }) => type === "radio")) return values.find((value) => value !== null) ?? null;
  return values.length > 1 ? values : values[0];
}

export class FormDataExtended extends FormData {
  /** Flat, keyed by field name. */
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const groups = new Map<string, Field[]>();
    // A field named "elements" would hide the form's own property.
    for (const field of Reflect.get(HTMLFormElement.prototype, "elements", form) as Iterable<Field>) {
      if (!field.name || BUTTONS.includes(field.type ?? "")) continue;
      if ((!disabled && field.matches(":disabled")) || (!readonly && field.readOnly)) continue;
      groups.set(field.name, [...(groups.get(field.name) ?? []), field]);
    }
    for (const [name, fields] of groups) this.#store(name, groupValue(fields));
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.#store(image.dataset.edit ?? "", image.getAttribute("src"));
    }
  }

  #store(name: string, value: unknown): void {
    this.object[name] = value;
    this.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}
