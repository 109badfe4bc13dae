/** Runs in the page: what a world's stored data means at the table. A later release must read it the same way. */
export function tableFacts() {
  const unlinked = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  const actors = [...game.actors, ...unlinked.map(({ actor }) => actor)];
  const facts = {
    actors: actors.map(({ uuid, system, statuses, items }) => ({
      uuid,
      bar: system.bar && [system.bar.value, system.bar.max],
      purse: system.purse,
      statuses: [...statuses].sort(),
      skills: items
        .filter(({ type }) => type.endsWith("Skill"))
        .map((skill) => system.passiveValue(skill.system.fullKey)),
    })),
    outcomes: game.messages.filter(({ type }) => type === "check").map(({ system }) => system.outcome),
    rolls: game.messages.contents.map(({ rolls }) => rolls.map((roll) => `${roll.constructor.name} ${roll.total}`)),
    turns: game.combats.contents.map(({ turns, combatant }) => [combatant.id, turns.map(({ id }) => id)]),
  };
  return JSON.parse(JSON.stringify(facts));
}
