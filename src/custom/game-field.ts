import { NO_ADDITIONS } from "../contract/additions.ts";
import { offeredRulesets } from "../contract/campaign.ts";
import { allRulesets } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { type Game, GAME_FORMAT } from "../engine/custom/schema.ts";
import type { Control } from "../forms/controls.ts";
import { text } from "../platform/fields.ts";
import { t } from "../platform/text.ts";
import { gameOfEdition, playedGames } from "./game-store.ts";

/** The game that a new actor or item plays by unless it is told: the world's own ruleset, or else its first game. */
function usualGame(): string {
  const marks = [...offeredRulesets(), ...allRulesets()].map(({ actors }) => actors.character.system?.game);
  return marks.find((mark) => typeof mark === "string") ?? "";
}

/** Holds the id of the game that a document plays by, since all games share their types. */
export const gameField = () => text(usualGame);

/** The rules of a descriptor that was made from a game. */
export function gameOf({ edition = "" }: Ruleset): Game {
  return gameOfEdition(edition) ?? NO_GAME;
}

/** Stands in for a game that the world does not have, so that its actors open and lose nothing. */
export const NO_GAME: Game = {
  ...NO_ADDITIONS,
  format: GAME_FORMAT,
  id: "",
  name: "",
  about: "",
  colour: "slate",
  look: "pulp",
  attributes: [],
  attributeBonus: 0,
  derived: [],
  states: [],
  skills: [],
  untrainedPenalty: 0,
  weapons: [],
  armour: [],
  check: {
    dice: [{ count: 1, sides: 20, read: { roll: "face" } }],
    grades: [{ id: "success", when: "roll + modifier >= target", succeeds: true }, { id: "failure" }],
    score: "roll + modifier",
    attribute: 0,
    passive: 10,
    usualTarget: null,
    pointWorth: 1,
  },
  combat: { initiative: 0, defence: 10, damage: "damage", armour: "damage" },
  creation: { attributePoints: 0, attributeCost: 0, skillPoints: 0, specialties: 0, rankCap: 0 },
  prices: { skillPoint: 0, attribute: 0 },
};

/** The control that moves a document to another game. There is none while there is no other. */
export function gameControls(current: string): Control[] {
  const choices = playedGames().map(({ game: { id, name } }) => ({ value: id, label: name }));
  const own = choices.some(({ value }) => value === current) ? [] : [{ value: current, label: current }];
  const all = [...own, ...choices];
  return all.length > 1
    ? [{ kind: "select", name: "system.game", label: t("Setting.ruleset.name"), value: current, choices: all }]
    : [];
}
