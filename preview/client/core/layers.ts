import type { DialogV2 } from "../applications/api/dialog.ts";
import type { CompendiumCollection } from "../collections/compendium.ts";
import type { DataField } from "../data/field.ts";
import type { ChatMessage, Document } from "../documents/index.ts";
import type { Data } from "../utils/index.ts";

/** A window, as far as a document needs to know it. */
export interface App {
  readonly rendered: boolean;
  render(options?: boolean | Data): Promise<unknown>;
  close(options?: Data): Promise<unknown>;
}

interface Layers {
  DialogV2: typeof DialogV2;
  fieldInput(field: DataField, config: Data): HTMLElement;
  fieldGroup(field: DataField, groupConfig: Data, inputConfig: Data): HTMLElement;
  sheetClassFor(document: Document): (new (options: { document: Document }) => App) | undefined;
  openPack(pack: CompendiumCollection): void;
  renderMessage(message: ChatMessage, options: Data): Promise<HTMLElement>;
}

/** What documents need from the applications, which import them. Filled in at start-up, so that no import runs in a circle. */
export const layers = {} as Layers;
