import { flagsOf } from "./documents.ts";
import { compareText, t } from "./text.ts";

type Token = TokenDocument.Implementation;

/** Linked tokens of one actor are one person. */
function namesakesOf(token: Token): Token[] {
  const isDouble = (other: Token) => other.actorLink && token.actorLink && other.actorId === token.actorId;
  const all = token.parent?.tokens.contents ?? [token];
  return all.filter((other) => other.name === token.name && (other === token || !isDouble(other)));
}

/** The numbers that tokens took with them into a combat, which they keep when a namesake is deleted. */
function keptNumbers(namesakes: Token[]): Map<Token, number> {
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const kept = new Map(combatants.map((combatant) => [combatant.token, flagsOf(combatant).number]));
  const numbers = new Map<Token, number>();
  for (const token of namesakes) {
    const number = kept.get(token);
    if (typeof number === "number" && ![...numbers.values()].includes(number)) numbers.set(token, number);
  }
  return numbers;
}

/** Undefined if it needs none. Hidden tokens are numbered last, so that no gap or number gives them away. */
export function mobNumber(token: Token): number | undefined {
  const namesakes = namesakesOf(token);
  const kept = keptNumbers(namesakes);
  if (kept.has(token)) return kept.get(token);
  const counted = token.hidden ? namesakes : namesakes.filter(({ hidden }) => !hidden);
  if (counted.length < 2) return undefined;
  const waiting = counted.filter((other) => !kept.has(other)).sort((a, b) => Number(a.hidden) - Number(b.hidden));
  const taken = new Set(kept.values());
  const free = namesakes.map((_token, index) => index + 1).filter((number) => !taken.has(number));
  return free[waiting.indexOf(token)];
}

/** "Thug 2" for one of several Thugs on a scene, the same for every user and in every window. */
export function tokenName(token: Token): string {
  const number = mobNumber(token);
  return number ? t("Combat.numbered", { name: token.name, number }) : token.name;
}

/** A name that the GM has given it in the tracker stands. */
export function combatantName({ name, token }: Combatant.Implementation): string {
  return token && token.name === name ? tokenName(token) : (name ?? "");
}

export function byCombatantName(a: Combatant.Implementation, b: Combatant.Implementation): number {
  return compareText(combatantName(a), combatantName(b));
}
