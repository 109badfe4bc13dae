import { initiativeRoll, rollInitiative, standingOf } from "../actions/initiative.ts";
import { compareStandings } from "../engine/core/turn-order.ts";
import { actorModel } from "../models/owner.ts";
import { requireId } from "../platform/documents.ts";
import { attempt } from "../platform/notify.ts";

export class SkillwrightCombat extends Combat {
  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    if (options?.formula) return super.rollInitiative(ids, options);
    const owned = [ids]
      .flat()
      .flatMap((id) => this.combatants.get(id) ?? [])
      .filter(({ isOwner }) => isOwner);
    await attempt(() => rollInitiative(this, owned));
    // A combatant with no actor, such as a hazard, rolls the plain formula.
    const others = owned.filter(({ actor }) => !actorModel(actor)).map(requireId);
    return others.length ? super.rollInitiative(others, options) : this;
  }

  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return compareStandings(standingOf(a), standingOf(b));
  }
}

export class SkillwrightCombatant extends Combatant {
  override getInitiativeRoll(formula?: string): Roll {
    const actor = actorModel(this.actor);
    return actor && !formula ? initiativeRoll(actor).roll : super.getInitiativeRoll(formula);
  }
}
