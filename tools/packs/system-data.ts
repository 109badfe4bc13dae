import { closest } from "fastest-levenshtein";
import type { Model, Models } from "../build/models.ts";
import { type Data, isData, mapValues } from "../data.ts";
import { InputError } from "../errors.ts";
import { toHtml } from "./markdown.ts";

export function modelFor(models: Models, documentName: string, type: string): Model {
  const types = models[documentName] ?? {};
  const model = Object.hasOwn(types, type) ? types[type] : undefined;
  if (!model) throw new InputError(`no ${documentName} data model is registered for the type "${type}"`);
  return model;
}

function renderAt(value: unknown, [name, ...rest]: string[]): unknown {
  if (name === undefined) return typeof value === "string" ? toHtml(value) : value;
  if (Array.isArray(value)) return value.map((element) => renderAt(element, rest));
  if (!isData(value)) return value;
  return mapValues(value, (child, key) => (name === "*" || name === key ? renderAt(child, rest) : child));
}

function isBranch(value: unknown): value is Data {
  return typeof value === "object" && value !== null;
}

/** Foundry drops an unknown field and repairs a wrong value without a word. In a pack both are mistakes. */
function losses(given: unknown, stored: unknown, path: string): string[] {
  if (!isBranch(given) || !isBranch(stored)) {
    const isKept = stored === given || (typeof given === "string" && stored === given.trim());
    return isKept ? [] : [`${path} is ${JSON.stringify(given)}, which would be stored as ${JSON.stringify(stored)}`];
  }
  return Object.entries(given).flatMap(([key, value]) => {
    if (Object.hasOwn(stored, key)) return losses(value, stored[key], `${path}.${key}`);
    const known = Object.keys(stored);
    return `${path}.${key} is not a field of this type${known.length ? ` (nearest: ${closest(key, known)})` : ""}`;
  });
}

/** An entry's `system` as it is stored: Markdown rendered, checked by its data model, and with every default. */
export function storedSystem(model: Model, source: Data): Data {
  const given = model.htmlFields.reduce((data, field) => renderAt(data, field.split(".")) as Data, source);
  const stored = model.clean(given);
  const faults = losses(given, stored, "system");
  if (faults.length) throw new InputError(faults.join("\n"));
  return stored;
}
