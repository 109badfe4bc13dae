import type { Range } from "../engine/core/problems.ts";
import type { Choice, Control } from "../forms/controls.ts";
import type { Data } from "../platform/documents.ts";
import type { KeyIn } from "../platform/language.ts";
import { t } from "../platform/text.ts";

export type FieldName = KeyIn<"Workshop.Field">;

/** One input. Its path is `at`, or else its name. */
export type FieldSpec = { name: FieldName; at?: string; label?: string } & (
  | { kind: "text" | "textarea" | "formula" | "switch" | "list" }
  | ({ kind: "number"; optional?: boolean; fractions?: boolean } & Range)
  | { kind: "select" | "multi"; choices: Choice[] }
);

/** A heading over some inputs or, with `list`, over the rows of a list. Its words are under `Workshop.Block.<id>`. */
export interface Block {
  id: KeyIn<"Workshop.Heading">;
  fields: FieldSpec[];
  list?: {
    path: string;
    blank: Data;
    /** The fields of a new row's name and of the key that follows from it. */
    naming?: { name: string; key: string };
    /** A new row goes in front of the last. */
    keepsLast?: boolean;
  };
}

export interface Page {
  id: KeyIn<"Workshop.Page">;
  blocks: Block[];
}

export const field = (
  name: FieldName,
  kind: "text" | "textarea" | "formula" | "switch" | "list",
  at?: string,
): FieldSpec => ({ name, kind, at });
export const number = (name: FieldName, min: number, max: number, at?: string): FieldSpec & { kind: "number" } => ({
  name,
  kind: "number",
  min,
  max,
  at,
});
export const select = (name: FieldName, choices: Choice[], at?: string): FieldSpec => ({
  name,
  kind: "select",
  choices,
  at,
});

export function choicesFrom(entries: readonly { key: string; name: string }[], withNone = false): Choice[] {
  return [
    ...(withNone ? [{ value: "", label: t("Action.none") }] : []),
    ...entries.map(({ key, name }) => ({ value: key, label: name })),
  ];
}

/** A list whose rows have a name, and a key that follows from it. */
export function namedList(id: Block["id"], fields: FieldSpec[], blank: Data = {}): Block {
  return {
    id,
    fields: [field("name", "text"), ...fields],
    list: { path: id, blank: { key: "", name: "", ...blank }, naming: { name: "name", key: "key" } },
  };
}

/** The lists that every ruleset can have. */
export function additionBlocks(skills: Choice[], hasChain: boolean) {
  return {
    ladder: namedList("ladder", [number("target", -99, 999)], { target: 10 }),
    groups: namedList("groups", [{ name: "skills", kind: "multi", choices: skills }], { skills: [] }),
    weaponClasses: namedList("weaponClasses", []),
    pools: namedList(
      "pools",
      [
        field("max", "formula"),
        field("rest", "formula"),
        field("boxes", "switch"),
        ...(hasChain ? [field("takesHarm", "switch")] : []),
      ],
      { max: 10, rest: 1, boxes: false, takesHarm: false },
    ),
    texts: namedList("texts", []),
  };
}

export function controlOf(spec: FieldSpec, name: string, value: unknown): Control {
  const words = { name, label: spec.label ?? t(`Workshop.Field.${spec.name}`) };
  const texts = Array.isArray(value) ? value.map(String) : [];
  switch (spec.kind) {
    case "number":
      return { ...spec, ...words, value: typeof value === "number" ? value : null };
    case "switch":
      return { ...words, kind: "switch", value: value === true };
    case "list":
      return { ...words, kind: "list", value: texts };
    case "multi":
      return { ...words, kind: "multi", value: texts, choices: spec.choices };
    case "select": {
      const chosen = typeof value === "number" ? value : String(value);
      const isOffered = spec.choices.some((choice) => choice.value === chosen);
      return {
        ...words,
        kind: "select",
        value: chosen,
        choices: isOffered ? spec.choices : [{ value: chosen, label: "" }, ...spec.choices],
      };
    }
    default:
      return { ...words, kind: spec.kind === "textarea" ? "textarea" : "text", value: String(value) };
  }
}
