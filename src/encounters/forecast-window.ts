import { requireRuleset, worldPeople } from "../characters/people.ts";
import { offeredRulesets } from "../contract/campaign.ts";
import { rulesetName } from "../contract/names.ts";
import { controlView } from "../forms/control-view.ts";
import type { Control } from "../forms/controls.ts";
import { pressArrowKey, pressNumberButton, readControl } from "../forms/read-control.ts";
import { ToolWindow } from "../forms/tool-window.ts";
import type { RenderOptions, WindowOptions } from "../platform/applications.ts";
import { droppedUuid, loadActor, openSheet, uuidOf } from "../platform/documents.ts";
import { asControl, closest, keyAt, type FormControl, type Handlers } from "../platform/dom.ts";
import { attempt, explain, Refusal } from "../platform/notify.ts";
import { templatePath } from "../platform/system.ts";
import { compareText, numeral, t, term } from "../platform/text.ts";
import { selectedTokens } from "../platform/tokens.ts";
import { packEntries } from "../platform/world-actors.ts";
import { balanceView, forecastView } from "./forecast-view.ts";
import { forecasterFor, USUAL_FIGHTS, type Group } from "./forecaster.ts";
import { placeEncounter } from "./place.ts";
import { askToSaveEncounter } from "./saved-encounters.ts";
import { GROUP_SIZES, groupsOf, partyFacing, withEntries, type SideEntry } from "./sides.ts";

type Entries = [SideEntry[], SideEntry[]];

const SIDES = [0, 1] as const;

function sideAt(target: EventTarget | null): 0 | 1 {
  return closest(target, "[data-side]")?.dataset.side === "0" ? 0 : 1;
}

/** The world's actors and the packs', in the rulesets that could join this fight. */
function choicesFor(groups: readonly Group[], side: 0 | 1) {
  const rulesets = groups[0] ? [groups[0].model.ruleset] : offeredRulesets();
  const own = worldPeople().filter(({ model }) => rulesets.includes(model.ruleset));
  const fromPacks = rulesets.map(({ id, actors }) => {
    const entries = packEntries(actors.pack ?? "", actors[side ? "npc" : "character"].type);
    const choices = entries.map((entry) => ({
      value: `Compendium.${actors.pack ?? ""}.Actor.${entry.id}`,
      label: entry.name,
    }));
    return { label: rulesetName(id), choices: choices.sort((a, b) => compareText(a.label, b.label)) };
  });
  const world = {
    label: t("Forecast.world"),
    choices: own.map(({ uuid, model }) => ({ value: uuid, label: model.parent.name })),
  };
  return [world, ...fromPacks].filter(({ choices }) => choices.length);
}

