import type { Attack, Defence } from "../contract/attack.ts";
import type { Harm } from "../contract/harm.ts";
import { isCharacter, rulesetOf } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Change, Json } from "../engine/core/changes.ts";
import type { Difference } from "../engine/core/history.ts";
import type { Part } from "../engine/core/parts.ts";
import type { PoolSpec } from "../engine/custom/schema.ts";
import { storedAt } from "../history/history.ts";
import { HolderModel } from "../items/holder.ts";

/** How an actor stands, or would stand after some harm. */
export interface Outlook {
  value: number;
  max: number;
  /** All the damage or wounds that it carries. */
  taken: number;
  status?: string;
}

/** The data model of any actor that can be attacked, hurt and healed. It need not be able to roll. */
export abstract class HarmableModel extends HolderModel {
  /** The path under `system` of the token's bar, which holds `value` and `max`. */
  static barPath = "hp";

  /** `attacker` is an actor's uuid. */
  abstract defenceAgainst(attack: Attack, attacker?: string): Defence;

  abstract harmChanges(harm: Harm): Change[];

  /** How it would stand, as far as this harm is concerned, if its stored fields had these values. */
  abstract outlook(valueAt: (path: string) => Json, harm?: Harm): Outlook;

  /** What the token's bar shows, and what its maximum is made of. */
  abstract get bar(): { value: number; max: number; parts?: Part[] };

  /** The changes that make the token's bar show this value. */
  abstract barChanges(value: number): Change[];

  /** For a defender who rolls: settles the defence once the attack is certain to be made. */
  rollDefence?(defence: Defence): Promise<{ defence: Defence; rolls: Roll[] }>;

  /** What its armour takes off damage that comes with no attack. `kind` is a word such as "fire". */
  plainReduction(_kind: string): Part[] {
    return [];
  }

  /** What such damage or healing means to it, if it has more than hit points. */
  plainHarm(harm: Harm, _kind: string): Harm {
    return harm;
  }

  override get ruleset(): Ruleset {
    const ruleset = rulesetOf({ type: this.parent.type, system: this });
    if (!ruleset) throw new Error(`No ruleset has the actor type "${this.parent.type}".`);
    return ruleset;
  }

  /** The pools that it has beside its bar, such as Sanity. */
  get poolSpecs(): readonly PoolSpec[] {
    return [];
  }

  /** Those pools as a token's bar shows them, by key. */
  get gauges(): Record<string, { value: number; max: number }> {
    return {};
  }

  /** Its wounds change its rolls or its defences. */
  get isHinderedByWounds(): boolean {
    return true;
  }

  /** The same for any two sets of stored wounds that come to the same thing in a fight. */
  woundKey(values: Readonly<Record<string, Json>>): string {
    return JSON.stringify(Object.entries(values).sort());
  }

  get barPath(): string {
    return (this.constructor as typeof HarmableModel).barPath;
  }

  /** The track that the token's bar shows, for a ruleset that has several. */
  get barTrack(): string | undefined {
    return undefined;
  }

  get isCharacter(): boolean {
    return isCharacter(this.parent);
  }

  /** A world may hide the numbers of such an actor from the players. */
  get isRunByGM(): boolean {
    return !this.isCharacter && !this.parent.hasPlayerOwner;
  }

  /** By its wounds, or marked so by hand. */
  get isDead(): boolean {
    return this.parent.statuses.has(CONFIG.specialStatusEffects.DEFEATED) || this.woundStatuses.includes("dead");
  }
}

export const poolPath = (key: string) => `system.pools.${key}`;

export function harmableModel(actor: { system: unknown } | null | undefined): HarmableModel | undefined {
  return actor?.system instanceof HarmableModel ? actor.system : undefined;
}

/** How an actor stood before and after a step. */
export function outlooksOf(actor: HarmableModel, differences: readonly Difference[], harm?: Harm): [Outlook, Outlook] {
  const at = (side: "before" | "after") => (path: string) =>
    differences.find((each) => each.path === path && !each.item)?.[side] ?? storedAt(actor.parent, { path });
  const outlookAt = (side: "before" | "after"): Outlook => {
    const max = harm?.pool ? actor.gauges[harm.pool]?.max : undefined;
    if (max === undefined) return actor.outlook(at(side), harm);
    const taken = Number(at(side)(poolPath(harm?.pool ?? "")));
    return { value: max - taken, max, taken };
  };
  return [outlookAt("before"), outlookAt("after")];
}
