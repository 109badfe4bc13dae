import { playedPeople } from "../characters/people.ts";
import { loadSkillList } from "../characters/skill-list.ts";
import { offeredRulesets } from "../contract/campaign.ts";
import { rulesetName } from "../contract/names.ts";
import { findRuleset } from "../contract/registry.ts";
import type { CatalogueQuery } from "../engine/core/catalogue.ts";
import { readOptions } from "../forms/options.ts";
import { pressNumberButton, readControl } from "../forms/read-control.ts";
import { ToolWindow } from "../forms/tool-window.ts";
import { holderModel, type HolderModel } from "../items/holder.ts";
import { itemModel } from "../items/item.ts";
import type { RenderOptions, WindowOptions } from "../platform/applications.ts";
import { findActor, openSheet, type Someone } from "../platform/documents.ts";
import { asControl, closest, isCheckable, keyAt, type FormControl, type Handlers } from "../platform/dom.ts";
import { wayBackTo } from "../platform/focus.ts";
import { attempt } from "../platform/notify.ts";
import { patchPieces } from "../platform/patch.ts";
import { templatePath } from "../platform/system.ts";
import { enrichForAll } from "../platform/templates.ts";
import { htmlFromText, t } from "../platform/text.ts";
import { requireHolder } from "../trade/hand-over.ts";
import { addPicks, buyPicks, type Picked } from "./basket.ts";
import { basketView, filtersView, tableView } from "./browser-view.ts";
import { entriesOn, type Entry } from "./entries.ts";
import { shelvesOf, type BrowserShelf } from "./shelves.ts";

/** A long list is drawn this many rows at a time. */
const PAGE = 100;
const ANYTHING: CatalogueQuery = { search: "", only: {}, sortBy: "name", isDescending: false };

export interface BrowserOptions {
  /** Whom things are added to. */
  actor?: Someone;
  /** Such as `weapons`, `gear` or `npc`. */
  kind?: string;
}

