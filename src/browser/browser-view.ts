import { arranged, type CatalogueQuery, type Figure } from "../engine/core/catalogue.ts";
import { controlView } from "../forms/control-view.ts";
import type { Control } from "../forms/controls.ts";
import { MOST_IN_STACK } from "../items/equipment.ts";
import type { HolderModel } from "../items/holder.ts";
import { compareText, t } from "../platform/text.ts";
import { moneyText, usesMoney } from "../table/currency.ts";
import { StoreModel } from "../trade/stores.ts";
import { costOf, type Picked } from "./basket.ts";
import { isActorEntry, type Entry } from "./entries.ts";
import type { BrowserShelf } from "./shelves.ts";

/** A filter for each column that has a few named values, and one for where the entries come from. */
export function filtersView({ columns }: BrowserShelf, entries: readonly Entry[], { only }: CatalogueQuery) {
  const filter = (field: string, label: string, figures: Figure[], text: (figure: Figure) => string) => {
    const choices = [...new Set(figures)].map((figure) => ({
      value: String(figure),
      label: text(figure),
      selected: String(figure) === only[field],
    }));
    return {
      field,
      label,
      choices: choices.filter(({ value }) => value).sort((a, b) => compareText(a.label, b.label)),
    };
  };
  return [
    ...columns
      .filter(({ hasChoices }) => hasChoices)
      .map((column) =>
        filter(
          column.field,
          column.label,
          entries.map(({ figures }) => figures[column.field] ?? null),
          (figure) => column.text(figure),
        ),
      ),
    filter(
      "source",
      t("Browser.source"),
      entries.map(({ source }) => source),
      String,
    ),
  ].filter(({ choices }) => choices.length > 1);
}

export function tableView(
  { columns }: BrowserShelf,
  entries: readonly Entry[],
  query: CatalogueQuery,
  { picks, most, windowId }: { picks: ReadonlyMap<string, Picked>; most: number; windowId: string },
) {
  const found = arranged(entries, query, compareText);
  const order = query.isDescending ? "descending" : "ascending";
  const rows = found.slice(0, most).map(({ id, uuid, name, img, figures, quantity }) => {
    const pick = picks.get(id);
    const label = t("Forecast.count", { name });
    const control: Control = {
      kind: "number",
      name: id,
      label,
      value: pick?.quantity ?? 1,
      min: 1,
      max: MOST_IN_STACK,
    };
    const cells = columns.map((column) => column.text(figures[column.field] ?? null));
    return {
      id,
      uuid,
      name,
      img,
      cells,
      isPicked: !!pick,
      control: pick && quantity && controlView(control, windowId),
    };
  });
  const headings = [{ field: "name", label: t("Sheet.name") }, ...columns];
  return {
    rows,
    headings: headings.map(({ field, label }) => ({ field, label, order: field === query.sortBy ? order : "none" })),
    more: found.length > most ? t("Browser.more", { count: found.length - most }) : "",
  };
}

export function basketView(holder: HolderModel | undefined, holders: readonly HolderModel[], picks: readonly Picked[]) {
  const areActors = picks.length > 0 && picks.every(({ entry }) => isActorEntry(entry));
  const isForSale =
    usesMoney() && !!holder && !(holder instanceof StoreModel) && picks.every(({ entry }) => entry.quantity);
  return {
    names: picks.map(({ entry, quantity }) => (quantity > 1 ? `${quantity} × ${entry.name}` : entry.name)).join(", "),
    holders: holders.map(({ parent }) => ({
      uuid: parent.uuid,
      name: parent.name,
      selected: parent === holder?.parent,
    })),
    purse: holder && usesMoney() ? t("Browser.purse", { money: moneyText(holder.purse) }) : "",
    add: t(areActors ? "Browser.import" : "Drop.add"),
    buy: isForSale && costOf(picks) ? t("Browser.buy", { price: moneyText(costOf(picks)) }) : "",
  };
}
