import { type Data, isPlainObject } from "../../shared/data.ts";
import { expandObject, getProperty, mergeObject } from "../utils/index.ts";
import { report } from "./failures.ts";

/** Foundry also passes finished text through `localize`, so only what is shaped like a key can be missing. */
const KEY_SHAPE = /^[A-Z][A-Z0-9_]+(\.[\w:-]+)+$/;

interface Labelled {
  label: string;
  hint: string;
  children?(): [name: string, field: Labelled][];
}

interface LocalizableModel {
  LOCALIZATION_PREFIXES: string[];
  schema: Labelled;
}

function labelFields(field: Labelled, rules: Data): void {
  for (const [name, child] of field.children?.() ?? []) {
    const rule = rules[name];
    if (!isPlainObject(rule)) continue;
    if (typeof rule.label === "string") child.label = rule.label;
    if (typeof rule.hint === "string") child.hint = rule.hint;
    labelFields(child, rule);
  }
}

export class Localization {
  lang = "en";
  /** Empty during `init`, when `localize` returns the key. */
  translations: Data = {};

  static localizeDataModel(model: LocalizableModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    for (const prefix of prefixes) {
      const rules = getProperty(i18n.translations, `${prefix}.FIELDS`);
      if (isPlainObject(rules)) labelFields(model.schema, rules);
    }
  }

  load(files: Data[]): void {
    this.translations = files.reduce<Data>((all, file) => mergeObject(all, expandObject(file)), {});
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(given: string | { toString(): string } | undefined): string {
    const key = String(given ?? "");
    const text = getProperty(this.translations, key);
    if (typeof text === "string") return text;
    if (this.#isKey(key)) report("translation", `No translation for "${key}".`);
    return key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_match, name: string) => {
      if (data[name] === undefined && this.has(key)) report("translation", `"${key}" needs a value for {${name}}.`);
      return String(data[name]);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  sortObjects<T extends object>(objects: T[], key: string): T[] {
    const { compare } = new Intl.Collator(this.lang);
    return objects.sort((a, b) => compare(String(getProperty(a, key)), String(getProperty(b, key))));
  }

  #isKey(text: string): boolean {
    if (Object.keys(this.translations).length === 0) return false;
    const [root = "", ...rest] = text.split(".");
    return (
      KEY_SHAPE.test(text) || (rest.length > 0 && /^\S*[^.]$/.test(text) && Object.hasOwn(this.translations, root))
    );
  }
}

export const i18n = new Localization();
