import type { Ruleset } from "../contract/ruleset.ts";
import { textIn } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { openSheet } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { characterOf, claimCharacter, helpingGM, NAME_LIMIT, readyHeroes, type Wish } from "./first-character.ts";

async function askForName(ruleset: Ruleset): Promise<Wish | null> {
  // Says that there is no GM before the player has thought of a name.
  helpingGM(ruleset, false);
  const values = await ask({
    title: t("Start.make"),
    rulesetId: ruleset.id,
    intro: t("Start.makeHint"),
    confirm: { label: t("Npc.create"), icon: "fa-user-plus" },
    controls: () => [{ kind: "text", name: "name", label: t("Sheet.name"), value: "" }],
    preview(entered) {
      if (textIn(entered, "name").length > NAME_LIMIT) throw new Refusal("Start.longName", { limit: NAME_LIMIT });
      return {};
    },
  });
  return values && { name: textIn(values, "name") || game.user.name };
}

async function askForHero(ruleset: Ruleset): Promise<Wish | null> {
  const heroes = await readyHeroes(ruleset);
  const [first] = heroes;
  if (!first) throw new Refusal("Start.noHeroes");
  const choices = heroes.map(({ id, name }) => ({ value: id, label: name }));
  const values = await ask({
    title: t("Start.take"),
    rulesetId: ruleset.id,
    confirm: { label: t("Start.play"), icon: "fa-user-check" },
    controls: () => [{ kind: "select", name: "hero", label: t("Start.hero"), value: first.id, choices }],
    preview: ({ hero }) => ({ lines: heroes.find(({ id }) => id === hero)?.about.split("\n") }),
  });
  return values && { hero: textIn(values, "hero") };
}

export function openOwnCharacter(): void {
  const character = characterOf(game.user);
  if (character) openSheet(character);
}

/** While the GM's client is slow to answer, a second click must not open a second form. */
let isUnderWay = false;

async function start(ruleset: Ruleset, askForWish: (ruleset: Ruleset) => Promise<Wish | null>): Promise<void> {
  if (isUnderWay) return;
  isUnderWay = true;
  try {
    const wish = await askForWish(ruleset);
    if (!wish) return;
    await claimCharacter(ruleset, wish);
    openOwnCharacter();
  } finally {
    isUnderWay = false;
  }
}

export const makeCharacter = (ruleset: Ruleset) => start(ruleset, askForName);
export const takeHero = (ruleset: Ruleset) => start(ruleset, askForHero);
