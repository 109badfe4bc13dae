import { html, iconButton, type Markup } from "../applications/html.ts";
import { effectIcons } from "../applications/ui/effect-icons.ts";
import type { Token } from "../canvas/token.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/globals.ts";
import { i18n } from "../core/i18n.ts";

function bar({ document }: Token, name: string): Markup | false {
  const attribute = document.isOwner && document.getBarAttribute(name);
  if (!attribute) return false;
  const { value, max, editable } = attribute;
  const filled = max ? Math.max(0, Math.min(100, (value / max) * 100)) : 0;
  const help = html`aria-label="${document.name}: ${attribute.attribute}" data-tooltip-text="Type a number, or -3 or +3"`;
  return html`<label class="token-bar ${name}" style="--filled: ${filled}%">
    <input type="text" name="${name}" value="${value}" ${help} ${!editable && "disabled"} />
    ${max !== undefined && html`<span>/ ${max}</span>`}
  </label>`;
}

function statusPalette({ actor }: Token): Markup {
  const toggles = CONFIG.statusEffects.map(({ id, name, img }) => {
    const state = html`data-status-id="${id}" aria-pressed="${String(actor?.statuses.has(id))}"`;
    return html`<button type="button" class="plain" data-action="toggleStatus" ${state}>
      <img src="${img}" alt="" />${i18n.localize(name)}
    </button>`;
  });
  return html`<div class="status-palette">${toggles}</div>`;
}

export function tokenCard(token: Token, showStatuses: boolean): Markup {
  const { document, actor, controlled, isTargeted } = token;
  const { id, name, hidden, inCombat, isOwner } = document;
  const defeated = actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  const current = Boolean(game.combat?.started) && game.combat?.combatant?.tokenId === id;
  const states = Object.entries({ controlled, targeted: isTargeted, concealed: hidden, defeated, current });
  const effects = effectIcons(actor).map(
    ({ name, img }) => html`<img src="${img}" alt="${name}" data-tooltip-text="${name}" />`,
  );
  return html`<li class="token ${states.map(([state, on]) => on && `${state} `)}" data-token-id="${id}">
    <button type="button" class="token-face plain" data-action="select" aria-pressed="${String(controlled)}">
      <img src="${document.texture.src}" alt="" draggable="false" /><span class="ellipsis">${name}</span>
    </button>
    <div class="token-effects">${effects}</div>
    ${bar(token, "bar1")} ${bar(token, "bar2")}
    <div class="token-controls">
      ${iconButton("target", "Target (Shift for several)", "crosshairs", isTargeted)}
      ${actor?.visible && iconButton("openSheet", "Open sheet", "address-card")}
      ${isOwner && iconButton("toggleCombat", "In combat", "shield-halved", inCombat)}
      ${isOwner && iconButton("showStatuses", "Statuses", "heart-pulse", showStatuses)}
      ${game.user.isGM && [iconButton("toggleHidden", "Hidden", "eye-slash", hidden), iconButton("remove", "Remove token", "trash")]}
    </div>
    ${showStatuses && statusPalette(token)}
  </li>`;
}
