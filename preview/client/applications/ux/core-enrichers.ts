import { fromUuid } from "../../core/uuid.ts";
import { modeName } from "../../dice/modes.ts";
import { defaultRollClass } from "../../dice/terms/nested.ts";
import type { Document } from "../../documents/index.ts";
import { html, icon, toElement } from "../html.ts";
import type { Enricher } from "./text-editor.ts";

const COMMAND_MODES = {
  pr: "public",
  publicroll: "public",
  gmr: "gm",
  gmroll: "gm",
  br: "blind",
  blindroll: "blind",
  sr: "self",
  selfroll: "self",
} as const;

/** The options that a chat command such as `/gmr` rolls with, or undefined if it is no roll command. */
export function rollCommand(command: string): { mode?: string } | undefined {
  if (command === "r" || command === "roll") return {};
  const mode = Object.entries(COMMAND_MODES).find(([name]) => name === command)?.[1];
  return mode && { mode: modeName(mode) };
}

export const CONTENT_LINKS: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]+)?](?:{([^}]+)})?/g,
  async enricher([, uuid = "", label], { relativeTo }) {
    const target = await fromUuid(uuid, { relative: relativeTo as Document | undefined }).catch(() => null);
    if (!target) return toElement(html`<a class="content-link broken">${icon("link-slash")}${label ?? uuid}</a>`);
    const data = html`data-link data-uuid="${target.uuid}" data-type="${target.documentName}"`;
    return toElement(html`<a class="content-link" draggable="true" ${data}>${icon("link")}${label ?? target.name}</a>`);
  },
};

export const INLINE_ROLLS: Enricher = {
  pattern: /\[\[(?:\/([a-z]+)\s)?(.*?]?)]](?:{([^}]+)})?/gi,
  async enricher([, command, text = "", label], { rollData }) {
    const Roll = defaultRollClass();
    const [written = "", flavor] = text.split("#");
    const data = typeof rollData === "function" ? rollData() : (rollData ?? {});
    const formula = Roll.replaceFormulaData(written.trim(), data);
    if ((command && !rollCommand(command)) || !Roll.validate(formula)) return null;
    if (command) {
      const details = html`data-command="${command}" data-formula="${formula}" data-flavor="${flavor ?? label}"`;
      return toElement(html`<a class="inline-roll roll" ${details}>${icon("dice-d20")}${label ?? formula}</a>`);
    }
    const { total } = await Roll.create(formula).evaluate({ allowInteractive: false });
    const shown = [icon("dice-d20"), label && `${label}: `, total];
    return toElement(html`<a class="inline-roll inline-result" data-tooltip-text="${formula}">${shown}</a>`);
  },
};
