import { conditionParts } from "../conditions/campaign-conditions.ts";
import type { Attack, CardTarget } from "../contract/attack.ts";
import { rulesetName } from "../contract/names.ts";
import { isEditionOf } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Part } from "../engine/core/parts.ts";
import { defenceMeeting } from "../harm/class-armour.ts";
import { harmableModel } from "../harm/harmable.ts";
import { againstKind, COVERS, overruled, positionOf, standingAt, type Overrides } from "../map/position.ts";
import { bandsOf } from "../map/range.ts";
import { findActor } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { phrase } from "../platform/phrases.ts";
import { targetedTokens } from "../platform/tokens.ts";
import { mentioned, mentionOf } from "../table/mentions.ts";

export function currentTargets(): string[] {
  return targetedTokens().map((token) => token.uuid);
}

/** An attack as it is made, and by whom. */
export interface Aim {
  ruleset: Ruleset;
  attack: Attack;
  check: object;
  /** An actor's uuid. */
  attacker: string;
}

export function cardTargets(uuids: readonly string[], aim: Aim, overrides: Overrides = {}): CardTarget[] {
  const { ruleset, attack, attacker } = aim;
  const rulesetId = ruleset.id;
  return [...new Set(uuids)].map((uuid) => {
    const defender = harmableModel(findActor(uuid));
    if (!defender) throw new Refusal("Roll.targetGone");
    const named = mentionOf(mentioned(uuid));
    if (!isEditionOf(ruleset, defender.ruleset)) {
      const rulesets = { theirs: rulesetName(defender.ruleset.id), ours: rulesetName(rulesetId) };
      throw new Refusal("Roll.otherRuleset", { name: named.name, ...rulesets });
    }
    const parts = conditionParts(defender.parent, rulesetId, againstKind(attack), COVERS);
    const target = {
      ...named,
      uuid,
      npc: defender.isRunByGM,
      parts,
      defence: defenceMeeting(defender, attack, attacker),
    };
    return withOverrides({ ...target, position: positionOf(ruleset, attack, attacker, uuid) }, aim, overrides);
  });
}

export function withOverrides(defender: CardTarget, { ruleset, attack, check }: Aim, overrides: Overrides): CardTarget {
  if (!defender.position) return defender;
  const position = overruled(defender.position, defender.uuid, overrides, bandsOf(ruleset, attack));
  return standingAt(ruleset, attack, check, defender, position);
}

/** What is added to the roll against one defender, worded so that it is not taken for the attacker's own. */
export function defenderParts(defender: CardTarget | undefined): Part[] {
  return (defender?.parts ?? []).map((part) =>
    part.key === "condition" ? { ...part, wording: phrase("Condition.ofTarget", { name: part.wording ?? "" }) } : part,
  );
}

export async function rollDefences(targets: CardTarget[]): Promise<{ targets: CardTarget[]; rolls: Roll[] }> {
  const settled: CardTarget[] = [];
  const rolls: Roll[] = [];
  for (const target of targets) {
    const rolled = await harmableModel(findActor(target.uuid))?.rollDefence?.(target.defence);
    settled.push({ ...target, defence: rolled?.defence ?? target.defence });
    rolls.push(...(rolled?.rolls ?? []));
  }
  return { targets: settled, rolls };
}
