import * as engine from "../../engine/disciplines/index.ts";
import type { Piece } from "../../platform/patch.ts";
import type { Row } from "../../sheets/views.ts";
import type { DisciplinesActor } from "./actors.ts";
import { cellView, ladderView } from "./grid-view.ts";

// One Constitution wound changes nearly every total. Writing the figures in costs far less than drawing their rows.

/** Wounds never lower a state. */
const ROLLED = engine.ASPECTS.filter((aspect) => aspect !== "state");

function showTotal(button: HTMLElement | null, { total = "", breakdown = "" }: Pick<Row, "total" | "breakdown">): void {
  const figure = button?.querySelector("b")?.firstChild;
  if (!button || !figure || button.dataset.tooltipText === breakdown) return;
  button.dataset.tooltipText = breakdown;
  figure.nodeValue = total;
}

/** A row of the grid is drawn again only if its own ladder has changed. */
export function gridRowPiece(actor: DisciplinesActor, ability: engine.Ability, view: () => object): Piece {
  return {
    selector: `.sw-grid-row[data-ability="${ability}"]`,
    template: "disciplines/partials/grid-row",
    get context() {
      return view();
    },
    shortcut(element) {
      for (const cell of ROLLED.map((aspect) => cellView(actor, engine.disciplineKey(ability, aspect)))) {
        const button = element.querySelector<HTMLElement>(`[data-key="${cell.key}"]`);
        showTotal(button, cell);
        button?.setAttribute("aria-label", cell.label);
      }
      return element.dataset.ladder === ladderView(actor, ability).summary;
    },
  };
}

/** The row of an attack or a spell is drawn again only if its warnings have changed. */
export function rollRowPiece(tab: string, row: Row, views: () => object[]): Piece {
  const which = row.itemId ? `data-item-id="${row.itemId}"` : `data-key="${row.key ?? ""}"`;
  return {
    selector: `.sw-pane[data-tab="${tab}"] .sw-row[${which}]`,
    template: "partials/row",
    get context() {
      return { ...views()[0] };
    },
    shortcut(element) {
      showTotal(element.querySelector(".sw-row-main"), row);
      const shown = Array.from(element.querySelectorAll(".sw-warnings li"), ({ textContent }) => textContent);
      return shown.join() === (row.warnings ?? []).join();
    },
  };
}
