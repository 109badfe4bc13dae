export interface DieResult {
  result: number;
  active?: boolean;
  count?: number;
  success?: boolean;
  failure?: boolean;
  discarded?: boolean;
  rerolled?: boolean;
  exploded?: boolean;
}

export type Modifiers = Record<string, string | ((modifier: string) => unknown)>;

export function activeResults(results: DieResult[]): DieResult[] {
  return results.filter(({ active }) => active);
}

export function sumResults(results: DieResult[]): number {
  return activeResults(results).reduce((sum, { count, result }) => sum + (count ?? result), 0);
}

export function compareResult(result: number, comparison: string, target: number): boolean {
  if (result === target) return comparison.includes("=");
  return comparison.includes(result < target ? "<" : ">");
}

export function keepOrDrop(results: DieResult[], number: number, { keep = true, highest = true } = {}): DieResult[] {
  const lowestGoFirst = keep === highest;
  const ranked = activeResults(results).sort((a, b) => (lowestGoFirst ? a.result - b.result : b.result - a.result));
  const discards = keep ? Math.max(ranked.length - number, 0) : number;
  for (const result of ranked.slice(0, discards)) Object.assign(result, { active: false, discarded: true });
  return results;
}

/** Applies `k`, `kh`, `kl`, `d`, `dh` or `dl`. */
export function applyKeep(results: DieResult[], modifier: string): false | undefined {
  const match = /^([kd])([hl])?(\d+)?/i.exec(modifier.toLowerCase());
  if (!match) return false;
  const keep = match[1] === "k";
  keepOrDrop(results, Number(match[3]) || 1, { keep, highest: match[2] ? match[2] === "h" : keep });
}

/** Applies `cs` or `cf`. */
export function applyCount(results: DieResult[], modifier: string, bareTarget: number): false | undefined {
  const match = /^c([sf])([<>=]+)?(\d+)?/.exec(modifier.toLowerCase());
  if (!match) return false;
  const [flag, opposite] = match[1] === "s" ? (["success", "failure"] as const) : (["failure", "success"] as const);
  for (const result of results) {
    const counted = compareResult(result.result, match[2] ?? "=", Number(match[3] ?? bareTarget));
    result[flag] = counted;
    if (counted) Reflect.deleteProperty(result, opposite);
    result.count = counted ? 1 : 0;
  }
}

export function splitModifiers(text: string): string[] {
  return text.match(/[a-z]+[^a-z]*/gi) ?? [];
}

/**
 * Runs a term's modifiers from left to right and keeps those that matched. Adjacent letters are one token: it is
 * split into known commands and its number is lost, which is Foundry's `2d6khmin3` trap.
 */
export async function runModifiers(term: { modifiers: string[] }, known: Modifiers): Promise<void> {
  const run = async (command: string, modifier: string) => {
    const entry = known[command];
    const handler: unknown = typeof entry === "string" ? Reflect.get(term, entry) : entry;
    if (typeof handler !== "function") throw new Error(`The modifier "${command}" names no method.`);
    if ((await Reflect.apply(handler, term, [modifier])) !== false) term.modifiers.push(modifier.toLowerCase());
  };
  const longestFirst = Object.keys(known).sort((a, b) => b.length - a.length);
  for (const modifier of term.modifiers.splice(0)) {
    const letters = /[a-z]+/.exec(modifier.toLowerCase())?.[0] ?? "";
    if (Object.hasOwn(known, letters)) await run(letters, modifier);
    else {
      const commands = letters.matchAll(new RegExp(longestFirst.join("|"), "gy"));
      for (const [command] of commands) await run(command, command);
    }
  }
}
