import { actionFacts } from "../actions/action-wording.ts";
import { actionName, useItem } from "../actions/use-item.ts";
import type { ActorModel } from "../characters/actor.ts";
import { actorModel } from "../characters/owner.ts";
import { personOf, type Person } from "../characters/people.ts";
import { loadSkillList } from "../characters/skill-list.ts";
import { setCondition } from "../conditions/set-condition.ts";
import { controlView } from "../forms/control-view.ts";
import { ToolWindow } from "../forms/tool-window.ts";
import { editBar } from "../harm/bar.ts";
import { disablingStatuses } from "../harm/cannot-act.ts";
import { actorWrites } from "../history/actor-writes.ts";
import { ItemModel } from "../items/item.ts";
import type { WindowOptions } from "../platform/applications.ts";
import { openSheet, requireId } from "../platform/documents.ts";
import { asControl, isCheckable, keyAt, type Handlers } from "../platform/dom.ts";
import { sceneInPlay } from "../platform/map.ts";
import { byCombatantName, combatantName } from "../platform/mob-names.ts";
import { attempt, explain, Refusal } from "../platform/notify.ts";
import { patchPieces } from "../platform/patch.ts";
import { addToCombat, reveal } from "../platform/placing.ts";
import { templatePath } from "../platform/system.ts";
import { numeral, t } from "../platform/text.ts";
import { itemModelAt } from "../sheets/actor-handlers.ts";
import { barView, conditionViews } from "../sheets/actor-views.ts";
import { FieldSaver } from "../sheets/field-saver.ts";
import { planFacts } from "../sheets/item-rows.ts";
import { isUnseen } from "../table/standing.ts";
import { statusName } from "../table/statuses.ts";
import { ForecastWindow } from "./forecast-window.ts";
import { attacksOf, attackWith, type OwnAttack } from "./offence.ts";
import { placeEncounter } from "./place.ts";
import { askToSaveEncounter, deleteEncounter, savedEncounters, type SavedEncounter } from "./saved-encounters.ts";
import { groupsOf, isOnPlayersSide, sidesOfCombat, type SideEntry } from "./sides.ts";
import { squadAttack } from "./squad.ts";

function npcsInCombat(): { combatant: Combatant.Implementation; model: ActorModel }[] {
  // The tracker's order means nothing until initiative has been rolled.
  const order = (game.combat?.turns ?? []).toSorted((a, b) =>
    a.initiative === null && b.initiative === null ? byCombatantName(a, b) : 0,
  );
  return order.flatMap((combatant) => {
    const model = actorModel(combatant.actor);
    return model && !combatant.actor?.hasPlayerOwner && !(model.isCharacter && isOnPlayersSide(combatant))
      ? { combatant, model }
      : [];
  });
}

function fightersOnMap(): TokenDocument.Implementation[] {
  return sceneInPlay()?.tokens.filter(({ actor }) => !!actorModel(actor)) ?? [];
}

function npcAt(element: HTMLElement) {
  const npc = npcsInCombat().find(({ combatant }) => combatant.id === keyAt(element));
  if (!npc) throw new Refusal("Combat.noCombatant");
  return npc;
}

/** A broken formula must not keep the screen from opening. A click says what is wrong. */
function attackButton(model: ActorModel, { id, label, planner }: OwnAttack) {
  try {
    const { total, tags = [] } = planFacts(model, planner({ targets: [] }));
    return { id, label, facts: [total, ...tags].join(" · ") };
  } catch (error) {
    return { id, label, facts: explain(error, model.ruleset.id) };
  }
}

function useButtons(model: ActorModel) {
  const items = model.itemsOf(ItemModel).filter(({ stackSize }) => stackSize);
  return items.flatMap((item) => {
    const itemId = item.parent.id;
    if (item.actsByOwnRoll && !item.actions.length) return [{ itemId, place: 0, label: item.label, facts: "" }];
    return item.actions.map((action, place) => ({
      itemId,
      place,
      label: item.actions.length > 1 ? `${item.label}: ${actionName(item, action)}` : item.label,
      facts: actionFacts(action, model).join(" · "),
    }));
  });
}

async function savedView({ name, opponents }: SavedEncounter) {
  const groups = await groupsOf(opponents);
  return {
    name,
    opponents: groups.map((group) => (group.count > 1 ? `${group.count} × ${group.name}` : group.name)).join(", "),
  };
}

