import { skillListSetting } from "../characters/skill-list.ts";
import { conditionEdits } from "../conditions/campaign-conditions.ts";
import { additionsOf, NO_ADDITIONS } from "../contract/additions.ts";
import { rulesetSetting } from "../contract/campaign.ts";
import { allRulesets } from "../contract/registry.ts";
import { playedGames } from "../custom/game-store.ts";
import { isTickBox } from "../effects/effect-changes.ts";
import { isSame } from "../engine/core/changes.ts";
import { CAMPAIGN_FORMAT } from "../engine/custom/campaign-file.ts";
import type { Game } from "../engine/custom/schema.ts";
import { equipmentTakenOff } from "../items/equipment-list.ts";
import { itemModel } from "../items/item.ts";
import { isSecret } from "../lists/world-items.ts";
import { draftItem, sourceOf } from "../platform/documents.ts";
import { portableChanges } from "../platform/effects.ts";
import type { Setting } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { currency, currencySetting } from "../table/currency.ts";
import { settings } from "../table/settings.ts";

/** The settings that are part of how a campaign is played. */
export function campaignSettings(): Setting<unknown>[] {
  return [...Object.values(settings), ...allRulesets().flatMap((ruleset) => ruleset.settings)];
}

function itemData(item: Item.Implementation) {
  const { name, type, img, system } = sourceOf(item);
  const effects = item.effects.map((effect) => ({
    name: effect.name,
    img: effect.img,
    disabled: effect.disabled,
    transfer: effect.transfer,
    statuses: [...effect.statuses],
    changes: portableChanges(effect).filter(({ key }) => key.startsWith("system.")),
    flags: { [SYSTEM_ID]: { tickBox: isTickBox(effect) } },
  }));
  return { name, type, img, system, effects };
}

function download(data: object, name: string): void {
  foundry.utils.saveDataToFile(JSON.stringify(data, null, 2), "application/json", `${name}.json`);
}

export function exportGame(rules: Game): void {
  download(rules, rules.id);
}

export function exportCampaign(): void {
  const edited = allRulesets().flatMap((ruleset) => {
    const { skills } = skillListSetting(ruleset).value;
    return skills ? [[ruleset.id, skills.map((skill) => itemData(draftItem(skill)))] as const] : [];
  });
  const bent = allRulesets().filter((ruleset) => !ruleset.additions && additionsOf(ruleset) !== NO_ADDITIONS);
  const chosen = [rulesetSetting(), ...campaignSettings()].filter(({ value, initial }) => !isSame(value, initial));
  download(
    {
      campaign: CAMPAIGN_FORMAT,
      games: playedGames().map(({ game }) => game),
      houseRules: Object.fromEntries(bent.map((ruleset) => [ruleset.id, additionsOf(ruleset)])),
      skills: Object.fromEntries(edited),
      items: game.items
        .filter((item) => !!itemModel(item))
        .map((item) => ({ ...itemData(item), isSecret: isSecret(item) })),
      takenOff: equipmentTakenOff.value.entries,
      conditions: conditionEdits.value.edits,
      ...(!isSame(currency(), currencySetting.initial) && { currency: currency() }),
      settings: Object.fromEntries(chosen.map(({ key, value }) => [key, value])),
    },
    "campaign",
  );
}
