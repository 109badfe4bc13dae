import { declaredTypes } from "../../shared/packages.ts";
import { DialogV2 } from "../applications/api/dialog.ts";
import { uiConfig } from "../applications/config.ts";
import { fieldGroup, fieldInput } from "../applications/fields.ts";
import { registerHelpers } from "../applications/handlebars/helpers.ts";
import { Handlebars } from "../applications/handlebars/runtime.ts";
import { apps } from "../applications/index.ts";
import { Compendium } from "../applications/sidebar/compendium.ts";
import { renderMessage } from "../applications/sidebar/message.ts";
import { ForcedDeletion, ForcedReplacement } from "../data/operators.ts";
import { Roll } from "../dice/index.ts";
import * as documents from "../documents/classes.ts";
import { ActiveEffectTypeDataModel } from "../documents/effect-schema.ts";
import type { Data } from "../utils/index.ts";
import { noteUse, recordApi } from "./api-record.ts";
import { CONFIG, getDocumentClass } from "./config.ts";
import { publicConstants } from "./constants.ts";
import { resetConfig } from "./default-config.ts";
import { deprecated } from "./failures.ts";
import { createGame } from "./game.ts";
import { canvas, game, ui } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { i18n, Localization } from "./i18n.ts";
import { layers } from "./layers.ts";
import { foundryNamespace } from "./namespace.ts";
import { extendPrimitives } from "./primitives.ts";
import { type Generation, isV14, release } from "./release.ts";
import { strict } from "./strict.ts";
import { fromUuid, fromUuidSync } from "./uuid.ts";

/** Globals that still work in Foundry with a warning. The bare utilities that V14 removed are simply not defined. */
const DEPRECATED_GLOBALS = [
  ...["renderTemplate", "loadTemplates", "getTemplate", "TextEditor", "Actors", "Items", "ActorSheet", "ItemSheet"],
  ...["DocumentSheetConfig", "FormDataExtended", "DragDrop", "ContextMenu", "FilePicker", "Token", "ChatLog"],
  ...["CombatTracker", "CompendiumCollection", "Application", "FormApplication", "Dialog", "SortingHelpers"],
];

const V14_GLOBALS = {
  _del: new ForcedDeletion(),
  _replace: (value: unknown) => ForcedReplacement.create(value),
  _loc: (key: string, data?: Data) => (data ? i18n.format(key, data) : i18n.localize(key)),
};

function defineGlobal(name: string, get: () => unknown): void {
  Object.defineProperty(globalThis, name, { get, configurable: true });
}

/** Sets up a fresh host and the globals that a system's script expects. */
export function install(
  generation: Generation,
  setup: Parameters<typeof createGame>[0],
  { record = false } = {},
): void {
  release.generation = generation;
  for (const hook of Object.keys(Hooks.events)) Reflect.deleteProperty(Hooks.events, hook);
  i18n.load([]);
  extendPrimitives();
  resetConfig();
  createGame(setup);
  CONFIG.ui = uiConfig();
  if (isV14()) CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  const sheetClassFor: typeof layers.sheetClassFor = (document) => apps.DocumentSheetConfig.sheetClassFor(document);
  Object.assign(layers, { DialogV2, fieldInput, fieldGroup, renderMessage, sheetClassFor });
  layers.openPack = (collection) => void new Compendium({ collection }).render({ force: true });
  registerHelpers();

  const foundry = foundryNamespace();
  if (record) recordApi(foundry, game, CONFIG.ui);
  const globals = {
    ...documents,
    ...(isV14() && V14_GLOBALS),
    foundry: strict("foundry", foundry, Infinity),
    game: strict("game", game),
    canvas: strict("canvas", canvas),
    ui: strict("ui", ui),
    CONFIG: strict("CONFIG", CONFIG, 2),
    CONST: strict("CONST", publicConstants()),
    Hooks: strict("Hooks", Hooks),
    Handlebars,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  };
  for (const name of Object.keys(V14_GLOBALS)) Reflect.deleteProperty(globalThis, name);
  for (const name of DEPRECATED_GLOBALS)
    defineGlobal(name, () => deprecated(`The global ${name}`, "its name under foundry"));
  for (const [name, value] of Object.entries(globals)) {
    defineGlobal(name, () => {
      noteUse(name);
      return value;
    });
  }
}

/** Loads the translations, labels every registered subtype and its fields, and fires `i18nInit`. */
export function localize(files: Data[]): void {
  i18n.load(files);
  for (const { documentName } of Object.values(documents)) {
    const { typeLabels, dataModels } = CONFIG[documentName];
    for (const type of Object.keys(declaredTypes(game, documentName))) {
      typeLabels[type] ??= `TYPES.${documentName}.${type}`;
    }
    for (const model of Object.values(dataModels)) Localization.localizeDataModel(model);
  }
  Hooks.callAll("i18nInit");
}
