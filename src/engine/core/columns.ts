import type { Coin } from "./money.ts";
import type { Range } from "./problems.ts";

/** What a column's cells hold. A `key` cell is a name, read as its key: "Melee Weapons" gives `meleeWeapons`. */
export type ColumnKind =
  | { kind: "text" | "boolean" | "damage" | "weight" | "range" }
  | { kind: "money"; /** Without them, a price is a number alone. */ coins?: readonly Coin[] }
  | {
      kind: "key";
      /** Where "Swords" goes when the cell is "Melee Weapons (Swords)". */
      subskillField?: string;
    }
  | { kind: "integer"; range?: Range }
  | { kind: "choice"; choices: readonly string[]; synonyms?: Readonly<Record<string, string>> }
  | { kind: "list"; choices?: readonly string[] };

/** A row of a list: its values, and its cells as they were typed, by field. */
export interface GivenRow {
  name: string;
  system: Readonly<Record<string, unknown>>;
  cells: Readonly<Record<string, string>>;
}

/** One column of a campaign list. */
export type Column = ColumnKind & {
  /** The heading in a file. It is part of the file format, so it is not translated. */
  name: string;
  /** The stored field's path under `system`, or `name` for the document's name. */
  field: string;
  aliases?: readonly string[];
  required?: boolean;
  /** The value for a new entry whose row leaves it out, or undefined if the rest of the row does not tell. */
  guess?: (row: GivenRow) => string | number | boolean | undefined;
  /** Reads a ruleset's own way of writing a name: the plain name, and the fields that it implies. */
  notation?: (cell: string) => { name: string; implied: Readonly<Record<string, string>> } | undefined;
};

export type ListColumns = Readonly<Record<"skills" | "weapons" | "armour", readonly Column[]>>;

/** The six classic abilities as people write them out, with their keys. */
export const ABILITY_NAMES = {
  strength: "str",
  dexterity: "dex",
  constitution: "con",
  intelligence: "int",
  wisdom: "wis",
  charisma: "cha",
} as const;

function listOf(nameAliases: readonly string[], columns: readonly Column[]): Column[] {
  return [
    { name: "Name", field: "name", kind: "text", aliases: nameAliases, required: true },
    ...columns,
    { name: "Key", field: "key", kind: "key" },
    { name: "Description", field: "description", kind: "text", aliases: ["Notes", "Special"] },
  ];
}

const RANGE: Column = { name: "Range", field: "range", kind: "range" };
const GOODS: Column[] = [
  { name: "Price", field: "price", kind: "money", aliases: ["Cost"] },
  { name: "Weight", field: "weight", kind: "weight", aliases: ["Mass", "Wt"] },
];

/** A ruleset's own columns, between the name, key and description that every list has. */
export function withCommonColumns({ skills, weapons, armour }: ListColumns): ListColumns {
  return {
    skills: listOf(["Skill", "Skill name"], skills),
    weapons: listOf(["Weapon", "Weapon name"], [...weapons, RANGE, ...GOODS]),
    armour: listOf(["Armour", "Armour name"], [...armour, ...GOODS]),
  };
}
