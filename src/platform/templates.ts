import { keyFromData } from "./language.ts";
import { SYSTEM_ID, templatePath } from "./system.ts";
import { numeral, signed, t } from "./text.ts";

const PARTIALS = Object.keys(import.meta.glob("./**/partials/*.hbs", { base: "../../templates", query: "?url" }));

let partialsLoaded: Promise<void> | undefined;

/** Foundry does not wait for an `init` hook, so whatever draws waits for this instead. */
export function partialsReady(): Promise<void> {
  return (partialsLoaded ??= loadPartials());
}

export async function render(template: string, context: object): Promise<string> {
  await partialsReady();
  return foundry.applications.handlebars.renderTemplate(templatePath(template), { ...context });
}

/** Every file in a `partials` folder becomes a partial: `partials/row` is `skillwright.row`, `redux/partials/x` is `skillwright.redux.x`. */
async function loadPartials(): Promise<void> {
  const names = PARTIALS.map((file) => file.replace(/^\.\/|\.hbs$/g, ""));
  const partials = names.map(
    (name) => [`${SYSTEM_ID}.${name.replace("partials/", "").replaceAll("/", ".")}`, templatePath(name)] as const,
  );
  await foundry.applications.handlebars.loadTemplates(Object.fromEntries(partials));
}

export function registerHelpers(): void {
  Handlebars.registerHelper({
    // Unlike core's `localize`, this is sure to be escaped, so users' names can be passed to it.
    "sw-t": (key: string, { hash }: { hash: Record<string, string> }) => t(keyFromData(key), hash),
    "sw-signed": signed,
    "sw-numeral": numeral,
  });
}

export function enrich(html: string, document: Actor.Implementation | Item.Implementation): Promise<string> {
  const editor = foundry.applications.ux.TextEditor.implementation;
  return editor.enrichHTML(html, { secrets: document.isOwner, relativeTo: document, rollData: document.getRollData() });
}

export function enrichForAll(html: string): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, { secrets: false });
}
