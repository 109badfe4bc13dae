import { CompendiumBrowser } from "../browser/browser.ts";
import { refreshCards } from "../cards/live-cards.ts";
import { forgetSkillList, skillListSetting } from "../characters/skill-list.ts";
import { conditionEdits, ourStatuses } from "../conditions/campaign-conditions.ts";
import { forgetHouseRules, houseRules } from "../contract/additions.ts";
import { introduced, rulesetSetting } from "../contract/campaign.ts";
import { findRuleset } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { gameStore, playedGames } from "../custom/game-store.ts";
import { styleGames } from "../custom/game-styles.ts";
import { loadGames } from "../custom/load-games.ts";
import { encounterStore } from "../encounters/saved-encounters.ts";
import { launcher } from "../forms/launcher.ts";
import { ToolWindow } from "../forms/tool-window.ts";
import { reconcile } from "../history/reconcile.ts";
import { equipmentTakenOff } from "../items/equipment-list.ts";
import { redrawWindows } from "../platform/applications.ts";
import { everyActor } from "../platform/documents.ts";
import { registerStatuses } from "../platform/effects.ts";
import { registerMenu } from "../platform/settings.ts";
import { redrawTokenBars } from "../platform/tokens.ts";
import { HolderSheet } from "../sheets/holder-sheet.ts";
import { askAboutCurrency } from "../table/currency-form.ts";
import { currencySetting } from "../table/currency.ts";
import { settings } from "../table/settings.ts";
import { offerTokenBars } from "./documents.ts";
import { sharePileCurrency } from "./modules.ts";
import { askForSettings } from "./settings-menu.ts";
import { chooseRuleset, openConditions, openLists, openWorkshop } from "./tools.ts";

function redrawOurWindows(): void {
  ToolWindow.follow(undefined, (window) => window instanceof CompendiumBrowser);
  redrawWindows((window) => window instanceof HolderSheet || window instanceof ToolWindow);
}

function applyRoundLength(): void {
  CONFIG.time.roundTime = settings.roundSeconds.value;
}

/** Derived data reads the settings, so a change has to be worked through every actor. */
function applySettings(): void {
  applyRoundLength();
  for (const actor of everyActor()) {
    actor.reset();
    if (game.user.isActiveGM) void reconcile(actor);
  }
  redrawOurWindows();
  redrawTokenBars();
  refreshCards();
}

function applyCurrency(): void {
  sharePileCurrency();
  applySettings();
}

function applyConditions(): void {
  registerStatuses(ourStatuses());
  applySettings();
}

function applyRuleset(): void {
  void ui.actors.render();
  void ui.compendium.render();
  redrawOurWindows();
  refreshCards();
}

function setUpSkillList(ruleset: Ruleset): void {
  const onChange = () => {
    forgetSkillList(findRuleset(ruleset.id) ?? ruleset);
    redrawOurWindows();
  };
  skillListSetting(ruleset).register({ listed: false, onChange });
}

/** The games of the workshop are offered like any other ruleset, with no need for a reload. */
function setUpGames(): void {
  loadGames().forEach(setUpSkillList);
  rulesetSetting().register({ listed: true, onChange: applyRuleset });
}

function applyRules(): void {
  forgetHouseRules();
  setUpGames();
  styleGames(playedGames().map(({ game }) => game));
  offerTokenBars();
  applySettings();
}

function setUpRuleset(ruleset: Ruleset): void {
  const { id } = ruleset;
  for (const setting of ruleset.settings) setting.register({ listed: false, onChange: applySettings });
  setUpSkillList(ruleset);
  registerMenu(
    `${id}Menu`,
    { name: `${id}.name`, label: "Menu.open", hint: `${id}.dice` },
    "fa-sliders",
    launcher(() => askForSettings(ruleset)),
  );
}

export function setUpSettings(rulesets: readonly Ruleset[]): void {
  houseRules.register({ listed: false, onChange: applyRules });
  gameStore.register({ listed: false, onChange: applyRules });
  setUpGames();
  Hooks.once("setup", () => styleGames(playedGames().map(({ game }) => game)));
  introduced.register({ listed: false });
  encounterStore.register({ listed: false, onChange: redrawOurWindows });
  currencySetting.register({ listed: false, onChange: applyCurrency });
  conditionEdits.register({ listed: false, onChange: applyConditions });
  equipmentTakenOff.register({ listed: false, onChange: redrawOurWindows });
  for (const setting of Object.values(settings)) setting.register({ listed: true, onChange: applySettings });
  applyRoundLength();
  registerMenu(
    "compare",
    { name: "Launch.title", label: "Menu.compare", hint: "Launch.intro" },
    "fa-scale-balanced",
    launcher(chooseRuleset),
  );
  registerMenu(
    "lists",
    { name: "Tool.lists", label: "Menu.edit", hint: "Menu.listsHint" },
    "fa-table-list",
    launcher(openLists),
  );
  registerMenu(
    "workshop",
    { name: "Tool.workshop", label: "Menu.edit", hint: "Workshop.menuHint" },
    "fa-screwdriver-wrench",
    launcher(openWorkshop),
  );
  registerMenu(
    "conditionsMenu",
    { name: "Tool.conditions", label: "Menu.edit", hint: "Condition.menuHint" },
    "fa-person-falling",
    launcher(openConditions),
  );
  registerMenu(
    "currencyMenu",
    { name: "Money.currency", label: "Menu.edit", hint: "Money.menuHint" },
    "fa-coins",
    launcher(askAboutCurrency),
  );
  rulesets.forEach(setUpRuleset);
}