/** Everything in the system's, the modules' and the world's packs, to search, compare and take. */
export class CompendiumBrowser extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "skillwright-browser",
    classes: ["sw-browser"],
    window: { title: "SKILLWRIGHT.Tool.browser" },
    position: { width: 800, height: 640 },
  };

  static override PARTS = {
    filters: { template: templatePath("browser/filters") },
    table: { template: templatePath("browser/table"), scrollable: [""] },
    basket: { template: templatePath("browser/basket") },
  };

  #holder = "";
  #rulesetId = "";
  #kind = "";
  #query = ANYTHING;
  #most = PAGE;
  #description = { id: "", html: "" };
  #stock: Promise<{ shelves: BrowserShelf[]; shelf?: BrowserShelf; entries: Entry[] }> | undefined;
  readonly #picks = new Map<string, Picked>();
  /** A sheet's Add button. The browser closes once that has been served, and gives the focus back. */
  #backToOpener: (() => void) | undefined;

  static async show(given?: BrowserOptions, opener?: HTMLElement): Promise<CompendiumBrowser> {
    const { actor, kind = "weapons" } = readOptions(given);
    const holder = actor ? requireHolder(actor) : playedPeople()[0]?.model;
    const window = await CompendiumBrowser.open((opened) => {
      opened.#picks.clear();
      opened.#holder = holder?.parent.uuid ?? "";
      opened.#rulesetId = holder?.ruleset?.id ?? "";
      opened.#backToOpener = opener && wayBackTo(opener);
      opened.#turnTo(kind);
    });
    window.element.querySelector<HTMLElement>("[type=search]")?.focus();
    return window;
  }

  #turnTo(kind: string): void {
    [this.#kind, this.#query, this.#most, this.#stock] = [kind, ANYTHING, PAGE, undefined];
  }

  async #loadStock() {
    const ruleset = findRuleset(this.#rulesetId) ?? offeredRulesets()[0];
    if (ruleset) await loadSkillList(ruleset);
    const shelves = ruleset ? shelvesOf(ruleset) : [];
    const shelf = shelves.find(({ id }) => id === this.#kind) ?? shelves[0];
    return { shelves, shelf, entries: shelf ? await entriesOn(shelf) : [] };
  }

  get #actor(): HolderModel | undefined {
    return holderModel(findActor(this.#holder));
  }

  protected async context(): Promise<object> {
    const { shelves, shelf, entries } = await (this.#stock ??= this.#loadStock());
    if (!shelf) return {};
    const fits = ({ ruleset, parent }: HolderModel) => parent.isOwner && (ruleset ?? shelf.ruleset) === shelf.ruleset;
    const others = game.actors.contents.flatMap((actor) =>
      actor.uuid === this.#holder ? [] : (holderModel(actor) ?? []),
    );
    const rulesets = offeredRulesets().map(({ id }) => ({
      id,
      name: rulesetName(id),
      selected: id === shelf.ruleset.id,
    }));
    return {
      rulesets: rulesets.length > 1 ? rulesets : [],
      shelves: shelves.map(({ id, label }) => ({ id, label, isOpen: id === shelf.id })),
      search: this.#query.search,
      filters: filtersView(shelf, entries, this.#query),
      table: tableView(shelf, entries, this.#query, { picks: this.#picks, most: this.#most, windowId: this.id }),
      description: this.#description,
      basket: basketView(this.#actor, [this.#actor ?? [], others].flat().filter(fits), [...this.#picks.values()]),
    };
  }

  protected override redrawFor(written: readonly (Actor.Implementation | undefined)[]): Promise<unknown> {
    if (!written.includes(undefined) && !["npc", "character"].includes(this.#kind)) return this.#redrawBasket();
    this.#stock = undefined;
    return this.render();
  }

  /** In place, since leaving a quantity for a button must not swallow the click. */
  async #redrawBasket(): Promise<void> {
    await patchPieces(this.element, [
      { selector: ".sw-browser-basket", template: "browser/basket", context: await this.context() },
    ]);
  }

  async #entryAt(element: HTMLElement): Promise<Entry | undefined> {
    return (await (this.#stock ??= this.#loadStock())).entries.find(({ id }) => id === keyAt(element));
  }

  #ask(change: Partial<CatalogueQuery>): Promise<unknown> {
    [this.#query, this.#most] = [{ ...this.#query, ...change }, PAGE];
    return this.render({ parts: ["table"] });
  }

  async #pick(input: FormControl | null): Promise<void> {
    const entry = input && (await this.#entryAt(input));
    if (!entry) return;
    if (!isCheckable(input)) this.#picks.set(entry.id, { entry, quantity: Number(readControl(input)) });
    else if (input.checked) this.#picks.set(entry.id, { entry, quantity: entry.quantity ?? 1 });
    else this.#picks.delete(entry.id);
    await Promise.all([isCheckable(input) && this.render({ parts: ["table"] }), this.#redrawBasket()]);
  }

  async #describe(button: HTMLElement): Promise<void> {
    const document = await (await this.#entryAt(button))?.load();
    if (document instanceof Actor) {
      openSheet(document);
      return;
    }
    const id = this.#description.id === keyAt(button) ? "" : keyAt(button);
    const text = itemModel(document)?.description || htmlFromText(t("Sheet.noDescription"));
    this.#description = { id, html: await enrichForAll(text) };
    await this.render({ parts: ["table"] });
  }

  /** The basket is emptied first, so that a second click finds nothing in it. */
  async #checkOut(take: (picks: Picked[]) => Promise<void>): Promise<void> {
    const picks = [...this.#picks.values()];
    if (!picks.length) return;
    this.#picks.clear();
    try {
      await take(picks);
    } catch (error) {
      for (const pick of picks) this.#picks.set(pick.entry.id, pick);
      throw error;
    }
    await (this.#backToOpener ? this.close() : this.render());
  }

  protected handlers(): Handlers {
    const { sortBy, isDescending } = this.#query;
    return {
      shelf: ({ dataset }) => {
        this.#turnTo(dataset.value ?? "");
        return this.render();
      },
      sort: ({ dataset: { value = "name" } }) =>
        this.#ask({ sortBy: value, isDescending: value === sortBy && !isDescending }),
      more: () => {
        this.#most += PAGE;
        return this.render({ parts: ["table"] });
      },
      describe: (button) => this.#describe(button),
      number: (button) => this.#pick(pressNumberButton(button)),
      add: () => this.#checkOut((picks) => addPicks(this.#actor, picks)),
      buy: () => this.#checkOut((picks) => buyPicks(requireHolder(this.#holder), picks)),
    };
  }

  async #change(input: FormControl): Promise<unknown> {
    const { filter } = input.dataset;
    if (filter) return this.#ask({ only: { ...this.#query.only, [filter]: input.value } });
    if (input.name === "holder") this.#holder = input.value;
    else if (input.name === "ruleset") {
      this.#rulesetId = input.value;
      if (this.#actor?.ruleset) this.#holder = "";
      this.#turnTo(this.#kind);
    } else return this.#pick(input);
    return this.render();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    element.addEventListener("input", ({ target }) => {
      const input = asControl(target);
      if (input?.type === "search") void this.#ask({ search: input.value });
    });
    element.addEventListener("change", ({ target }) => {
      const input = asControl(target);
      if (input && input.type !== "search") void attempt(() => this.#change(input));
    });
    element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const uuid = closest(target, "[data-uuid]")?.dataset.uuid;
      if (uuid) dataTransfer?.setData("text/plain", JSON.stringify({ type: uuid.split(".").at(-2), uuid }));
    });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#backToOpener?.();
  }
}
