import { byArrival } from "../platform/messages.ts";
import type { CheckCard } from "./check-card.ts";

/** The check cards that name another card, oldest first. It goes by the type, as the check card reads this too. */
function checksNaming(field: "answers" | "partOf", id: string | null): CheckCard[] {
  return game.messages
    .filter(({ type }) => String(type) === "check")
    .map((message): unknown => message.system)
    .filter((card): card is CheckCard => card instanceof Object && Reflect.get(card, field) === id)
    .sort((a, b) => byArrival(a.parent, b.parent));
}

/** The answers to a request or a contest. */
export function answersTo(id: string | null): CheckCard[] {
  return checksNaming("answers", id);
}

/** The rolls of a squad or a task. */
export function checksGatheredBy(id: string | null): CheckCard[] {
  return checksNaming("partOf", id);
}

/** Two owners may each roll before the other's roll has reached them. */
export function isLateAnswer(card: CheckCard): boolean {
  if (!card.answers) return false;
  const own = answersTo(card.answers).filter(({ actor }) => actor === card.actor);
  return own.some((other) => byArrival(other.parent, card.parent) < 0 && other.isSound);
}
