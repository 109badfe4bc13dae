import { CONFIG } from "../../core/config.ts";
import { game } from "../../core/globals.ts";
import type { Combat, Combatant } from "../../documents/index.ts";
import type { Data } from "../../utils/index.ts";
import type { RenderOptions } from "../api/types.ts";
import { closest, type Markup } from "../html.ts";
import { effectIcons } from "../ui/effect-icons.ts";
import { menuEntry, type MenuEntry } from "../ux/context-menu.ts";
import { trackerMarkup, type TurnContext } from "./combat-markup.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

const COMBAT_ACTIONS = [
  "startCombat",
  "endCombat",
  "nextTurn",
  "previousTurn",
  "nextRound",
  "rollAll",
  "rollNPC",
] as const;

export class CombatTracker extends AbstractSidebarTab {
  static override tabName = "combat";

  get viewed(): Combat | null {
    return game.combat ?? null;
  }

  #combatantAt(target: EventTarget | null): Combatant | undefined {
    return this.viewed?.combatants.get(closest(target, "[data-combatant-id]")?.dataset.combatantId ?? "");
  }

  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    const rows = combat?.turns.flatMap((turn, index) =>
      turn.visible ? this._prepareTurnContext(combat, turn, index) : [],
    );
    context.turns = await Promise.all(rows ?? []);
  }

  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<TurnContext> {
    const { id, name, img, hidden, isDefeated, isOwner, initiative, actor, token } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const isTargeted = token?.object?.isTargeted ?? false;
    const effects = { icons: effectIcons(actor) };
    const shown = initiative === null ? null : Number(initiative.toFixed(CONFIG.Combat.initiative.decimals));
    return {
      id,
      name,
      img,
      css,
      active,
      hidden,
      isDefeated,
      isOwner,
      isTargeted,
      initiative: shown,
      effects,
    };
  }

  override async _renderHTML(context: Data, options: RenderOptions): Promise<Markup> {
    context.combat = this.viewed;
    await this._prepareTrackerContext(context, options);
    return trackerMarkup(this.viewed, context.turns as TurnContext[]);
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this._createContextMenu(() => this._getEntryContextOptions(), ".combatant");
    this.element.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement) || !target.matches(".initiative-input")) return;
      const initiative = parseFloat(target.value);
      void this.#combatantAt(target)?.update({ initiative: Number.isFinite(initiative) ? initiative : null });
    });
  }

  _getEntryContextOptions(): MenuEntry[] {
    const { isGM } = game.user;
    return [
      menuEntry("Clear initiative", "rotate-left", (row) => this.#combatantAt(row)?.update({ initiative: null }), isGM),
      menuEntry(
        "Reroll initiative",
        "dice-d20",
        (row) => this.viewed?.rollInitiative([row.dataset.combatantId ?? ""]),
        isGM,
      ),
      menuEntry("Remove", "trash", (row) => this.#combatantAt(row)?.delete(), isGM),
    ];
  }

  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (event.button !== 0) return;
    const method = COMBAT_ACTIONS.find((action) => action === target.dataset.action);
    if (method) void this.viewed?.[method]();
    else this._onCombatantControl(event, target);
  }

  _onCombatantControl(event: MouseEvent, target: HTMLElement): unknown {
    const combatant = this.#combatantAt(target);
    if (!combatant) return undefined;
    const token = combatant.token?.object;
    switch (target.dataset.action) {
      case "rollInitiative":
        return this._onRollInitiative(combatant);
      case "toggleHidden":
        return combatant.update({ hidden: !combatant.hidden });
      case "toggleDefeated":
        return this._onToggleDefeatedStatus(combatant);
      case "toggleTarget":
        return token?.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
      case "activateCombatant":
        if (closest(event.target, "input") || !combatant.isOwner) return undefined;
        return event.detail === 2 ? combatant.actor?.sheet?.render({ force: true }) : token?.control();
    }
  }

  _onRollInitiative(combatant: Combatant): unknown {
    return this.viewed?.rollInitiative([combatant.id]);
  }

  async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
      overlay: true,
      active: defeated,
    });
  }
}
