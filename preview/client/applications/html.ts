import { fail } from "../core/failures.ts";
import { escapeHTML } from "../utils/index.ts";

/** Finished HTML, which `html` does not escape again. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Content = Markup | string | number | false | null | undefined | Content[];

function write(content: Content): string {
  if (Array.isArray(content)) return content.map(write).join("");
  if (content instanceof Markup) return content.text;
  return content === false ? "" : escapeHTML(content ?? "");
}

/** A template for the host's own pages. Values are escaped; `false`, null and undefined leave nothing. */
export function html(strings: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...values.map(write)));
}

export function toElements(text: string): HTMLElement[] {
  const container = document.createElement("div");
  container.innerHTML = text;
  return [...container.children] as HTMLElement[];
}

export function toElement({ text }: Markup): HTMLElement {
  return toElements(text)[0] ?? fail("template", `There is no element in "${text}".`);
}

export function find(root: ParentNode, selector: string): HTMLElement {
  const element = root.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`Nothing matches "${selector}".`);
  return element;
}

/** An element in a detached window is no `instanceof Element`. */
export function closest(target: EventTarget | null, selector: string): HTMLElement | null {
  return (target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

export const icon = (name: string) => html`<i class="fa-solid fa-${name}" inert></i>`;

export function button(action: string, label: string, glyph: string): Markup {
  return html`<button type="button" data-action="${action}">${icon(glyph)}<span>${label}</span></button>`;
}

export function iconButton(action: string, label: string, glyph: string, pressed?: boolean): Markup {
  const state = pressed !== undefined && html`aria-pressed="${String(pressed)}"`;
  const names = html`data-action="${action}" aria-label="${label}"`;
  return html`<button type="button" class="icon" ${names} data-tooltip ${state}>${icon(glyph)}</button>`;
}
