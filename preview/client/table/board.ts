import { Panel } from "../applications/api/panel.ts";
import type { Options } from "../applications/api/types.ts";
import { closest, find, html, type Markup, toElement } from "../applications/html.ts";
import { DragDrop } from "../applications/ux/drag-drop.ts";
import { placement } from "../canvas/regions.ts";
import type { Token } from "../canvas/token.ts";
import { canvas, early, game } from "../core/globals.ts";
import { fromUuid } from "../core/uuid.ts";
import { headerMarkup, hintFor } from "./board-controls.ts";
import { groundMarkup, marksMarkup, shapePath } from "./drawing.ts";
import { listenToKeys } from "./keys.ts";
import { listenToPointer, pointOf, sketch, type Tool } from "./pointer.ts";
import { dropOnMap, editToken, openSheet, shownTokens, TOKEN_ACTIONS, tokenAt } from "./token-actions.ts";
import { hudMarkup, tokenMarkup } from "./token-markup.ts";

const FRAME = html`<header></header>
  <div class="viewport" tabindex="0" role="group" aria-label="Map">
    <div class="stage">
      <div class="ground"></div>
      <div class="marks"></div>
      <ul class="tokens plain"></ul>
      <svg class="sketch" aria-hidden="true"><path /></svg>
      <div class="floats" aria-live="polite"></div>
    </div>
  </div>
  <footer></footer>`;

const ZOOM = { step: 1.25, least: 0.4, most: 4 };

function select(this: Board, { detail, shiftKey }: MouseEvent, target: HTMLElement): unknown {
  const token = tokenAt(target);
  if (!token) return undefined;
  if (detail === 2) return openSheet(token);
  this.hudId = token.id;
  if (shiftKey && token.controlled) token.release();
  else if (token.isOwner) token.control({ releaseOthers: !shiftKey });
  return this.render();
}

function showStatuses(this: Board) {
  this.showsStatuses = !this.showsStatuses;
  return this.render();
}

function takeTool(this: Board, _event: Event, { dataset }: HTMLElement) {
  this.tool = dataset.tool as Tool;
  return this.render();
}

const zoomBy = (factor: number) =>
  function (this: Board) {
    this.zoom = Math.min(ZOOM.most, Math.max(ZOOM.least, this.zoom * factor));
    return this.render();
  };

async function change(field: HTMLInputElement): Promise<unknown> {
  const token = tokenAt(field);
  if (token) return editToken(token, field);
  if (field.name === "grid") return canvas.scene?.update({ "grid.type": Number(field.value) });
  return (await game.scenes.get(field.value)?.activate())?.view();
}

const keyOf = (control: HTMLElement) => control.dataset.focus ?? control.dataset.action ?? control.getAttribute("name");

/** Setting even the same value would have the map styled and painted again. */
function setAttribute(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** The scene's map, with no vision or lighting. */
export class Board extends Panel {
  static override DEFAULT_OPTIONS: Options = {
    id: "board",
    tag: "section",
    window: { frame: false, positioned: false },
    actions: {
      ...TOKEN_ACTIONS,
      select,
      showStatuses,
      takeTool,
      zoomIn: zoomBy(ZOOM.step),
      zoomOut: zoomBy(1 / ZOOM.step),
      erase: async (_event, { dataset }) => (await fromUuid(dataset.uuid ?? ""))?.delete(),
    },
  };

  tool: Tool = "select";
  zoom = 1;
  /** The token that was last clicked, which has the HUD. */
  hudId: string | undefined;
  showsStatuses = false;
  readonly #drawn = new Map<string, string>();
  /** Each token's element, by its markup. */
  #tokens = new Map<string, HTMLElement>();

  override _renderHTML(): Markup {
    return FRAME;
  }

  /** Only a part that has changed is drawn again, so that the picture, the scroll and typed text stay. */
  override _replaceHTML(frame: Markup, content: HTMLElement): void {
    if (!content.firstChild) content.innerHTML = frame.text;
    const [{ scene }, tokens] = [canvas, shownTokens()];
    const withHud = this.tool === "select" && !placement.current && tokens.find(({ id }) => id === this.hudId);
    const parts = {
      header: headerMarkup(this.tool),
      ".ground": scene && groundMarkup(scene),
      ".marks": scene && marksMarkup(scene, this.tool === "erase"),
      footer: withHud ? hudMarkup(withHud, this.showsStatuses) : html`<p>${hintFor(this.tool)}</p>`,
    };
    for (const [selector, markup] of Object.entries(parts)) this.#fill(find(content, selector), selector, markup?.text);
    this.#keepingFocus(find(content, ".tokens"), (list) => this.#drawTokens(list, tokens));
    const stage = find(content, ".stage");
    const { width = 1, height = 1 } = scene?.dimensions ?? {};
    const cells = width / (scene?.grid.size ?? 1);
    stage.toggleAttribute("hidden", !scene);
    setAttribute(stage, "style", `--zoom: ${this.zoom}; --ratio: ${width / height}; --cells: ${cells}`);
    setAttribute(stage, "data-tool", placement.current ? "place" : this.tool);
    setAttribute(find(stage, ".sketch"), "viewBox", `0 0 ${width} ${height}`);
  }

  #fill(part: HTMLElement, name: string, text = ""): void {
    if (this.#drawn.get(name) === text) return;
    this.#drawn.set(name, text);
    this.#keepingFocus(part, () => (part.innerHTML = text));
  }

  #drawTokens(list: HTMLElement, tokens: Token[]): void {
    const before = this.#tokens;
    this.#tokens = new Map(
      tokens.map(tokenMarkup).map((markup) => [markup.text, before.get(markup.text) ?? toElement(markup)]),
    );
    for (const [text, element] of before) if (!this.#tokens.has(text)) element.remove();
    for (const [index, element] of [...this.#tokens.values()].entries()) {
      if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
    }
  }

  #keepingFocus(part: HTMLElement, draw: (part: HTMLElement) => void): void {
    const controls = () => [...part.querySelectorAll<HTMLElement>("button, input, select, [tabindex]")];
    const focused = controls().find((control) => control === document.activeElement);
    draw(part);
    if (!focused) return;
    const same = controls().find((control) => keyOf(control) === keyOf(focused));
    (same ?? find(this.element, ".viewport")).focus({ preventScroll: true });
  }

  override async _onFirstRender(): Promise<void> {
    const stage = find(this.element, ".stage");
    const drop = (event: DragEvent) => canvas.scene && dropOnMap(event, pointOf(stage, event));
    new DragDrop({ callbacks: { drop } }).bind(this.element);
    listenToPointer(stage, () => this.tool);
    listenToKeys();
    placement.onChange = () => {
      sketch(stage, "area", placement.current ? shapePath(placement.current.shape) : "");
      void this.render();
    };
    this.element.addEventListener("change", ({ target }) => {
      void change(target as HTMLInputElement).finally(() => {
        // What was typed must go, even if it changed nothing.
        this.#drawn.delete("footer");
        return this.render();
      });
    });
    this.element.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLInputElement) target.select();
      if (!closest(target, ".viewport") || closest(target, ".token")) return;
      early.canvas.tokens?.releaseAll();
      this.hudId = undefined;
      void this.render();
    });
  }
}
