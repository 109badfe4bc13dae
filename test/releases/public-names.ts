// Reads every public name from the built system, each as "<kind> <name>".
import path from "node:path";
import { vi } from "vitest";
import { loadSystem } from "../../preview/headless.ts";
import { DocumentSheetConfig } from "../../preview/client/applications/apps/document-sheet-config.ts";
import { readSystem } from "../../preview/server/system-folder.ts";
import * as library from "../../src/engine/index.ts";
import { readFolder, readText } from "../../tools/files.ts";
import { BUILT_SYSTEM, ROOT } from "../../tools/paths.ts";
import { RULESETS } from "../support/rulesets.ts";

/** The library exports more than this, and the rest may change. */
const PROMISED_EXPORTS = [
  ...RULESETS.flatMap((id) => ["resolve", "roll", "odds", "listColumns"].map((name) => `${id}.${name}`)),
  ...["skillTwenty.parseStatBlock", "lists.read", "lists.plan", "lists.write", "RuleError"],
];
const INTERNAL_MEMBERS = /^(migrations|engine)/;

const found = (pattern, text) => Array.from(text.matchAll(pattern), ([, name]) => name);
const choicesOf = ({ choices = [] }) => (Array.isArray(choices) ? choices : Object.keys(choices ?? {}));
const withChoices = (name, choices) => (choices.length ? choices.map((choice) => `${name} = ${choice}`) : [name]);

function fieldPaths(field, at) {
  const children = field.element ? { "*": field.element } : field.fields;
  if (!children) return withChoices(at, choicesOf(field));
  return Object.entries(children).flatMap(([name, child]) => fieldPaths(child, `${at}.${name}`));
}

/** The members of the API and of its groups. What lies inside a member is its own business. */
function memberPaths(api) {
  return Object.entries(api).flatMap(([name, value]) =>
    value?.constructor === Object ? Object.keys(value).map((member) => `${name}.${member}`) : name,
  );
}

function entryNames({ metadata, documents }) {
  return documents.flatMap(({ _id, system, pages = [] }) => [
    [`${metadata.name}.${_id}`, system?.key].filter(Boolean).join(" "),
    ...pages.map((page) => `${metadata.name}.${_id}.${page._id}`),
  ]);
}

/** The API does not list the descriptors, but each actor knows its own. */
function rulesetOf(id) {
  const type = `${id}Character`;
  return Object.create(CONFIG.Actor.dataModels[type].prototype, { parent: { value: { type } } }).ruleset;
}

export async function publicNames(): Promise<string[]> {
  const registerSheet = vi.spyOn(DocumentSheetConfig, "registerSheet");
  await loadSystem(BUILT_SYSTEM);
  const { manifest, packs } = await readSystem(BUILT_SYSTEM);
  const source = [...readFolder(path.join(ROOT, "src")).values()].join("\n");
  const types = Object.entries(manifest.documentTypes).flatMap(([document, all]) =>
    Object.keys(all).map((type) => ({ document, type })),
  );
  const { Actor, Item, ChatMessage } = CONFIG;
  const members = {
    "actor.rollCheck": Actor.documentClass.prototype,
    "item.roll": Item.documentClass.prototype,
    "item.use": Item.documentClass.prototype,
    "message.system.outcome": ChatMessage.dataModels.check.prototype,
  };

  const kinds = {
    type: types.map(({ document, type }) => `${document}.${type}`),
    field: types.flatMap(({ document, type }) => fieldPaths(CONFIG[document].dataModels[type].schema, type)),
    pack: manifest.packs.map(({ name }) => name),
    entry: Object.values(packs).flatMap(entryNames),
    key: RULESETS.flatMap((id) => rulesetOf(id).reservedKeys.map((key) => `${id}.${key}`)),
    grade: RULESETS.flatMap((id) => library[id].mechanic.grades.map((grade) => `${id}.${grade}`)),
    setting: [...game.settings.settings.values()]
      .filter(({ namespace }) => namespace === manifest.id)
      .flatMap((setting) => withChoices(setting.key, choicesOf(setting))),
    status: CONFIG.statusEffects.filter(({ name }) => name.startsWith("SKILLWRIGHT.")).map(({ id }) => id),
    member: Object.keys(members).filter((name) => name.split(".").at(-1) in members[name]),
    api: [
      ...memberPaths(game.system.api).filter((name) => !INTERNAL_MEMBERS.test(name)),
      ...PROMISED_EXPORTS.map((name) => `engine.${name}`).filter((name) =>
        foundry.utils.getProperty(game.system.api, name),
      ),
    ],
    hook: found(/\b(?:isAllowedBy|announce)\("(\w+)"/g, source).map((hook) => `${manifest.id}.${hook}`),
    roll: CONFIG.Dice.rolls.slice(1).map(({ name }) => name),
    sheet: registerSheet.mock.calls.filter(([, scope]) => scope === manifest.id).map(([, , { name }]) => name),
    window: found(/class (\w+) extends ToolWindow/g, source),
    export: PROMISED_EXPORTS.filter((name) => foundry.utils.getProperty({ ...library }, name)),
    command: found(/^ {2}skillwright (\w+)/gm, readText(ROOT, "tools/cli.ts")),
  };
  return Object.entries(kinds).flatMap(([kind, names]) => [...new Set(names)].sort().map((name) => `${kind} ${name}`));
}
