import { skillListSetting } from "../characters/skill-list.ts";
import { conditionEdits } from "../conditions/campaign-conditions.ts";
import { additionsOf, houseRules } from "../contract/additions.ts";
import { rulesetSetting } from "../contract/campaign.ts";
import { rulesetName } from "../contract/names.ts";
import { allRulesets, rulesetById } from "../contract/registry.ts";
import { rulesetIdOf } from "../custom/game-store.ts";
import { isSame } from "../engine/core/changes.ts";
import { nameFromKey } from "../engine/core/keys.ts";
import { quoteOf } from "../engine/core/quoting.ts";
import {
  type Campaign,
  type CampaignItemData,
  readCampaign,
  requireSmallFile,
} from "../engine/custom/campaign-file.ts";
import { readAdditions } from "../engine/custom/validate.ts";
import { ask } from "../forms/form-dialog.ts";
import { equipmentTakenOff } from "../items/equipment-list.ts";
import { itemModel } from "../items/item.ts";
import { shortened, valueText } from "../lists/wording.ts";
import { asWorldItem } from "../lists/world-items.ts";
import { draftItem, type ItemData, sourceOf, withSystem } from "../platform/documents.ts";
import { createWithIds } from "../platform/ids.ts";
import { keyFromData } from "../platform/language.ts";
import { explain, inform, Refusal } from "../platform/notify.ts";
import type { Setting } from "../platform/settings.ts";
import { hasText, htmlFromText, t, textFromHtml } from "../platform/text.ts";
import { currency, currencySetting } from "../table/currency.ts";
import { campaignSettings } from "./campaign-export.ts";
import { changeLines } from "./change-preview.ts";
import { namesOfRuleset } from "./house-subject.ts";
import { playedGame, putInPlay } from "./save-game.ts";

/** One thing that an import would do. */
interface Task {
  text: string;
  run(): Promise<unknown>;
}

function fitsSetting({ shape }: Setting<unknown>, value: unknown): boolean {
  if (shape.kind === "number")
    return Number.isInteger(value) && Number(value) >= shape.min && Number(value) <= shape.max;
  if (shape.kind === "select") return shape.choices.some((choice) => choice === value);
  return shape.kind === "switch" ? typeof value === "boolean" : value instanceof Object;
}

/** The item as Foundry would store it, or a refusal that names it. */
function checkedItem({ isSecret: _secret, ...data }: CampaignItemData): ItemData {
  try {
    const item = draftItem(data);
    if (itemModel(item)) return sourceOf(item);
  } catch (error) {
    console.warn(error);
  }
  throw new Refusal("Campaign.badItem", { name: quoteOf(data.name) });
}

/** The server cleans the markup of an item, but not that of a list in a setting. */
function asPlainSkill(data: CampaignItemData): ItemData {
  const skill = checkedItem(data);
  const plain = (field: string) => htmlFromText(textFromHtml(String(skill.system?.[field])));
  return withSystem(skill, { description: plain("description"), gmNotes: plain("gmNotes") });
}

function nameOfRuleset({ games }: Campaign, id: string): string | undefined {
  return (
    games.find((each) => rulesetIdOf(each) === id)?.name ??
    (allRulesets().some((each) => each.id === id) ? rulesetName(id) : undefined)
  );
}

function rulesTasks(campaign: Campaign): Task[] {
  const games = campaign.games
    .filter((rules) => !isSame(rules, playedGame(rules.id)))
    .map((rules) => ({
      text: [
        t(playedGame(rules.id) ? "Campaign.replacesGame" : "Campaign.addsGame", { name: rules.name }),
        ...changeLines(rules),
      ].join(" "),
      run: () => putInPlay(rules),
    }));
  const bends = Object.entries(campaign.houseRules).flatMap(([rulesetId, additions]) => {
    const ruleset = allRulesets().find(({ id, edition }) => id === rulesetId && !edition);
    if (!ruleset || isSame(additions, additionsOf(ruleset))) return [];
    const [fault] = readAdditions(additions, namesOfRuleset(ruleset)).faults;
    if (fault)
      throw new Refusal("Campaign.faultAt", {
        path: `houseRules.${rulesetId}.${fault.path}`,
        text: explain(fault.error),
      });
    return {
      text: t("Campaign.houseRules", { name: rulesetName(rulesetId) }),
      run: () => houseRules.edit([{ rulesetId, additions }]),
    };
  });
  return [...games, ...bends];
}

