import { Grid, type GridData } from "../canvas/grid.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import { CONST } from "../core/constants.ts";
import { early, game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { isV14 } from "../core/release.ts";
import type { Schema } from "../data/container-fields.ts";
import type { FieldContext } from "../data/field.ts";
import { fields } from "../data/index.ts";
import { asData, asList, type Data } from "../utils/index.ts";
import { Document } from "./document.ts";
import { choiceField, directoryFields, EmbeddedCollectionField, identityFields } from "./fields.ts";
import { imageField, numberField, wholeNumber } from "./fields.ts";
import type { TokenDocument } from "./index.ts";
import { DEFAULT_LEVEL, type Level, type MeasuredTemplateDocument, type WallDocument } from "./scene-parts.ts";

type Dimensions = Record<
  "width" | "height" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight" | "size" | "distancePixels",
  number
>;

function gridField() {
  const declared = (key: string, otherwise: unknown) => () => game.system.grid?.[key] ?? otherwise;
  return new fields.SchemaField({
    type: choiceField(CONST.GRID_TYPES, declared("type", CONST.GRID_TYPES.SQUARE)),
    size: new fields.NumberField({ required: true, nullable: false, integer: true, min: 20, initial: 100 }),
    distance: new fields.NumberField({
      required: true,
      nullable: false,
      positive: true,
      initial: declared("distance", 1),
    }),
    units: new fields.StringField({ required: true, initial: declared("units", "") }),
    color: new fields.ColorField({ initial: "#000000" }),
    alpha: numberField(0.2),
  });
}

function generationFields(): Schema {
  if (isV14()) return { levels: new EmbeddedCollectionField("Level") };
  return {
    background: new fields.SchemaField({ src: imageField() }),
    backgroundColor: new fields.ColorField({ initial: "#999999" }),
    templates: new EmbeddedCollectionField("MeasuredTemplate"),
  };
}

/** A client views the active scene until it chooses another (typings: `BaseScene`, less vision and lighting). */
export class Scene extends Document {
  static override documentName = "Scene" as const;

  declare active: boolean;
  declare thumb: string | null;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: Grid;
  declare tokens: EmbeddedCollection<TokenDocument>;
  declare walls: EmbeddedCollection<WallDocument>;
  declare levels?: EmbeddedCollection<Level>;
  declare templates?: EmbeddedCollection<MeasuredTemplateDocument>;
  declare background?: { src: string | null };
  declare backgroundColor?: string;
  /** The level that this tab has chosen to view, if any. */
  declare chosenLevelId?: string;

  static override defineSchema(): Schema {
    return {
      ...identityFields(),
      ...directoryFields(),
      ...generationFields(),
      active: new fields.BooleanField(),
      thumb: imageField(),
      width: wholeNumber(4000),
      height: wholeNumber(3000),
      padding: numberField(0.25),
      grid: gridField(),
      environment: new fields.SchemaField({
        globalLight: new fields.SchemaField({ enabled: new fields.BooleanField() }),
      }),
      tokens: new EmbeddedCollectionField("Token"),
      walls: new EmbeddedCollectionField("Wall"),
    };
  }

  /** V14 gives a scene its first level. It moves the picture there only from a record that V13 stamped. */
  static override migrateData(source: Data, { partial }: FieldContext = {}): Data {
    if (!isV14() || partial || asList(source.levels).length > 0) return source;
    const level: Data = { _id: DEFAULT_LEVEL, name: "Level" };
    if (parseInt(String(asData(source._stats).coreVersion)) < 14) {
      level.background = { src: asData(source.background).src, color: source.backgroundColor };
      for (const key of ["background", "backgroundColor", "templates"]) Reflect.deleteProperty(source, key);
    }
    return Object.assign(source, { levels: [level] });
  }

  override prepareBaseData(): void {
    this.grid = new Grid(this._source.grid as GridData);
  }

  /** Places on the canvas include the padding, which is a whole number of cells. */
  get dimensions(): Dimensions {
    const { size, distance } = this.grid;
    const margin = (length: number) => Math.ceil((length * this.padding) / size) * size;
    const [sceneX, sceneY] = [margin(this.width), margin(this.height)];
    const whole = { width: this.width + 2 * sceneX, height: this.height + 2 * sceneY };
    return {
      ...whole,
      sceneX,
      sceneY,
      sceneWidth: this.width,
      sceneHeight: this.height,
      size,
      distancePixels: size / distance,
    };
  }

  get firstLevel(): Level | undefined {
    return this.levels?.contents[0];
  }

  get viewedLevel(): Level | undefined {
    return this.levels?.get(this.chosenLevelId) ?? this.firstLevel;
  }

  get isView(): boolean {
    return this === game.scenes.viewed;
  }

  /** Shows it on this client alone (typings: `Scene#view`). */
  async view({ level }: { level?: string } = {}): Promise<this> {
    game.scenes.chosenId = this.id;
    this.chosenLevelId = level;
    early.canvas.tokens?.prune();
    if (early.canvas.ready) Hooks.callAll("canvasReady", early.canvas);
    return this;
  }

  async activate(): Promise<this> {
    await Scene.updateDocuments(game.scenes.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }
}
