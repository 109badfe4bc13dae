import type { FormControl } from "./dom.ts";
import { drawnIn, isUntouched, showIn } from "./inputs.ts";
import { render } from "./templates.ts";

/** A piece of a window that can be brought up to date by itself. Its template has one root element. */
export interface Piece {
  selector: string;
  template: string;
  context: object;
  /** Updates the element without the template, and says whether that was enough. */
  shortcut?(element: HTMLElement): boolean;
}

/** These are set after drawing, so a fresh drawing lacks them. */
const SET_LATER = ["data-application-part", "draggable", "data-keyboard-focus"];

function isElement(node: Node): node is Element {
  return node.nodeType === Node.ELEMENT_NODE;
}

function patchAttributes(prior: Element, next: Element): void {
  for (const name of prior.getAttributeNames()) {
    if (!next.hasAttribute(name) && !SET_LATER.includes(name)) prior.removeAttribute(name);
  }
  for (const name of next.getAttributeNames()) {
    const value = next.getAttribute(name) ?? "";
    if (prior.getAttribute(name) !== value) prior.setAttribute(name, value);
  }
}

function patchNode(prior: ChildNode, next: ChildNode): void {
  if (prior.isEqualNode(next)) return;
  if (prior.nodeType === next.nodeType && !isElement(prior)) return void (prior.nodeValue = next.nodeValue);
  if (!isElement(prior) || !isElement(next) || prior.localName !== next.localName) {
    prior.replaceWith(next);
    return;
  }
  const input = prior.matches("input, select, textarea") ? (prior as FormControl) : null;
  const follows = input && isUntouched(input);
  patchAttributes(prior, next);
  patchChildren(prior, next);
  if (follows) showIn(input, drawnIn(input));
}

function patchChildren(prior: Element, next: Element): void {
  const [before, after] = [Array.from(prior.childNodes), Array.from(next.childNodes)];
  for (const [index, node] of before.entries()) {
    const successor = after[index];
    if (successor) patchNode(node, successor);
    else node.remove();
  }
  prior.append(...after.slice(before.length));
}

/** Changes only what differs inside each piece, so that the focus, half-typed text and a half-made click all stay. */
export async function patchPieces(window: HTMLElement, pieces: readonly Piece[]): Promise<void> {
  const drawing = window.ownerDocument.createElement("template");
  for (const piece of pieces) {
    const prior = window.querySelector<HTMLElement>(piece.selector);
    if (!prior || piece.shortcut?.(prior)) continue;
    drawing.innerHTML = await render(piece.template, piece.context);
    const next = drawing.content.firstElementChild;
    if (next) patchNode(prior, next);
  }
}