function listTasks(campaign: Campaign): Task[] {
  const skills = Object.entries(campaign.skills).flatMap(([id, entries]) => {
    const [name, list] = [nameOfRuleset(campaign, id), entries.map(asPlainSkill)];
    const run = () => skillListSetting(rulesetById(id)).edit([{ kind: "setAside" }, { kind: "replace", skills: list }]);
    return name ? { text: t("Campaign.skills", { name, count: list.length }), run } : [];
  });
  const items = campaign.items.map((data) => ({ data: checkedItem(data), isShown: !data.isSecret }));
  const isHere = ({ type, name, system }: ItemData) =>
    game.items.some((item) => item.type === type && item.name === name && itemModel(item)?.key === system?.key);
  const fresh = items.filter(({ data }) => !isHere(data));
  const create = () =>
    createWithIds(fresh.map(({ data, isShown }) => ({ ...asWorldItem(data, isShown), _id: foundry.utils.randomID() })));
  const off = campaign.takenOff.filter((entry) => !equipmentTakenOff.value.entries.includes(entry));
  return [
    ...skills,
    ...(fresh.length
      ? [{ text: t("Campaign.items", { count: fresh.length, kept: items.length - fresh.length }), run: create }]
      : []),
    ...(off.length
      ? [
          {
            text: t("Campaign.takenOff", { count: off.length }),
            run: () => equipmentTakenOff.edit(off.map((entry) => ({ entry, isOff: true }))),
          },
        ]
      : []),
  ];
}

function tableTasks(campaign: Campaign): Task[] {
  const { conditions, currency: money, settings: given } = campaign;
  const chosen = campaignSettings()
    .filter(({ key, value }) => key in given && !isSame(given[key], value))
    .map((setting) => {
      const name = hasText(`Setting.${setting.key}.name`)
        ? t(keyFromData(`Setting.${setting.key}.name`))
        : nameFromKey(setting.key);
      if (!fitsSetting(setting, given[setting.key])) throw new Refusal("Campaign.badSetting", { name });
      return {
        text: t("Campaign.setting", { name, value: valueText(given[setting.key]) }),
        run: () => setting.set(given[setting.key]),
      };
    });
  const played = typeof given.ruleset === "string" && given.ruleset !== rulesetSetting().value ? given.ruleset : "";
  const name = nameOfRuleset(campaign, played);
  const edits = JSON.parse(JSON.stringify(conditions)) as typeof conditions;
  return [
    ...(edits.length
      ? [{ text: t("Campaign.conditions", { count: edits.length }), run: () => conditionEdits.edit(edits) }]
      : []),
    ...(money && !isSame(money, currency())
      ? [
          {
            text: t("Campaign.currency", { coins: money.coins.map((coin) => coin.name).join(", ") }),
            run: () => currencySetting.set(money),
          },
        ]
      : []),
    ...chosen,
    ...(name ? [{ text: t("Campaign.plays", { name }), run: () => rulesetSetting().set(played) }] : []),
  ];
}

/** Shows what a file would bring, and writes nothing until the GM agrees. */
export async function askToImportCampaign(file: File): Promise<void> {
  requireSmallFile(file.size);
  const { value: campaign, faults } = readCampaign(await file.text());
  const tasks = campaign ? [...rulesTasks(campaign), ...listTasks(campaign), ...tableTasks(campaign)] : [];
  const errors = faults.map(({ path, error }) =>
    path ? t("Campaign.faultAt", { path: quoteOf(path), text: explain(error) }) : explain(error),
  );
  const absent = campaign
    ? Object.keys({ ...campaign.houseRules, ...campaign.skills }).filter((id) => !nameOfRuleset(campaign, id))
    : [];
  const context = {
    summary: t(campaign ? (tasks.length ? "Campaign.summary" : "Campaign.nothingNew") : "Campaign.refused"),
    errors: shortened(errors, MOST_FAULTS),
    changes: tasks.map(({ text }) => text),
    warnings: absent.map((id) => t("Campaign.noRuleset", { id })),
  };
  const isAgreed = await ask({
    title: t("Campaign.import"),
    intro: file.name,
    width: 620,
    confirm: { label: t("List.import"), icon: "fa-file-import" },
    controls: () => [],
    preview: () => ({ template: "apps/list-import", context, blocks: !tasks.length }),
  });
  if (!isAgreed) return;
  for (const task of tasks) await task.run();
  inform(t("Campaign.done"));
}

const MOST_FAULTS = 20;
