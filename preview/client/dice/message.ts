import { CONFIG } from "../core/config.ts";
import { deprecated, fail } from "../core/failures.ts";
import { game } from "../core/globals.ts";
import { isV14 } from "../core/release.ts";
import type { Data } from "../utils/index.ts";
import { modeKey, modeName } from "./modes.ts";
import type { Roll } from "./roll.ts";

export interface ToMessageOptions {
  create?: boolean;
  rollMode?: string;
  messageMode?: string;
}

function chosenMode(options: ToMessageOptions): string {
  if (isV14() && "rollMode" in options) deprecated("The rollMode option of Roll#toMessage", "messageMode");
  if (!isV14() && "messageMode" in options) fail("missing-api", "Roll#toMessage has no messageMode option in V13.");
  const mode = options[modeKey()];
  return mode && mode !== "roll" ? mode : String(game.settings.get("core", modeKey()));
}

export async function rollToMessage(roll: Roll, messageData: Data, options: ToMessageOptions) {
  const mode = chosenMode(options);
  if (!roll._evaluated) await roll.evaluate({ allowInteractive: mode !== modeName("blind") });
  const defaults = { author: game.user.id, content: String(roll.total), sound: "sounds/dice.wav" };
  const data = { ...defaults, ...messageData, rolls: [JSON.stringify(roll)] };
  const messageClass = CONFIG.ChatMessage.documentClass;
  if (options.create ?? true) return messageClass.create(data, { [modeKey()]: mode });
  const source = new messageClass(data).toObject();
  return isV14() ? messageClass.applyMode(source, mode) : messageClass.applyRollMode(source, mode);
}
