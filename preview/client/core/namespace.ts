import { SidebarTour } from "../applications/ui/tour.ts";
import * as applications from "../applications/index.ts";
import { ClockwiseSweepPolygon } from "../canvas/collisions.ts";
import { Grid } from "../canvas/grid.ts";
import { InterfaceCanvasGroup } from "../canvas/interface.ts";
import { RegionLayer } from "../canvas/regions.ts";
import { Token, TokenLayer } from "../canvas/token.ts";
import { CompendiumCollection } from "../collections/compendium.ts";
import { EmbeddedCollection } from "../collections/embedded.ts";
import { Actors, CombatEncounters, Scenes, Users, WorldCollection } from "../collections/world.ts";
import { DataModel, DataModelValidationError, fields, TypeDataModel } from "../data/index.ts";
import { ForcedDeletion, ForcedReplacement } from "../data/operators.ts";
import * as dice from "../dice/index.ts";
import * as documents from "../documents/classes.ts";
import { Document } from "../documents/document.ts";
import { ActiveEffectTypeDataModel } from "../documents/effect-schema.ts";
import { PrototypeToken } from "../documents/prototype-token.ts";
import * as utils from "../utils/index.ts";
import { publicConstants } from "./constants.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { isV14 } from "./release.ts";
import { fromUuid, fromUuidSync, parseUuid } from "./uuid.ts";
import { getDocumentClass } from "./config.ts";

/** A module's exports cannot be wrapped as they are, so they are copied into plain objects. */
function plain(namespace: object): object {
  const isNested = (value: unknown): value is object => utils.isPlainObject(value);
  return Object.fromEntries(
    Object.entries(namespace).map(([key, value]) => [key, isNested(value) ? plain(value) : value]),
  );
}

function publicUtils(): object {
  const { asData: _data, asList: _list, equals, isPlainObject, ...shared } = utils;
  const own = isV14() ? { equals, isPlainObject } : { objectsEqual: equals };
  return { ...shared, ...own, parseUuid, fromUuid, fromUuidSync, getDocumentClass };
}

function withSheets(documentName: "Actor" | "Item", Base: object): object {
  const { DocumentSheetConfig } = applications.apps;
  const forward =
    (method: "registerSheet" | "unregisterSheet") =>
    (...args: unknown[]): unknown =>
      Reflect.apply(Reflect.get(DocumentSheetConfig, method), DocumentSheetConfig, [documents[documentName], ...args]);
  return Object.assign(Base, { registerSheet: forward("registerSheet"), unregisterSheet: forward("unregisterSheet") });
}

/** The `foundry` global of the generation being played. */
export function foundryNamespace(): object {
  const v14Data = { operators: { ForcedDeletion, ForcedReplacement }, ActiveEffectTypeDataModel };
  const collections = {
    Actors: withSheets("Actor", Actors),
    Items: withSheets("Item", class Items extends WorldCollection {}),
    CombatEncounters,
    CompendiumCollection,
    Scenes,
    Users,
  };
  return plain({
    CONST: publicConstants(),
    abstract: { DataModel, TypeDataModel, Document, EmbeddedCollection },
    applications,
    canvas: {
      placeables: { Token },
      layers: { TokenLayer, ...(isV14() && { RegionLayer }) },
      groups: { InterfaceCanvasGroup },
      geometry: { ClockwiseSweepPolygon },
    },
    data: { fields, PrototypeToken, validation: { DataModelValidationError }, ...(isV14() && v14Data) },
    dice,
    documents: { ...documents, collections },
    grid: { BaseGrid: Grid },
    helpers: { Hooks, Localization },
    nue: { Tour: SidebarTour, tours: { SidebarTour } },
    utils: publicUtils(),
  });
}
