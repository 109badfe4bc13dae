import { refreshCards } from "../cards/live-cards.ts";
import { forgetSkillList, skillListSetting } from "../characters/skill-list.ts";
import { conditionEdits, ourStatuses } from "../conditions/campaign-conditions.ts";
import { introduced, rulesetSetting } from "../contract/campaign.ts";
import type { Ruleset } from "../contract/ruleset.ts";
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
import { askForSettings } from "./settings-menu.ts";
import { chooseRuleset, openConditions, openLists } from "./tools.ts";

function redrawOurWindows(): void {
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

function applyConditions(): void {
  registerStatuses(ourStatuses());
  applySettings();
}

function applyRuleset(): void {
  void ui.actors.render();
  void ui.compendium.render();
  redrawOurWindows();
}

function setUpRuleset(ruleset: Ruleset): void {
  const { id } = ruleset;
  for (const setting of ruleset.settings) setting.register({ listed: false, onChange: applySettings });
  const onChange = () => {
    forgetSkillList(ruleset);
    redrawOurWindows();
  };
  skillListSetting(ruleset).register({ listed: false, onChange });
  registerMenu(
    `${id}Menu`,
    { name: `${id}.name`, label: "Menu.open", hint: `${id}.dice` },
    "fa-sliders",
    launcher(() => askForSettings(ruleset)),
  );
}

export function setUpSettings(rulesets: readonly Ruleset[]): void {
  rulesetSetting().register({ listed: true, onChange: applyRuleset });
  introduced.register({ listed: false });
  currencySetting.register({ listed: false, onChange: applySettings });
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
