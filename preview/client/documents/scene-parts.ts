import { CONST } from "../core/constants.ts";
import { isV14 } from "../core/release.ts";
import type { Schema } from "../data/container-fields.ts";
import { fields } from "../data/index.ts";
import { Document } from "./document.ts";
import { authorField, choiceField, identityFields, imageField, nameField, numberField, wholeNumber } from "./fields.ts";
import type { Scene, User } from "./index.ts";

export const DEFAULT_LEVEL = "defaultLevel0000";

/** One floor of a V14 scene, which holds its picture (V14 typings: `BaseLevel`). */
export class Level extends Document {
  static override documentName = "Level" as const;

  declare background: { src: string | null; color: string };

  static override defineSchema(): Schema {
    return {
      ...identityFields(),
      name: nameField(),
      elevation: new fields.SchemaField({ bottom: numberField(null), top: numberField(null) }),
      background: new fields.SchemaField({ src: imageField(), color: new fields.ColorField({ initial: "#999999" }) }),
      sort: new fields.IntegerSortField(),
    };
  }
}

/** Typings: `BaseWall`. */
export class WallDocument extends Document {
  static override documentName = "Wall" as const;

  declare readonly parent: Scene | null;
  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare light: number;
  declare sound: number;
  declare door: number;
  declare ds: number;
  declare threshold: Record<"sight" | "light" | "sound", number | null>;
  declare levels?: Set<string>;

  static override defineSchema(): Schema {
    const sense = () => choiceField(CONST.WALL_SENSE_TYPES, CONST.WALL_SENSE_TYPES.NORMAL);
    const validate = (c: unknown[]) => c.length === 4;
    return {
      ...identityFields(),
      c: new fields.ArrayField(wholeNumber(0), { validate, validationError: "must be four whole numbers" }),
      move: choiceField(CONST.WALL_MOVEMENT_TYPES, CONST.WALL_MOVEMENT_TYPES.NORMAL),
      sight: sense(),
      light: sense(),
      sound: sense(),
      door: choiceField(CONST.WALL_DOOR_TYPES, 0),
      ds: choiceField(CONST.WALL_DOOR_STATES, 0),
      threshold: new fields.SchemaField({
        sight: numberField(null),
        light: numberField(null),
        sound: numberField(null),
      }),
      ...(isV14() && { levels: new fields.SetField(new fields.StringField()) }),
    };
  }

  get isOpen(): boolean {
    return this.door > 0 && this.ds === CONST.WALL_DOOR_STATES.OPEN;
  }

  /** A wall that names no level is on all of them. */
  isOn(level: Level | null | undefined): boolean {
    return !level || !this.levels?.size || this.levels.has(level.id);
  }
}

/** V13's area: its origin is in pixels, and its lengths in the scene's units (typings: `BaseMeasuredTemplate`). */
export class MeasuredTemplateDocument extends Document {
  static override documentName = "MeasuredTemplate" as const;

  declare author: User | null;
  declare t: string;
  declare x: number;
  declare y: number;
  declare distance: number;
  declare direction: number;
  declare angle: number;
  declare width: number;
  declare hidden: boolean;

  static override defineSchema(): Schema {
    return {
      ...identityFields(),
      author: authorField(),
      t: new fields.StringField({ required: true, choices: ["circle", "cone", "rect", "ray"], initial: "circle" }),
      x: wholeNumber(0),
      y: wholeNumber(0),
      elevation: numberField(0),
      distance: numberField(0),
      direction: numberField(0),
      angle: numberField(0),
      width: numberField(0),
      hidden: new fields.BooleanField(),
    };
  }
}
