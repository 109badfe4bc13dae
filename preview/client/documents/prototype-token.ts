import { CONST } from "../core/constants.ts";
import { game } from "../core/globals.ts";
import type { Schema } from "../data/container-fields.ts";
import { DataModel, fields } from "../data/index.ts";

const number = (initial: number | null) =>
  new fields.NumberField({ required: true, nullable: initial === null, initial });

const choice = (choices: object, initial: number) =>
  new fields.NumberField({ required: true, choices: Object.values(choices), initial });

function barField(setting: "primaryTokenAttribute" | "secondaryTokenAttribute") {
  const initial = () => game.system[setting] ?? null;
  return new fields.SchemaField({ attribute: new fields.StringField({ nullable: true, blank: false, initial }) });
}

/** The fields that a token shares with its prototype (typings: `BaseToken`), less those that only a map would use. */
export function tokenFields(): Schema {
  return {
    name: new fields.StringField({ required: true }),
    displayName: choice(CONST.TOKEN_DISPLAY_MODES, CONST.TOKEN_DISPLAY_MODES.NONE),
    displayBars: choice(CONST.TOKEN_DISPLAY_MODES, CONST.TOKEN_DISPLAY_MODES.NONE),
    disposition: choice(CONST.TOKEN_DISPOSITIONS, CONST.TOKEN_DISPOSITIONS.HOSTILE),
    actorLink: new fields.BooleanField(),
    lockRotation: new fields.BooleanField(),
    width: number(1),
    height: number(1),
    texture: new fields.SchemaField({
      src: new fields.FilePathField({ categories: ["IMAGE", "VIDEO"], initial: CONST.DEFAULT_TOKEN }),
      scaleX: number(1),
      scaleY: number(1),
    }),
    bar1: barField("primaryTokenAttribute"),
    bar2: barField("secondaryTokenAttribute"),
    sight: new fields.SchemaField({ enabled: new fields.BooleanField(), range: number(0) }),
    flags: new fields.ObjectField(),
  };
}

export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;
  declare texture: { src: string };

  static override defineSchema(): Schema {
    const flag = () => new fields.BooleanField();
    return { ...tokenFields(), appendNumber: flag(), prependAdjective: flag(), randomImg: flag() };
  }
}