/** One line for each NPC in the combat, and the encounters that the GM has saved. */
export class EncounterScreen extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "skillwright-encounter",
    window: { title: "SKILLWRIGHT.Tool.encounter" },
    position: { width: 820, height: "auto" },
  };

  static override PARTS = { body: { template: templatePath("encounters/screen"), scrollable: [""] } };

  /** The GM's own ticks, by combatant. */
  readonly #isTicked = new Map<string, boolean>();
  readonly #bars = new FieldSaver({
    rulesetId: () => undefined,
    isTally: () => true,
    set: (_path, value, input) => editBar(npcAt(input).model, value, false),
    adjust: (_path, by, input) => editBar(npcAt(input).model, by, true),
    drawn: () => this.redrawFor(npcsInCombat().map(({ model }) => model.parent)),
  });

  #npcView({ combatant, model }: ReturnType<typeof npcAt>) {
    const id = requireId(combatant);
    const name = combatantName(combatant);
    const bar = barView(model);
    const conditions = conditionViews(model);
    const isOut = combatant.isDefeated || disablingStatuses(model).length > 0;
    return {
      id,
      name,
      isOut,
      img: model.parent.img,
      tactics: model.tactics,
      initiative: combatant.initiative === null ? "" : numeral(combatant.initiative),
      isActing: !!game.combat?.started && game.combat.combatant === combatant,
      isUnseen: isUnseen(combatant),
      // The heroes' friends and those who lie in wait join the squad only if the GM says so.
      isTicked: !isOut && (this.#isTicked.get(id) ?? !(isOnPlayersSide(combatant) || isUnseen(combatant))),
      bar: { ...bar, control: controlView({ ...bar.control, label: `${name}: ${bar.label}` }, `${this.id}-${id}`) },
      vitals: model.vitals().filter(({ key }) => !key),
      statuses: Array.from(model.parent.statuses, (status) => ({
        id: status,
        name: statusName(status),
        isCondition: conditions.some((each) => each.id === status),
      })),
      conditions: conditions.filter(({ isOn }) => !isOn),
      attacks: attacksOf(model)
        .filter((attack, _, all) => model.parent.items.has(attack.id) || all.every(({ isInHand }) => !isInHand))
        .map((attack) => attackButton(model, attack)),
      uses: useButtons(model),
    };
  }

  protected async context(): Promise<object> {
    const npcs = npcsInCombat();
    await Promise.all(npcs.map(({ model }) => loadSkillList(model.ruleset)));
    return {
      npcs: npcs.map((npc) => this.#npcView(npc)),
      round: game.combat?.started ? t("Encounter.round", { round: game.combat.round }) : t("Encounter.inCombat"),
      hasUnseen: npcs.some(({ combatant }) => isUnseen(combatant)),
      hasNpcsOnMap: fightersOnMap().some(({ actor }) => !actorModel(actor)?.isCharacter),
      saved: await Promise.all(savedEncounters().map(savedView)),
    };
  }

  protected override redrawFor(written: readonly (Actor.Implementation | undefined)[]): Promise<unknown> {
    if (written.includes(undefined)) return this.render();
    const changed = npcsInCombat().filter(({ model: { parent } }) =>
      written.some((actor) => actor === parent || actor === parent.token?.baseActor),
    );
    const pieces = changed.map((npc) => ({
      selector: `.sw-npc[data-key="${requireId(npc.combatant)}"]`,
      template: "encounters/partials/npc",
      context: this.#npcView(npc),
    }));
    return patchPieces(this.element, pieces);
  }

  #squad(): Person[] {
    const ticked = npcsInCombat().filter((npc) => this.#npcView(npc).isTicked);
    return ticked.map(({ combatant: { token, actor } }) => personOf(token ?? actor));
  }

  #setCondition(element: HTMLElement, id: string, isOn: boolean): Promise<void> {
    const { parent } = npcAt(element).model;
    return actorWrites.run(parent.uuid, () => setCondition(parent, id, isOn));
  }

  protected handlers(): Handlers {
    const { combat } = game;
    const saved = (button: HTMLElement) =>
      savedEncounters().find(({ name }) => name === keyAt(button))?.opponents ?? [];
    const fighting = () => (combat ? sidesOfCombat(combat) : ([[], []] satisfies SideEntry[][]));
    const unseen = () =>
      npcsInCombat()
        .map(({ combatant }) => combatant)
        .filter(isUnseen);
    return {
      openActor: (button) => openSheet(npcAt(button).model.parent),
      number: (button) => this.#bars.pressNumberButton(button),
      attack: (button, { shiftKey }) =>
        attackWith(npcAt(button).model, button.dataset.value ?? "", { dialog: !shiftKey }),
      use: (button, { shiftKey, detail }) =>
        detail <= 1 &&
        useItem(itemModelAt(npcAt(button).model.parent, button), {
          action: Number(button.dataset.value),
          dialog: !shiftKey,
        }),
      clearCondition: (button) => this.#setCondition(button, button.dataset.value ?? "", false),
      reveal: (button) => combat && reveal(combat, [npcAt(button).combatant]),
      revealAll: () => combat && reveal(combat, unseen()),
      squad: () => squadAttack({ attackers: this.#squad().map(({ givenAs }) => givenAs) }),
      forecast: () => ForecastWindow.show(fighting()[1], { heroes: fighting()[0].length ? fighting()[0] : undefined }),
      save: () => askToSaveEncounter(fighting()[1]),
      addScene: (_button, { detail }) => detail <= 1 && addToCombat(fightersOnMap()),
      plan: () => ForecastWindow.show(),
      openSaved: (button) => ForecastWindow.show(saved(button), { name: keyAt(button) }),
      place: (button, { detail }) => detail <= 1 && placeEncounter(saved(button)),
      deleteSaved: (button) => deleteEncounter(keyAt(button)),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.#bars.watch(this.element);
    this.element.addEventListener("change", ({ target }) => {
      const input = asControl(target);
      if (input && isCheckable(input)) this.#isTicked.set(keyAt(input), input.checked);
      if (input?.localName !== "select") return;
      void attempt(() => this.#setCondition(input, input.value, true));
      input.value = "";
    });
  }
}

export async function openEncounter(): Promise<EncounterScreen> {
  if (!game.user.isGM) throw new Refusal("Forecast.gmOnly");
  return EncounterScreen.open();
}
