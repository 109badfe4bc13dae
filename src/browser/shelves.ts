import { listedSkill } from "../characters/skill-list.ts";
import { dataOfKind } from "../contract/registry.ts";
import { LIST_KINDS, type Kind, type Ruleset } from "../contract/ruleset.ts";
import type { Figure } from "../engine/core/catalogue.ts";
import type { Column } from "../engine/core/columns.ts";
import { nameFromKey } from "../engine/core/keys.ts";
import { fieldControl, type Control } from "../forms/controls.ts";
import { EquipmentModel } from "../items/equipment.ts";
import { itemModel } from "../items/item.ts";
import type { Shelf } from "../items/kinds.ts";
import { draftItem } from "../platform/documents.ts";
import { keyFromData } from "../platform/language.ts";
import { t, term } from "../platform/text.ts";
import { moneyText, usesMoney, weightText } from "../table/currency.ts";

export interface ShelfColumn {
  /** The path under `system`. */
  field: string;
  label: string;
  /** For an entry that does not store the field. */
  usual: Figure;
  /** The browser can filter by it. */
  hasChoices?: boolean;
  text(figure: Figure): string;
}

/** One kind of thing that a ruleset offers. */
export interface BrowserShelf extends Shelf {
  id: string;
  label: string;
  documentName: "Actor" | "Item";
  ruleset: Ruleset;
  columns: ShelfColumn[];
}

/** More would not fit beside the names. */
const MOST_COLUMNS = 4;
const SHOWN_AS_FIGURES = ["integer", "choice", "damage", "key", "boolean"];

function columnOf({ name, label, ...control }: Control, heading = label): ShelfColumn {
  const column = { field: name.replace("system.", ""), label: heading, usual: control.value as Figure };
  if (control.kind === "select") {
    const text = (figure: Figure) => control.choices.find(({ value }) => value === figure)?.label ?? String(figure);
    return { ...column, text, hasChoices: true };
  }
  if (control.kind === "switch")
    return { ...column, hasChoices: true, text: (figure) => t(figure ? "Browser.yes" : "Browser.no") };
  return { ...column, text: (figure) => String(figure ?? "") };
}

function goodsColumns(blank: EquipmentModel): ShelfColumn[] {
  const figure = (field: string, text: (amount: number) => string) => ({
    ...columnOf(fieldControl(blank.parent, field)),
    text: (amount: Figure) => (amount ? text(Number(amount)) : ""),
  });
  return [...(usesMoney() ? [figure("price", moneyText)] : []), figure("weight", weightText)];
}

/** The columns of its campaign list or, if it has none, the first inputs of its sheet. */
function itemColumns(ruleset: Ruleset, id: string, kind: Kind): ShelfColumn[] {
  const blank = itemModel(draftItem(dataOfKind(kind, id)));
  if (!blank) return [];
  const listKind = LIST_KINDS.find((each) => each === id);
  const listed =
    listKind &&
    ruleset.listColumns[listKind].filter(({ kind, field }) => SHOWN_AS_FIGURES.includes(kind) && field !== "key");
  const inputs = blank.controls();
  const ofList = ({ field, kind }: Column): ShelfColumn => {
    const column = columnOf(inputs.find(({ name }) => name === `system.${field}`) ?? fieldControl(blank.parent, field));
    const skillName = (key: Figure) => listedSkill(ruleset, String(key))?.label ?? nameFromKey(String(key));
    return kind === "key" ? { ...column, text: skillName, hasChoices: true } : column;
  };
  const isFigure = ({ kind, name }: Control) => name.startsWith("system.") && (kind === "number" || kind === "select");
  const own =
    listed?.map(ofList) ??
    (blank instanceof EquipmentModel ? [] : inputs.filter(isFigure).map((each) => columnOf(each)));
  return [...own.slice(0, MOST_COLUMNS), ...(blank instanceof EquipmentModel ? goodsColumns(blank) : [])];
}

function actorColumns(isNpc: boolean): ShelfColumn[] {
  const concept = { field: "concept", label: t("Actor.FIELDS.concept.label"), usual: "", text: String };
  const text = (threat: Figure) => (threat ? Number(threat).toLocaleString(game.i18n.lang) : "");
  return isNpc ? [concept, { field: "threat", label: t("Browser.threat"), usual: 0, text }] : [concept];
}

/** A ruleset's items and, for a GM, its opponents and heroes. Its skill list must have been loaded. */
export function shelvesOf(ruleset: Ruleset): BrowserShelf[] {
  const { items, actors, gearPack: pack } = ruleset;
  const kinds: [id: string, label: string, kind: Shelf][] = [
    ...Object.entries(items).map(([id, kind]): [string, string, Shelf] => [
      id,
      term(ruleset.id, keyFromData(`Sheet.${id}`)),
      kind,
    ]),
    ["gear", t("Sheet.gear"), { type: "gear", pack }],
    ["power", t("Sheet.powers"), { type: "power", pack }],
  ];
  const people = (["npc", "character"] as const).map((id): BrowserShelf => {
    const label = t(id === "npc" ? "Forecast.opponents" : "Forecast.heroes");
    return {
      ...actors[id],
      pack: actors.pack,
      id,
      label,
      ruleset,
      documentName: "Actor",
      columns: actorColumns(id === "npc"),
    };
  });
  return [
    ...kinds.map(([id, label, kind]): BrowserShelf => ({
      ...kind,
      id,
      label,
      ruleset,
      documentName: "Item",
      columns: itemColumns(ruleset, id, kind),
    })),
    ...(game.user.isGM ? people : []),
  ];
}
