import type { Part } from "../engine/core/parts.ts";
import { withHitPoints } from "../harm/hit-points.ts";
import { ActorModel } from "./actor.ts";

/** A character or an NPC whose wounds are one pool of hit points. */
export abstract class HitPointActor extends withHitPoints(ActorModel) {
  declare bonuses: { skills: Record<string, number>; hitPoints: number };

  override maximumParts(): Part[] {
    return [...this.hitPointParts(), ...this.bonus.parts("hitPoints")];
  }
}
