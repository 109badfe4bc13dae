import { loadSkillList } from "../characters/skill-list.ts";
import { rulesetName } from "../contract/names.ts";
import { allRulesets, isOfKind } from "../contract/registry.ts";
import type { CatalogueEntry, Figure } from "../engine/core/catalogue.ts";
import { squash } from "../engine/core/spelling.ts";
import { isTakenOff } from "../items/equipment-list.ts";
import { itemModel } from "../items/item.ts";
import { shippedItems } from "../items/kinds.ts";
import { findItem, loadActor, sourceOf } from "../platform/documents.ts";
import { packIndices, worldIndex, type IndexRow } from "../platform/indices.ts";
import { t } from "../platform/text.ts";
import type { BrowserShelf, ShelfColumn } from "./shelves.ts";

export interface Entry extends CatalogueEntry {
  /** A uuid or, for an entry of a list that is in no pack, its key. */
  id: string;
  img: string;
  /** Missing for such an entry, which cannot be dragged. */
  uuid?: string;
  /** How many come together, for goods, and what one costs. */
  quantity?: number;
  price: number;
  load(): Promise<Item.Implementation | Actor.Implementation | null>;
}

function entryOf({ columns, documentName }: BrowserShelf, row: IndexRow, source: string): Entry {
  const { uuid, name, img = "", system = {} } = row;
  const stored = ({ field, usual }: ShelfColumn) =>
    (foundry.utils.getProperty(system, field) as Figure | undefined) ?? usual;
  const figures = Object.fromEntries(columns.map((column) => [column.field, stored(column)]));
  const isGoods = columns.some(({ field }) => field === "weight");
  return {
    ...{ id: uuid, uuid, name, img, source, figures },
    words: squash([name, ...columns.map((column) => column.text(stored(column)))].join(" ")),
    quantity: isGoods ? Number(system.quantity) || 1 : undefined,
    price: Number(system.price) || 0,
    load: () => (documentName === "Actor" ? loadActor(uuid) : findItem(uuid)),
  };
}

/** The campaign's skills, and what a game from the workshop offers, are in no pack. */
async function unpackedItems(shelf: BrowserShelf): Promise<Item.Implementation[]> {
  if (shelf.id === "skills") return (await loadSkillList(shelf.ruleset)).map(({ parent }) => parent);
  return shippedItems({ ...shelf, pack: undefined });
}

/**
 * Gear fits every ruleset, but that of one ruleset's own pack belongs to its genre. A skill set's entries come by way
 * of the campaign's lists.
 */
function belongsElsewhere({ id, pack, ruleset }: BrowserShelf, packId: string): boolean {
  if (packId === pack) return id === "skills";
  if (ruleset.skillSets.some((set) => set.pack === packId)) return true;
  return allRulesets().some((other) => other !== ruleset && other.gearPack === packId);
}

/**
 * All that is on a shelf: the ruleset's own, those of other packs, and the world's. An item of the world's takes the
 * place of the ruleset's with its key, and what the GM has taken off the campaign's lists is left out.
 */
export async function entriesOn(shelf: BrowserShelf): Promise<Entry[]> {
  const { documentName, columns, pack, ruleset, system: marks = {} } = shelf;
  const isItem = documentName === "Item";
  const paths = [
    ...columns.map(({ field }) => field),
    ...Object.keys(marks),
    ...(isItem ? ["key", "quantity", "price"] : []),
  ];
  const packs = await packIndices(
    documentName,
    paths.map((path) => `system.${path}`),
    isItem ? [pack] : [],
  );
  const fits = (row: IndexRow) => isOfKind(row, shelf) && !isTakenOff(row, row.system?.key);
  const world = worldIndex(documentName).filter(fits);
  const replaced = new Set(isItem ? world.map(({ system }) => system?.key) : []);
  const isKept = (row: IndexRow) => fits(row) && !replaced.has(row.system?.key);

  const unpacked = (isItem ? await unpackedItems(shelf) : []).flatMap((item): Entry | [] => {
    const row = { ...sourceOf(item), uuid: "" };
    const id = itemModel(item)?.identity ?? item.name;
    return isKept(row)
      ? { ...entryOf(shelf, row, rulesetName(ruleset.id)), id, uuid: undefined, load: () => Promise.resolve(item) }
      : [];
  });
  const packed = packs
    .filter(({ id }) => !belongsElsewhere(shelf, id))
    .flatMap(({ id, title, rows }) =>
      rows
        .filter(id === pack ? isKept : fits)
        .map((row) => entryOf(shelf, row, id === pack ? rulesetName(ruleset.id) : title)),
    );
  return [...unpacked, ...packed, ...world.map((row) => entryOf(shelf, row, t("Forecast.world")))];
}

export function isActorEntry({ uuid }: Entry): boolean {
  return uuid?.split(".").at(-2) === "Actor";
}
