import { game } from "../../core/globals.ts";
import type { Combat } from "../../documents/index.ts";
import { button, html, iconButton, type Markup } from "../html.ts";

export interface TurnContext {
  id: string | null;
  name: string;
  img: string;
  css: string;
  active: boolean;
  hidden: boolean;
  isDefeated: boolean;
  isOwner: boolean;
  isTargeted: boolean;
  initiative: number | string | null;
  effects: { icons: { name: string; img: string }[] };
}

function initiative({ initiative, isOwner, name }: TurnContext): Markup | false {
  if (initiative === null) return isOwner && iconButton("rollInitiative", "Roll initiative", "dice-d20");
  if (!game.user.isGM) return html`<span class="initiative">${initiative}</span>`;
  return html`<input
    type="text"
    class="initiative-input"
    inputmode="numeric"
    value="${initiative}"
    aria-label="Initiative of ${name}"
  />`;
}

/** The class names are those that dnd5e's tracker reads (applications/combat/combat-tracker.mjs). */
function row(turn: TurnContext): Markup {
  const effects = turn.effects.icons.map(
    ({ name, img }) => html`<img class="token-effect" src="${img}" alt="${name}" data-tooltip-text="${name}" />`,
  );
  return html`<li class="combatant ${turn.css}" data-combatant-id="${turn.id}" data-action="activateCombatant">
    <img class="token-image" src="${turn.img}" alt="" />
    <div class="token-name">
      <strong class="name ellipsis">${turn.name}</strong>
      <div class="combatant-controls">
        ${iconButton("toggleTarget", "Target", "crosshairs", turn.isTargeted)}
        ${game.user.isGM && iconButton("toggleHidden", "Hidden", "eye-slash", turn.hidden)}
        ${game.user.isGM && iconButton("toggleDefeated", "Defeated", "skull", turn.isDefeated)}
        <div class="token-effects">${effects}</div>
      </div>
    </div>
    <div class="token-initiative">${initiative(turn)}</div>
  </li>`;
}

function controls(combat: Combat): Markup | false {
  if (!game.user.isGM)
    return combat.started && Boolean(combat.combatant?.isOwner) && button("nextTurn", "End turn", "check");
  const end = iconButton("endCombat", "End combat", "xmark");
  if (!combat.started) return html`${button("startCombat", "Begin combat", "play")}${end}`;
  const previous = iconButton("previousTurn", "Previous turn", "backward-step");
  const nextRound = iconButton("nextRound", "Next round", "forward-fast");
  return html`${previous}${button("nextTurn", "Next turn", "forward-step")}${nextRound}${end}`;
}

export function trackerMarkup(combat: Combat | null, turns: TurnContext[]): Markup {
  const rolls = [button("rollAll", "Roll all", "users"), button("rollNPC", "Roll NPCs", "users-gear")];
  const title = combat?.started ? `Round ${combat.round}` : "Not started";
  return html`
    <header class="combat-tracker-header">
      <strong class="encounter-title">${combat ? title : "No encounter"}</strong>
      <div class="encounter-controls action-buttons flexrow">${combat && game.user.isGM && rolls}</div>
      ${!combat && html`<p class="hint">Add tokens with the shield button under each one.</p>`}
    </header>
    <ol class="combat-tracker plain scrollable">
      ${turns.map(row)}
    </ol>
    <nav class="combat-controls action-buttons flexrow" aria-label="Combat">${combat && controls(combat)}</nav>
  `;
}
