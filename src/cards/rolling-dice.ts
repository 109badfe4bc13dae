import { onModuleHook } from "../platform/modules.ts";

// Dice So Nice hides a message while its dice roll. It cannot know that another card shows the same result.

/** It reports no end for a roll that it decides not to show after all. */
const LONGEST_ROLL_MS = 10_000;

/** By the message's id. */
const rolling = new Map<string, { landed: Promise<void>; land: () => void }>();

/** Resolves at once unless this message's dice are rolling on this user's screen. */
export async function diceLanded({ id }: { id: string | null }): Promise<void> {
  await rolling.get(id ?? "")?.landed;
}

export function rollingMessages(): ChatMessage.Implementation[] {
  return [...rolling.keys()].flatMap((id) => game.messages.get(id) ?? []);
}

export function followDice(onLanding: (message: ChatMessage.Implementation) => void): void {
  const land = (id: string) => {
    const message = game.messages.get(id);
    rolling.get(id)?.land();
    if (rolling.delete(id) && message) onLanding(message);
  };
  onModuleHook("diceSoNiceMessageProcessed", (id, { willTrigger3DRoll }) => {
    if (!willTrigger3DRoll || rolling.has(id)) return;
    const roll = { landed: Promise.resolve(), land: (): void => undefined };
    roll.landed = new Promise((resolve) => (roll.land = resolve));
    rolling.set(id, roll);
    setTimeout(() => land(id), LONGEST_ROLL_MS);
  });
  onModuleHook("diceSoNiceRollComplete", land);
}
