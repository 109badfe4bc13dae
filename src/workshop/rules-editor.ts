import { askToRemove } from "../forms/ask-to-remove.ts";
import { choicesOf } from "../forms/controls.ts";
import { pressArrowKey, pressNumberButton, readControl } from "../forms/read-control.ts";
import { ToolWindow } from "../forms/tool-window.ts";
import type { Context, RenderOptions, WindowOptions } from "../platform/applications.ts";
import type { Data } from "../platform/documents.ts";
import { asControl, keyAt, type FormControl, type Handlers } from "../platform/dom.ts";
import { explain, Refusal } from "../platform/notify.ts";
import { templatePath } from "../platform/system.ts";
import { t } from "../platform/text.ts";
import { blockView, completionsOf, freeKey, placeFaults, rowsOf, type PlacedFault } from "./editor-view.ts";
import type { Block, Page } from "./form-layout.ts";
import { DICE_PRESETS } from "./starters.ts";
import type { Subject } from "./subject.ts";

const SETTLE_MS = 120;

/** Forms for some rules, beside a sample of what they come to. Nothing is saved while anything is wrong. */
export class RulesEditor extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "skillwright-rules-editor",
    classes: ["sw-editor"],
    window: { title: "SKILLWRIGHT.Tool.workshop" },
    position: { width: 1140, height: 740 },
  };
  static override PARTS = {
    forms: { template: templatePath("workshop/forms"), scrollable: [".sw-editor-page"] },
    sample: { template: templatePath("workshop/sample"), scrollable: [".sw-editor-sample"] },
  };

  /** Closing the window loses nothing: a draft stays until it is saved or discarded. */
  static readonly #drafts = new Map<string, Subject>();
  static #shown: Subject | undefined;
  /** Rows that have never been saved, whose keys still follow their names. */
  static readonly #newRows = new WeakSet<Data>();

  #pageId = "";
  /** Inputs whose text is no value at all, by their paths. */
  readonly #unreadable = new Map<string, string>();
  readonly #redrawSample = foundry.utils.debounce(
    () => void (this.rendered && this.render({ parts: ["sample"] })),
    SETTLE_MS,
  );

  static async edit(fresh: Subject): Promise<void> {
    RulesEditor.#shown = RulesEditor.#drafts.get(fresh.id) ?? fresh;
    const editor = await RulesEditor.open();
    await editor.#turnTo("");
  }

  get #subject(): Subject {
    if (!RulesEditor.#shown) throw new Refusal("Workshop.nothingOpen");
    return RulesEditor.#shown;
  }

  get #page(): Page | undefined {
    const pages = this.#subject.pages();
    return pages.find(({ id }) => id === this.#pageId) ?? pages[0];
  }

  #faults(): PlacedFault[] {
    const unreadable = Array.from(this.#unreadable, ([path, text]) => ({ path, text }));
    return placeFaults(this.#subject.pages(), [
      ...unreadable,
      ...this.#subject.faults().map(({ path, error }) => ({ path, text: explain(error) })),
    ]);
  }

  protected override redrawFor(): Promise<unknown> {
    return Promise.resolve();
  }

  protected context(): object {
    const [subject, page, faults] = [this.#subject, this.#page, this.#faults()];
    return {
      title: subject.title,
      faults,
      isEdited: RulesEditor.#drafts.has(subject.id),
      listId: `${this.id}-names`,
      pages: subject.pages().map(({ id }) => ({ id, label: t(`Workshop.Page.${id}`), active: id === page?.id })),
      blocks: page?.blocks.map((block) => blockView(subject.draft, block, this.id)),
      presets: page?.id === "check" && subject.useDice ? choicesOf(DICE_PRESETS, (id) => t(`Workshop.Dice.${id}`)) : [],
      ...(!faults.length && subject.sample()),
    };
  }

  /** Faults are written into the forms in place, so that typing needs no redraw of them. */
  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const faults = context.faults as PlacedFault[];
    for (const line of this.element.querySelectorAll<HTMLElement>("[data-fault]")) {
      line.textContent = faults.find(({ path }) => path === line.dataset.fault)?.text ?? "";
      line.parentElement
        ?.querySelector(":scope > * [data-field], :scope > [data-field]")
        ?.setAttribute("aria-invalid", String(!!line.textContent));
    }
  }

  #showPage(id: string): Promise<unknown> {
    this.#pageId = id;
    this.#unreadable.clear();
    return this.render();
  }

  async #turnTo(id: string): Promise<void> {
    if (id === this.#pageId && id) return;
    await this.#showPage(id);
    this.element.querySelector(".sw-editor-page")?.scrollTo(0, 0);
  }

  #focusOn(path: string): void {
    this.element.querySelector<HTMLElement>(`[data-field^="${CSS.escape(path)}"]`)?.focus();
  }

  #blockAt(element: HTMLElement): Block | undefined {
    return this.#page?.blocks.find(({ id }) => id === element.closest<HTMLElement>("[data-block]")?.dataset.block);
  }

  #nameRow(input: FormControl): void {
    const { draft } = this.#subject;
    const [block, line] = [this.#blockAt(input), input.closest<HTMLElement>("[data-place]")];
    const rows = block ? rowsOf(draft, block) : [];
    const [row, naming] = [rows[Number(line?.dataset.place)], block?.list?.naming];
    if (!block || !row || !naming || !RulesEditor.#newRows.has(row)) return;
    row[naming.key] = "";
    const key = freeKey(String(row[naming.name]), [
      ...this.#subject.takenKeys(block.id),
      ...rows.map((each) => String(each[naming.key])),
    ]);
    row[naming.key] = key;
    line?.querySelector("code")?.replaceChildren(key);
  }

  #complete(input: FormControl | null): void {
    const path = input?.closest(".sw-field-formula") && input.dataset.field;
    const list = this.element.querySelector("datalist");
    if (!input || !path || !list) return;
    input.setAttribute("list", list.id);
    list.replaceChildren(
      ...completionsOf(input.value, this.#subject.namesFor(path)).map((text) => new Option(text, text)),
    );
  }

  #read(input: FormControl | null): void {
    const subject = this.#subject;
    if (input?.name === "preset") return void this.#change(() => subject.useDice?.(input.value));
    const path = input?.dataset.field;
    if (!input || !path) return;
    RulesEditor.#drafts.set(subject.id, subject);
    this.#unreadable.delete(path);
    try {
      foundry.utils.setProperty(subject.draft, path, readControl(input));
    } catch (error) {
      this.#unreadable.set(path, explain(error));
    }
    this.#nameRow(input);
    this.#complete(input);
    // A choice may bring other inputs with it.
    if (input.localName === "select" && !this.#unreadable.size) void this.render();
    else this.#redrawSample();
  }

  #change(edit: () => unknown): Promise<unknown> {
    RulesEditor.#drafts.set(this.#subject.id, this.#subject);
    edit();
    return this.#showPage(this.#pageId);
  }

  #changeRows(button: HTMLElement, edit: (rows: Data[], place: number, block: Block) => unknown): Promise<unknown> {
    const block = this.#blockAt(button);
    const place = Number(button.closest<HTMLElement>("[data-place]")?.dataset.place);
    return this.#change(() => block && edit(rowsOf(this.#subject.draft, block), place, block));
  }

  async #addRow(button: HTMLElement): Promise<void> {
    let path = "";
    await this.#changeRows(button, (rows, _place, { list }) => {
      const row = structuredClone(list?.blank ?? {});
      const place = Math.max(0, rows.length - Number(list?.keepsLast ?? false));
      RulesEditor.#newRows.add(row);
      rows.splice(place, 0, row);
      path = `${list?.path ?? ""}.${place}.`;
    });
    this.#focusOn(path);
  }

  async #finish(isDone: boolean): Promise<void> {
    if (!isDone) return;
    RulesEditor.#drafts.delete(this.#subject.id);
    await this.close();
  }

  protected handlers(): Handlers {
    return {
      showPage: (button) => this.#turnTo(keyAt(button)),
      showFault: async (button) => {
        await this.#turnTo(keyAt(button));
        this.#focusOn(button.dataset.path ?? "");
      },
      number: (button) => this.#read(pressNumberButton(button)),
      addRow: (button) => this.#addRow(button),
      removeRow: (button, { detail }) =>
        detail <= 1 && this.#changeRows(button, (rows, place) => rows.splice(place, 1)),
      raiseRow: (button) =>
        this.#changeRows(button, (rows, place) => rows.splice(place - 1, 0, ...rows.splice(place, 1))),
      testRoll: () => {
        this.#subject.testRoll?.();
        return this.render({ parts: ["sample"] });
      },
      discard: async () => this.#finish(await askToRemove("draft", { name: this.#subject.title })),
      save: async () => {
        if (this.#faults().length) throw new Refusal("Workshop.hasFaults");
        await this.#finish(await this.#subject.save());
      },
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => this.#read(asControl(target)));
    this.element.addEventListener("focusin", ({ target }) => this.#complete(asControl(target)));
    this.element.addEventListener("keydown", (event) => this.#read(pressArrowKey(event)));
  }
}
