import type { Range } from "./problems.ts";

/** What a column's cells hold. A `key` cell is a name, read as its key: "Melee Weapons" gives `meleeWeapons`. */
export type ColumnKind =
  | { kind: "text" | "boolean" | "damage" }
  | {
      kind: "key";
      /** Where "Swords" goes when the cell is "Melee Weapons (Swords)". */
      subskillField?: string;
    }
  | { kind: "integer"; range?: Range }
  | { kind: "choice"; choices: readonly string[]; synonyms?: Readonly<Record<string, string>> }
  | { kind: "list"; choices?: readonly string[] };

/** One column of a campaign list. */
export type Column = ColumnKind & {
  /** The heading in a file. It is part of the file format, so it is not translated. */
  name: string;
  /** The stored field's path under `system`, or `name` for the document's name. */
  field: string;
  aliases?: readonly string[];
  required?: boolean;
};

export type ListColumns = Readonly<Record<"skills" | "weapons" | "armour", readonly Column[]>>;

export const NAME_COLUMN: Column = { name: "Name", field: "name", kind: "text", required: true };
export const KEY_COLUMN: Column = { name: "Key", field: "key", kind: "key" };
export const DESCRIPTION_COLUMN: Column = {
  name: "Description",
  field: "description",
  kind: "text",
  aliases: ["Notes", "Special"],
};
