// Holds the classes that this folder declares by hand against the typings. Nothing imports it; the compiler reads it.
import type { DocumentWindow } from "./applications.ts";
import type { Model } from "./data-model.ts";

type Ours = DocumentWindow<Actor.Implementation>;
type Sheet = foundry.applications.sheets.ActorSheetV2;
type Parts = foundry.applications.api.HandlebarsApplicationMixin.AnyMixed;
type TypeData = foundry.abstract.TypeDataModel.Any;

type Outline<Method> = Method extends (...args: infer Arguments) => infer Result
  ? [Required<Arguments>["length"], [Result] extends [Promise<unknown>] ? "async" : "sync"]
  : never;

/** The same number of arguments, and both or neither asynchronous. */
type Alike<A, B> = Outline<A> extends Outline<B> ? true : false;
type Within<A, B> = keyof A extends keyof B ? true : false;
type All<Checks extends true[]> = Checks;

// `keyof` leaves out protected members, so each has a line.
export type DeclaredShapes = All<
  [
    Within<Ours, Sheet>,
    Alike<Ours["_configureRenderParts"], Parts["_configureRenderParts"]>,
    Alike<Ours["_preparePartContext"], Parts["_preparePartContext"]>,
    Alike<Ours["_preSyncPartState"], Parts["_preSyncPartState"]>,
    Alike<Ours["_syncPartState"], Parts["_syncPartState"]>,
    Alike<Ours["_prepareContext"], Sheet["_prepareContext"]>,
    Alike<Ours["_prepareTabs"], Sheet["_prepareTabs"]>,
    Alike<Ours["_attachFrameListeners"], Sheet["_attachFrameListeners"]>,
    Alike<Ours["_onFirstRender"], Sheet["_onFirstRender"]>,
    Alike<Ours["_onRender"], Sheet["_onRender"]>,
    Alike<Ours["_onClose"], Sheet["_onClose"]>,
    Alike<Ours["_onClickAction"], Sheet["_onClickAction"]>,
    Alike<Ours["_onChangeForm"], Sheet["_onChangeForm"]>,
    Alike<Ours["_canDragStart"], Sheet["_canDragStart"]>,
    Alike<Ours["_canDragDrop"], Sheet["_canDragDrop"]>,
    Alike<Ours["_onDropItem"], Sheet["_onDropItem"]>,
    Within<Model<unknown>, TypeData>,
    Alike<Model<unknown>["_preCreate"], TypeData["_preCreate"]>,
  ]
>;
