import { Refusal } from "./notify.ts";

/** Puts a script on the user's hotbar. Their own macro is used again if it has the same script. */
export async function assignScript(
  script: { name: string; img: string; command: string },
  slot: number,
): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("Hotbar.notAllowed");
  const macro =
    game.macros.find(({ command, isAuthor }) => isAuthor && command === script.command) ??
    (await Macro.create({ ...script, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
