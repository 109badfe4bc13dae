import { CONFIG } from "../core/config.ts";
import { i18n } from "../core/i18n.ts";
import { isV14 } from "../core/release.ts";
import { type Data, escapeHTML } from "../utils/index.ts";
import type { Combat } from "./index.ts";
import { applyVisibility, requestedMode } from "./message-modes.ts";

export interface InitiativeOptions {
  formula?: string | null;
  updateTurn?: boolean;
  messageMode?: string;
  messageOptions?: Data;
}

/** One update for all the combatants, and one message each. */
export async function rollInitiative(combat: Combat, ids: string[], options: InitiativeOptions): Promise<void> {
  const { formula, updateTurn = true, messageMode, messageOptions: { rollMode, ...extra } = {} } = options;
  const Message = CONFIG.ChatMessage.documentClass;
  const currentId = combat.combatant?.id;
  const updates: Data[] = [];
  const messages: Data[] = [];
  for (const combatant of ids.flatMap((id) => combat.combatants.get(id) ?? []).filter(({ isOwner }) => isOwner)) {
    const roll = await combatant.getInitiativeRoll(formula).evaluate();
    const { actor, token, name, hidden } = combatant;
    const message = {
      speaker: Message.getSpeaker({ actor, token, alias: name }),
      flavor: i18n.format("COMBAT.RollsInitiative", { name: escapeHTML(name) }),
      content: String(roll.total),
      rolls: [roll],
      flags: { core: { initiativeRoll: true } },
      ...extra,
    };
    const secret = isV14() ? "gm" : "gmroll";
    updates.push({ _id: combatant.id, initiative: roll.total });
    messages.push(applyVisibility(message, requestedMode({ rollMode, messageMode }) ?? (hidden ? secret : undefined)));
  }
  await combat.updateEmbeddedDocuments("Combatant", updates);
  if (updateTurn && currentId) await combat.update({ turn: combat.turns.findIndex(({ id }) => id === currentId) });
  await Message.createDocuments(messages);
}
