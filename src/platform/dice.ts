/** The first class in Foundry's list is its default for every formula, so these go after it. */
export function registerRolls(classes: readonly object[]): void {
  CONFIG.Dice.rolls.push(...(new Set(classes) as Set<typeof Roll>));
}
