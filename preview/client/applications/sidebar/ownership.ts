import { game } from "../../core/globals.ts";
import type { Document } from "../../documents/index.ts";
import { asData } from "../../utils/index.ts";
import { DialogV2 } from "../api/dialog.ts";
import { optionsMarkup, toOptions } from "../forms.ts";
import { html } from "../html.ts";

const LEVELS = ["None", "Limited", "Observer", "Owner"];

export async function configureOwnership(document: Document | undefined): Promise<void> {
  if (!document) return;
  const ownership = asData(document._source.ownership);
  const players = game.users.filter(({ isGM }) => !isGM);
  const rows = players.map(({ id, name }) => {
    const levels = optionsMarkup({ options: toOptions(LEVELS), value: ownership[id] ?? ownership.default });
    return html`<label class="form-group"
      ><span>${name}</span
      ><select name="${id}" data-dtype="Number">
        ${levels}
      </select></label
    >`;
  });
  const chosen = await DialogV2.input({ window: { title: "Ownership" }, content: html`${rows}`.text });
  if (chosen) await document.update({ ownership: chosen });
}