/** Two sides that the GM puts together, and how a fight between them will go. */
export class ForecastWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "skillwright-forecast",
    classes: ["sw-forecast"],
    window: { title: "SKILLWRIGHT.Tool.forecast" },
    position: { width: 860, height: 720 },
  };

  static override PARTS = {
    sides: { template: templatePath("encounters/sides"), scrollable: [""] },
    result: { template: templatePath("encounters/forecast"), scrollable: [""] },
  };

  #entries: Entries = [[], []];
  /** The saved encounter that it was opened with. */
  #name = "";
  #result: object = {};
  #work = new AbortController();

  /** The heroes are the party unless they are given. */
  static async show(opponents: SideEntry[] = [], { heroes, name = "" }: { heroes?: SideEntry[]; name?: string } = {}) {
    if (!game.user.isGM) throw new Refusal("Forecast.gmOnly");
    const window = await ForecastWindow.open();
    window.#name = name;
    await window.#set([heroes ?? partyFacing(await groupsOf(opponents)), opponents]);
    return window;
  }

  #groups() {
    return Promise.all([groupsOf(this.#entries[0]), groupsOf(this.#entries[1])]);
  }

  protected async context(): Promise<object> {
    const groups = await this.#groups();
    const sides = SIDES.map((side) => ({
      side,
      label: t(side ? "Forecast.opponents" : "Forecast.heroes"),
      choices: choicesFor(groups.flat(), side),
      rows: groups[side].map(({ uuid, name, count, model }) => {
        const label = t("Forecast.count", { name });
        const control: Control = { kind: "number", name: uuid, label, value: count, ...GROUP_SIZES };
        const hint = `${term(model.ruleset.id, "Sheet.bar")} ${numeral(model.bar.value)} / ${model.bar.max}`;
        return { uuid, name, img: model.parent.img, hint, control: controlView(control, `${this.id}-${side}`) };
      }),
    }));
    return { sides, hasOpponents: groups[1].length > 0, result: this.#result };
  }

  async #show(result: object, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    this.#result = result;
    await this.render({ parts: ["result"] });
  }

  /** Works the fight out again, and drops any work on the sides as they were. */
  async #forecast(): Promise<void> {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    try {
      await this.#show({ ...this.#result, isBusy: true }, signal);
      const sides = await this.#groups();
      const forecaster = await forecasterFor(sides);
      const figures = await forecaster.play(sides, { fights: USUAL_FIGHTS, seed: 1, signal });
      const view = forecastView(forecaster, sides, figures);
      await this.#show(view, signal);
      await this.#show({ ...view, balance: await balanceView(forecaster, sides, signal) }, signal);
    } catch (error) {
      if (!signal.aborted) await this.#show({ fault: explain(error) }, signal);
    }
  }

  async #set(entries: Entries): Promise<void> {
    this.#entries = entries;
    await this.render({ parts: ["sides"] });
    void this.#forecast();
  }

  #edit(side: 0 | 1, edit: (entries: SideEntry[]) => SideEntry[]): Promise<void> {
    const [heroes, foes] = this.#entries;
    return this.#set(side ? [heroes, edit(foes)] : [edit(heroes), foes]);
  }

  async #add(side: 0 | 1, uuids: readonly string[]): Promise<void> {
    const groups = await groupsOf(uuids.map((uuid) => ({ uuid, count: 1 })));
    if (!groups.length) throw new Refusal("Forecast.nobodyToAdd");
    const [first] = (await this.#groups()).flat();
    for (const group of groups) requireRuleset(group, (first ?? group).model.ruleset);
    await this.#edit(side, (entries) => withEntries(entries, groups));
  }

  async #count(input: FormControl | null): Promise<void> {
    if (!input) return;
    const count = Number(readControl(input));
    await this.#edit(sideAt(input), (entries) =>
      entries.map((each) => (each.uuid === keyAt(input) ? { ...each, count } : each)),
    );
  }

  protected override async redrawFor(written: readonly (Actor.Implementation | undefined)[]): Promise<void> {
    const actors = (await this.#groups()).flat().flatMap(({ model: { parent } }) => [parent, parent.token?.baseActor]);
    const isGone = this.#entries.flat().length * 2 > actors.length;
    if (isGone || written.some((actor) => !actor || actors.includes(actor))) await this.#set(this.#entries);
    else await this.render({ parts: ["sides"] });
  }

  protected handlers(): Handlers {
    return {
      number: (button) => this.#count(pressNumberButton(button)),
      remove: (button) => this.#edit(sideAt(button), (entries) => entries.filter(({ uuid }) => uuid !== keyAt(button))),
      addSelected: (button) => this.#add(sideAt(button), selectedTokens().map(uuidOf)),
      openActor: async (button) => openSheet((await loadActor(keyAt(button))) ?? { sheet: null }),
      save: async () => (this.#name = (await askToSaveEncounter(this.#entries[1], this.#name)) ?? this.#name),
      place: (_button, { detail }) => detail <= 1 && placeEncounter(this.#entries[1]),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    element.addEventListener("change", ({ target }) => {
      const input = asControl(target);
      if (input?.localName === "select") void attempt(() => this.#add(sideAt(input), [input.value]));
      else void attempt(() => this.#count(input));
    });
    element.addEventListener("keydown", (event) => void attempt(() => this.#count(pressArrowKey(event))));
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener(
      "drop",
      (event) => void attempt(() => this.#add(sideAt(event.target), [droppedUuid(event)])),
    );
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#work.abort();
  }
}
