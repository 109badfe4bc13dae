import { tieBreaker } from "../engine/core/turn-order.ts";
import { flagsOf } from "../platform/documents.ts";
import { combatantName } from "../platform/mob-names.ts";
import { attempt } from "../platform/notify.ts";
import { numeral, t } from "../platform/text.ts";
import { standingOf } from "../table/standing.ts";
import { askAboutDelay, cannotAct } from "./delay.ts";
import { setSurprise } from "./turn-order.ts";

interface Note {
  text: string;
  pressed?: boolean;
  run?: () => Promise<void>;
}

/** Why a combatant stands where it does, and the buttons that move it. */
function notesOn(combatant: Combatant.Implementation, combat: Combat.Implementation): Note[] {
  const standing = standingOf(combatant);
  const isDelayed = flagsOf(combatant).delayed === true;
  const rivals = combat.turns.filter((other) => other.visible && flagsOf(other).delayed !== true).map(standingOf);
  const tie = isDelayed ? undefined : tieBreaker(standing, rivals);
  const setsSurprise = game.user.isGM && (combat.round <= 1 || standing.surprise);
  const mayDelay = combatant.isOwner && combat.started && combat.combatant === combatant && !cannotAct(combatant);
  // It asks for the opposite of what it shows, so that two clicks which saw the same switch count once.
  const run = () => setSurprise(combatant, !standing.surprise);
  const surprise = { text: t("Combat.surprise"), pressed: standing.surprise, run };
  return [
    ...(tie ? [{ text: t(`Combat.${tie}`, { rollOff: numeral(standing.rollOff) }) }] : []),
    ...(isDelayed ? [{ text: t("Combat.delayed") }] : []),
    ...(setsSurprise ? [surprise] : standing.surprise ? [{ text: surprise.text }] : []),
    ...(mayDelay ? [{ text: t("Combat.delay"), run: () => askAboutDelay(combatant) }] : []),
  ];
}

function noteElement(page: Document, { text, pressed, run }: Note): HTMLElement {
  const element: HTMLElement = page.createElement(run ? "button" : "span");
  element.textContent = text;
  if (!run) return element;
  element.setAttribute("type", "button");
  if (pressed !== undefined) element.setAttribute("aria-pressed", String(pressed));
  element.addEventListener("click", (event) => {
    // The row itself would select the token.
    event.stopPropagation();
    if (event.detail <= 1) void attempt(run);
  });
  return element;
}

/** Foundry's markup is no API, so this does nothing where it finds no row. */
export function annotateTracker(combat: Combat.Implementation | null, tracker: HTMLElement): void {
  for (const row of tracker.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    row.querySelector(".sw-turn-notes")?.remove();
    const combatant = combat?.combatants.get(row.dataset.combatantId ?? "");
    if (!combat || !combatant) continue;
    const name = row.querySelector(".token-name .name");
    // A module may show another name, to keep the true one from the players.
    if (name && name.textContent.trim() === combatant.name) name.textContent = combatantName(combatant);
    const notes = notesOn(combatant, combat);
    if (!notes.length) continue;
    const line = row.ownerDocument.createElement("div");
    line.className = "skillwright sw-turn-notes";
    line.append(...notes.map((note) => noteElement(row.ownerDocument, note)));
    (row.querySelector(".token-name") ?? row).append(line);
  }
}
