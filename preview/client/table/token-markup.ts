import { html, iconButton, type Markup } from "../applications/html.ts";
import { effectIcons } from "../applications/ui/effect-icons.ts";
import type { Token } from "../canvas/token.ts";
import { CONFIG } from "../core/config.ts";
import { CONST } from "../core/constants.ts";
import { game } from "../core/globals.ts";
import { i18n } from "../core/i18n.ts";
import { boxStyle } from "./drawing.ts";

const BARS = ["bar1", "bar2"];
const SIDES: Record<number, string> = { [-2]: "secret", [-1]: "hostile", 0: "neutral", 1: "friendly" };

function bar({ document }: Token, name: string): Markup | false {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const isShown = document.isOwner || document.displayBars === HOVER || document.displayBars === ALWAYS;
  const { value = 0, max } = (isShown && document.getBarAttribute(name)) || {};
  if (max === undefined) return false;
  const filled = max ? Math.max(0, Math.min(100, (value / max) * 100)) : 0;
  return html`<div class="token-bar ${name}" style="--filled: ${filled}%"><span>${value} / ${max}</span></div>`;
}

export function tokenMarkup(token: Token): Markup {
  const { document, actor, controlled, isTargeted } = token;
  const { id, name, hidden, elevation, parent } = document;
  const defeated = actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  const current = Boolean(game.combat?.started) && game.combat?.combatant?.tokenId === id;
  const states = Object.entries({ controlled, targeted: isTargeted, concealed: hidden, defeated, current });
  const classes = [SIDES[document.disposition], ...states.flatMap(([state, on]) => (on ? state : []))].join(" ");
  const effects = effectIcons(actor).map(({ name, img }) => html`<img src="${img}" alt="${name}" />`);
  const style = boxStyle({ x: document.x, y: document.y, ...document.getSize() });
  const label = html`aria-label="${name}${isTargeted && ", targeted"}" aria-pressed="${String(controlled)}"`;
  return html`<li class="token ${classes}" data-token-id="${id}" style="${style}">
    <button type="button" class="token-face" data-action="select" data-focus="${id}" ${label}>
      <img src="${document.texture.src}" alt="" draggable="false" />
    </button>
    <div class="token-effects">${effects}</div>
    ${elevation !== 0 && html`<span class="token-elevation">${elevation} ${parent?.grid.units}</span>`}
    <div class="token-bars">${BARS.map((name) => bar(token, name))}</div>
    <span class="token-name">${token.nameplate.text}</span>
  </li>`;
}

function barInput({ document }: Token, name: string): Markup | false {
  const attribute = document.getBarAttribute(name);
  if (!attribute) return false;
  const { value, max, editable } = attribute;
  const help = html`aria-label="${document.name}: ${attribute.attribute}" data-tooltip-text="Type a number, or -3 or +3"`;
  return html`<label>
    <input type="text" name="${name}" value="${value}" ${help} ${!editable && "disabled"} />
    ${max !== undefined && html`<span>/ ${max}</span>`}
  </label>`;
}

function statusPalette({ actor }: Token): Markup {
  const offered = CONFIG.statusEffects.filter(({ hud }) => {
    const types = (hud as { actorTypes?: string[] } | undefined)?.actorTypes;
    return hud !== false && (!types || types.includes(actor?.type ?? ""));
  });
  const toggles = offered.map(({ id, name, img }) => {
    const state = html`data-status-id="${id}" data-focus="${id}" aria-pressed="${String(actor?.statuses.has(id))}"`;
    return html`<button type="button" class="plain" data-action="toggleStatus" ${state}>
      <img src="${img}" alt="" />${i18n.localize(name)}
    </button>`;
  });
  return html`<div class="status-palette">${toggles}</div>`;
}

/** What can be done with one token. It is docked under the map, where it hides no other token. */
export function hudMarkup(token: Token, showStatuses: boolean): Markup {
  const { document, actor, isTargeted } = token;
  const { id, name, hidden, inCombat, isOwner, elevation } = document;
  const height = html`<label>
    <input type="number" step="any" name="elevation" value="${elevation}" aria-label="Elevation" data-tooltip />
    <span>${document.parent?.grid.units} up</span>
  </label>`;
  return html`<div id="token-hud" role="group" aria-label="${name}" data-token-id="${id}">
    <strong class="ellipsis">${name}</strong>
    ${isOwner && [BARS.map((name) => barInput(token, name)), height]}
    ${iconButton("target", "Target (Shift for several)", "crosshairs", isTargeted)}
    ${actor?.visible && iconButton("openSheet", "Open sheet", "address-card")}
    ${isOwner && iconButton("toggleCombat", "In combat", "shield-halved", inCombat)}
    ${isOwner && iconButton("showStatuses", "Statuses", "heart-pulse", showStatuses)}
    ${game.user.isGM && [iconButton("toggleHidden", "Hidden", "eye-slash", hidden), iconButton("remove", "Remove token", "trash")]}
    ${isOwner && showStatuses && statusPalette(token)}
  </div>`;
}
