import { CONST } from "../core/constants.ts";
import { game } from "../core/globals.ts";
import type { Schema } from "../data/container-fields.ts";
import { DataModel, fields } from "../data/index.ts";
import { choiceField, numberField } from "./fields.ts";

function barField(setting: "primaryTokenAttribute" | "secondaryTokenAttribute") {
  const initial = () => game.system[setting] ?? null;
  return new fields.SchemaField({ attribute: new fields.StringField({ nullable: true, blank: false, initial }) });
}

/** The fields that a token shares with its prototype (typings: `BaseToken`), less those that only vision and lighting would use. */
export function tokenFields(): Schema {
  return {
    name: new fields.StringField({ required: true }),
    displayName: choiceField(CONST.TOKEN_DISPLAY_MODES, CONST.TOKEN_DISPLAY_MODES.NONE),
    displayBars: choiceField(CONST.TOKEN_DISPLAY_MODES, CONST.TOKEN_DISPLAY_MODES.NONE),
    disposition: choiceField(CONST.TOKEN_DISPOSITIONS, CONST.TOKEN_DISPOSITIONS.HOSTILE),
    actorLink: new fields.BooleanField(),
    lockRotation: new fields.BooleanField(),
    width: numberField(1),
    height: numberField(1),
    texture: new fields.SchemaField({
      src: new fields.FilePathField({ categories: ["IMAGE", "VIDEO"], initial: CONST.DEFAULT_TOKEN }),
      scaleX: numberField(1),
      scaleY: numberField(1),
    }),
    bar1: barField("primaryTokenAttribute"),
    bar2: barField("secondaryTokenAttribute"),
    sight: new fields.SchemaField({ enabled: new fields.BooleanField(), range: numberField(0) }),
    flags: new fields.ObjectField(),
  };
}

export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;
  declare width: number;
  declare height: number;
  declare texture: { src: string };

  static override defineSchema(): Schema {
    const flag = () => new fields.BooleanField();
    return { ...tokenFields(), appendNumber: flag(), prependAdjective: flag(), randomImg: flag() };
  }
}
