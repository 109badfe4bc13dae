import { chooseOne } from "../characters/people.ts";
import { shippedSkills, skillListSetting } from "../characters/skill-list.ts";
import { ALL_RULESETS, rulesetSetting } from "../contract/campaign.ts";
import { rulesetById } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { gameOf } from "../custom/game-field.ts";
import {
  editionPrefix,
  gameOfEdition,
  playedGames,
  removeGame,
  rulesetIdOf,
  storedEditions,
  storeGame,
} from "../custom/game-store.ts";
import { isSame } from "../engine/core/changes.ts";
import { keyFromName } from "../engine/core/keys.ts";
import type { Game } from "../engine/custom/schema.ts";
import { askToRemove } from "../forms/ask-to-remove.ts";
import type { Control } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { updateActors } from "../lists/update-actors.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { changeLines } from "./change-preview.ts";

/** A campaign list that the GM has edited no longer follows the rules by itself, so it is told of each change. */
async function carryIntoList(ruleset: Ruleset, before: Game | undefined): Promise<void> {
  const setting = skillListSetting(ruleset);
  if (!setting.value.skills) return;
  const { skills } = gameOf(ruleset);
  const isChanged = (key: unknown) =>
    !isSame(
      skills.find((skill) => skill.key === key),
      before?.skills.find((skill) => skill.key === key),
    );
  const changed = (await shippedSkills(ruleset)).filter(({ system }) => isChanged(system?.key));
  const gone = (before?.skills ?? []).filter(({ key }) => !skills.some((skill) => skill.key === key));
  await setting.edit([
    ...changed.map((skill) => ({ kind: "put" as const, skill })),
    ...gone.map(({ key }) => ({ kind: "takeOff" as const, key })),
  ]);
}

export function playedGame(id: string): Game | undefined {
  return playedGames().find(({ game }) => game.id === id)?.game;
}

/** Makes these the game's rules, and brings its actors' skills in line with them. */
export async function putInPlay(rules: Game): Promise<void> {
  const before = playedGame(rules.id);
  await storeGame(rules);
  const ruleset = rulesetById(rulesetIdOf(rules));
  await carryIntoList(ruleset, before);
  await updateActors(ruleset);
}

/** Shows what the rules would do to each character, and saves them if the GM agrees. */
export async function askToSave(rules: Game): Promise<boolean> {
  const id = rulesetIdOf(rules);
  const played = rulesetSetting().value;
  const plays: Control = {
    kind: "switch",
    name: "plays",
    label: t("Workshop.playsIt"),
    value: played !== ALL_RULESETS && !playedGame(rules.id),
  };
  const lines = changeLines(rules);
  const values = await ask({
    title: t("Workshop.saveTitle", { name: rules.name }),
    intro: t("Workshop.saveHint"),
    width: 560,
    confirm: { label: t("Menu.save"), icon: "fa-floppy-disk" },
    controls: () => (played === id ? [] : [plays]),
    preview: () => ({
      template: "apps/list-update",
      context: { summary: t(lines.length ? "Workshop.changes" : "Workshop.noChanges"), lines },
    }),
  });
  if (!values) return false;
  await putInPlay(rules);
  if (values.plays) await rulesetSetting().set(id);
  return true;
}

/** An id that no game has had, from a name. */
export function freshGameId(name: string): string {
  const stem =
    keyFromName(name)
      .replace(/[^a-z\d]/gi, "")
      .replace(/^[^a-z]+/, "")
      .slice(0, 30) || "own";
  const isTaken = (id: string) => storedEditions().some((edition) => edition.id.startsWith(editionPrefix(id)));
  for (let count = 1; ; count++) {
    const id = count > 1 ? `${stem}${count}` : stem;
    if (!isTaken(id)) return id;
  }
}

/** Goes back to an earlier version, or brings back a game that was removed. */
export async function askToRevert(gameId: string): Promise<void> {
  const playing = playedGames().find(({ game }) => game.id === gameId)?.edition;
  const editions = storedEditions()
    .filter(({ id }) => id.startsWith(editionPrefix(gameId)) && id !== playing && gameOfEdition(id))
    .toReversed();
  const choices = editions.map(({ id, time }) => ({
    value: id,
    label: t("Workshop.savedAt", {
      name: gameOfEdition(id)?.name ?? "",
      time: new Date(time).toLocaleString(game.i18n.lang),
    }),
  }));
  if (!choices.length) throw new Refusal("Workshop.noEarlier");
  const rules = gameOfEdition((await chooseOne(t("Workshop.revert"), t("Workshop.version"), choices)) ?? "");
  if (rules) await askToSave(rules);
}

export async function askToRemoveGame({ id, name }: Game): Promise<void> {
  if (!(await askToRemove("game", { name }))) return;
  if (rulesetSetting().value === rulesetIdOf({ id })) await rulesetSetting().set(ALL_RULESETS);
  await removeGame(id);
}
