import { keyFromName } from "../engine/core/keys.ts";
import { FUNCTION_NAMES } from "../engine/custom/expression.ts";
import { isReservedName } from "../engine/custom/validate.ts";
import { controlView } from "../forms/control-view.ts";
import type { Data } from "../platform/documents.ts";
import { hasText, t } from "../platform/text.ts";
import { type Block, controlOf, type FieldSpec, type Page } from "./form-layout.ts";

const { getProperty } = foundry.utils;

export function rowsOf(draft: object, { list }: Block): Data[] {
  return list ? (getProperty(draft, list.path) as Data[]) : [];
}

function inputView(draft: object, spec: FieldSpec, prefix: string, windowId: string) {
  const path = prefix + (spec.at ?? spec.name);
  const hint = `Workshop.Hint.${spec.name}`;
  return {
    ...controlView(controlOf(spec, path, getProperty(draft, path)), windowId),
    role: spec.kind,
    hint: !prefix && hasText(hint) ? t(hint) : "",
  };
}

export function blockView(draft: object, block: Block, windowId: string) {
  const { id, fields, list } = block;
  const about = `Workshop.About.${id}`;
  const rows = rowsOf(draft, block).map((row, place, all) => {
    const isOtherwise = list?.keepsLast && place === all.length - 1;
    const shown = isOtherwise ? fields.filter(({ name }) => name !== "when") : fields;
    const path = `${list?.path ?? ""}.${place}`;
    return {
      place,
      path,
      isOtherwise,
      isFirst: place === 0,
      key:
        list?.naming && ["attributes", "derived", "pools", "skills", "grades", "flags"].includes(id)
          ? String(row[list.naming.key])
          : undefined,
      inputs: shown.map((spec) => inputView(draft, spec, `${path}.`, windowId)),
    };
  });
  return {
    id,
    title: t(`Workshop.Heading.${id}`),
    about: hasText(about) ? t(about) : "",
    path: list?.path,
    rows,
    inputs: list ? [] : fields.map((spec) => inputView(draft, spec, "", windowId)),
  };
}

export interface PlacedFault {
  page: Page["id"] | undefined;
  path: string;
  where: string;
  text: string;
}

/** Where each fault is to be shown: at its input or, failing that, at its list. */
export function placeFaults(pages: readonly Page[], faults: readonly { path: string; text: string }[]): PlacedFault[] {
  return faults.map(({ path, text }) => {
    const holds = ({ list, fields }: Block) =>
      list ? `${path}.`.startsWith(`${list.path}.`) : fields.some(({ at, name }) => (at ?? name) === path);
    const page = pages.find(({ blocks }) => blocks.some(holds));
    const block = page?.blocks.find(holds);
    const naming = block?.list?.naming;
    const atName = naming && path.endsWith(`.${naming.key}`) ? path.replace(/\w+$/, naming.name) : path;
    return { page: page?.id, path: atName, text, where: block ? t(`Workshop.Heading.${block.id}`) : path };
  });
}

/** What the word that is being typed at the end of a formula could become. */
export function completionsOf(typed: string, names: readonly string[]): string[] {
  const [word = ""] = /[\p{L}\p{N}]*$/u.exec(typed) ?? [];
  const fitting = [...names, ...FUNCTION_NAMES.map((name) => `${name}(`)].filter(
    (name) => name !== word && name.toLowerCase().startsWith(word.toLowerCase()),
  );
  return fitting.map((name) => typed.slice(0, typed.length - word.length) + name);
}

/** A key that is free, for a name. */
export function freeKey(name: string, taken: readonly string[]): string {
  const stem =
    keyFromName(name)
      .replace(/^[^\p{L}]+/u, "")
      .slice(0, 50) || "entry";
  const isTaken = (key: string) =>
    isReservedName(key) || taken.some((each) => each.toLowerCase() === key.toLowerCase());
  for (let count = 1; ; count++) {
    const key = count > 1 ? `${stem}${count}` : stem;
    if (!isTaken(key)) return key;
  }
}
