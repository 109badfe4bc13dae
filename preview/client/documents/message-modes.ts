import { deprecated, fail, missingApi } from "../core/failures.ts";
import { game } from "../core/globals.ts";
import { isV14 } from "../core/release.ts";
import type { Data } from "../utils/index.ts";

const V13_MODES: Record<string, string> = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };
const V14_MODES = ["public", "gm", "blind", "self", "ic"];

export function requireGeneration(v14: boolean, name: string, replacement = ""): void {
  if (isV14() && !v14) deprecated(name, replacement);
  if (!isV14() && v14) missingApi(name);
}

/** Sets `whisper` and `blind` for a mode in the generation's own words. No mode means the user's current one. */
export function applyVisibility(data: Data, given?: string): Data {
  const current = () => String(game.settings.get("core", isV14() ? "messageMode" : "rollMode"));
  const named = given === undefined || given === "roll" ? current() : given;
  const mode = isV14() ? V14_MODES.find((candidate) => candidate === named) : V13_MODES[named];
  if (!mode) fail("error", `"${named}" is not a message mode in V${game.release.generation}.`);
  const addressed = Array.isArray(data.whisper) && data.whisper.length > 0;
  if (mode === "self") data.whisper = [game.user.id];
  else if (mode !== "gm" && mode !== "blind") data.whisper = [];
  else if (!addressed) data.whisper = game.users.filter((user) => user.isGM).map(({ id }) => id);
  data.blind = mode === "blind";
  return data;
}

/** The mode named in the options of a creation. */
export function requestedMode({ rollMode, messageMode }: Data): string | undefined {
  if (rollMode) requireGeneration(false, "The option rollMode", "messageMode");
  if (messageMode) requireGeneration(true, "The option messageMode");
  return (rollMode ?? messageMode) as string | undefined;
}
