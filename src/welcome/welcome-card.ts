import { cardModel, CardModel } from "../cards/card.ts";
import { introduced, offeredRulesets, rulesetSetting } from "../contract/campaign.ts";
import { rulesetName } from "../contract/names.ts";
import { hasRules, openRules } from "../contract/open-rules.ts";
import { rulesetById } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { packAdventures } from "../platform/adventures.ts";
import { withFields } from "../platform/data-model.ts";
import { canBrowse, openPack } from "../platform/documents.ts";
import type { Handlers } from "../platform/dom.ts";
import { text } from "../platform/fields.ts";
import { postCard, type CardFields, type Visibility } from "../platform/messages.ts";
import { t } from "../platform/text.ts";
import { startTour } from "../platform/tours.ts";
import { packEntries } from "../platform/world-actors.ts";
import { makeCharacter, openOwnCharacter, takeHero } from "./first-character-forms.ts";
import { characterOf, packHeroes } from "./first-character.ts";
import { openInWorld } from "./import-actor.ts";
import { openAdventure } from "./open-adventure.ts";

/** A card further back than this many messages is as good as gone. */
const RECENT_MESSAGES = 10;

function rulesetAt(button: HTMLElement): Ruleset {
  return rulesetById(button.dataset.ruleset ?? "");
}

async function openHero(button: HTMLElement): Promise<void> {
  const hero = (await packHeroes(rulesetAt(button))).find(({ id }) => id === button.dataset.hero);
  if (hero) await openInWorld(hero);
}

function rulesetView(ruleset: Ruleset) {
  const { id, actors } = ruleset;
  const { pack = "" } = actors;
  const showsPack = game.user.isGM && canBrowse(pack);
  return {
    id,
    name: rulesetName(id),
    showsPack,
    hasHeroes: !!pack,
    hasRules: hasRules(ruleset),
    heroes: showsPack ? packEntries(pack, actors.character.type) : [],
    adventures: game.user.isGM ? packAdventures(ruleset.adventurePack) : [],
  };
}

export class WelcomeCard extends withFields(CardModel, () => ({ ruleset: text() })) {
  protected get template(): string {
    return "chat/welcome";
  }

  protected context() {
    const { isGM } = game.user;
    const offered = offeredRulesets();
    const chosen = offered.find(({ id }) => id === this.ruleset);
    const character = isGM ? undefined : characterOf(game.user)?.name;
    const advice = offered.some(({ actors }) => actors.pack) ? "Welcome" : "Welcome.NoHeroes";
    const playerAdvice = character ? t("Welcome.player", { name: character }) : t(`${advice}.newPlayer`);
    return {
      ruleset: chosen?.id,
      rulesets: (chosen ? [chosen] : offered).map(rulesetView),
      advice: isGM ? t(`${advice}.gm`) : playerAdvice,
      character,
      needsCharacter: !isGM && !character,
    };
  }

  protected override handlers(): Handlers {
    return {
      ...super.handlers(),
      hero: openHero,
      adventure: (button) => openAdventure(rulesetAt(button), button.dataset.adventure ?? ""),
      afresh: (button) => openAdventure(rulesetAt(button), button.dataset.adventure ?? "", { afresh: true }),
      characters: (button) => openPack(rulesetAt(button).actors.pack),
      make: (button) => makeCharacter(rulesetAt(button)),
      take: (button) => takeHero(rulesetAt(button)),
      own: openOwnCharacter,
      tour: () => startTour(game.user.isGM ? "gm" : "player"),
      rules: (button) => openRules(rulesetAt(button)),
    };
  }

  toText(): string {
    const { rulesets, advice } = this.context();
    return [t("Welcome.title"), rulesets.map(({ name }) => name).join(", "), advice].join("\n");
  }
}

export async function postWelcome(visibility: Visibility): Promise<void> {
  const system: CardFields<WelcomeCard> = { ruleset: rulesetSetting().value };
  await postCard<WelcomeCard>(
    { type: "welcome", system, title: t("Welcome.title"), alias: game.system.title },
    visibility,
  );
}

/** A player who joins with no character, after the table's card has scrolled away, gets one of their own, once. */
export async function welcomeLatecomer(): Promise<void> {
  if (game.user.isGM || !introduced.value || characterOf(game.user)) return;
  const visible = game.messages.filter((message) => message.visible);
  const atHand = [...visible.slice(-RECENT_MESSAGES), ...visible.filter(({ isAuthor }) => isAuthor)];
  if (!atHand.some((message) => cardModel(message) instanceof WelcomeCard)) await postWelcome("self");
}
