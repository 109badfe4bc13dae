import type { DieMark } from "../engine/core/mechanic.ts";
import type { Part } from "../engine/core/parts.ts";
import type { Named } from "../table/secrets.ts";
import type { Source } from "./harm.ts";
import type { RulesetTypes } from "./types.ts";

/** In metres. With no `far` it is a reach. */
export interface AttackRange {
  near: number;
  far: number;
}

/** Where a defender stood, as the map had it or as the user said. */
export interface Position {
  /** In the scene's units. Missing if it could not be measured. */
  distance?: number;
  units?: string;
  isBeyond?: boolean;
  band?: string;
  cover: string;
  isWalled: boolean;
}

/** What a card keeps of a weapon or spell, so that it can be regraded after the item has gone. */
export interface Attack<Profile extends object = object> {
  /** Whatever the ruleset's defence and harm depend on, such as the weapon's class. */
  profile: Profile;
  damage?: { formula: string; parts: Part[] };
  /** It only settles whether it hits. What follows is up to the action that made it. */
  isPlain?: boolean;
  range?: AttackRange;
  /** The band of range that the user has chosen for every defender. */
  band?: string;
  /** The key of one of the GM's own classes of weapon. */
  weaponClass?: string;
  /** It is shot or thrown. */
  isRanged?: boolean;
  /** The most that it can deal, where a bonus has changed that. */
  limit?: Part[];
}

export interface RolledAttack<Profile extends object = object> extends Attack<Profile> {
  /** The damage formula's result, before its parts. */
  rolled: number;
  faces: (DieMark & { sides: number })[];
}

export interface Defence {
  /** The target number of an attack. */
  target: number;
  parts: Part[];
  /** What is taken off the damage, as positive numbers. */
  reduction?: Part[];
  /** Until a defender who rolls has done so: every equally likely target number. */
  spread?: number[];
  extra?: object;
}

export interface CardTarget extends Named {
  /** A token's uuid. */
  uuid: string;
  /** Its numbers are the GM's, when the world hides those of NPCs. */
  npc: boolean;
  defence: Defence;
  /** What is added to the roll against this defender alone, such as for their conditions. */
  parts?: Part[];
  position?: Position;
}

export interface Hit<Types extends RulesetTypes = RulesetTypes> {
  check: Types["check"];
  result: Types["result"];
  attack: RolledAttack<Types["profile"]>;
  defence: Defence;
  attacker: Source;
  extra: Types["extra"];
}
