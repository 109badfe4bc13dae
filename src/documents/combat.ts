import { actorModel } from "../characters/owner.ts";
import { initiativeRoll, rollInitiative } from "../combat/initiative.ts";
import { isPassedOver, orderChanges } from "../combat/turn-order.ts";
import { countBeforeLeaving, countInCombat } from "../effects/timed-effects.ts";
import { compareStandings } from "../engine/core/turn-order.ts";
import { requireId, update, updateSource } from "../platform/documents.ts";
import { mobNumber } from "../platform/mob-names.ts";
import { attempt } from "../platform/notify.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { actedBeforeReorder, standingOf, yetToAct } from "../table/standing.ts";

export class SkillwrightCombat extends Combat {
  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    if (options?.formula) return super.rollInitiative(ids, options);
    const owned = [ids]
      .flat()
      .flatMap((id) => this.combatants.get(id) ?? [])
      .filter(({ isOwner }) => isOwner);
    await attempt(() => rollInitiative(this, owned));
    return this;
  }

  /** Passes over those who had their turn before the order changed. */
  override async nextTurn(): Promise<this> {
    const acted = actedBeforeReorder(this);
    if (!this.turns.slice((this.turn ?? 0) + 1).some(({ id }) => acted.has(id))) return super.nextTurn();
    const next = yetToAct(this).find((combatant, index) => index > 0 && !isPassedOver(combatant));
    if (!next) return this.nextRound();
    await update(this, { turn: this.turns.indexOf(next) });
    return this;
  }

  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return compareStandings(standingOf(a), standingOf(b));
  }

  protected override async _preUpdate(...args: Parameters<Combat["_preUpdate"]>) {
    if ((await super._preUpdate(...args)) === false) return false;
    if (!this.started && args[0].round) await countInCombat(this.combatants.contents);
    return undefined;
  }

  protected override async _preDelete(...args: Parameters<Combat["_preDelete"]>) {
    if ((await super._preDelete(...args)) === false) return false;
    await countBeforeLeaving(this.combatants.contents);
    return undefined;
  }
}

export class SkillwrightCombatant extends Combatant {
  override getInitiativeRoll(formula?: string): Roll {
    const actor = actorModel(this.actor);
    return actor && !formula ? initiativeRoll(actor).roll : super.getInitiativeRoll(formula);
  }

  protected override async _preCreate(...args: Parameters<Combatant["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    // A hidden token's number would leave a gap among those that the players see.
    const number = this.token && !this.token.hidden && mobNumber(this.token);
    if (number) updateSource(this, { flags: { [SYSTEM_ID]: { number } } });
    return undefined;
  }

  protected override _onCreate(...args: Parameters<Combatant["_onCreate"]>): void {
    super._onCreate(...args);
    if (args[2] !== game.user.id || !this.parent.started) return;
    // A roll of initiative may follow at once, and must find the effects counted.
    void orderChanges.run(requireId(this.parent), () => countInCombat([this]));
  }

  protected override async _preDelete(...args: Parameters<Combatant["_preDelete"]>) {
    if ((await super._preDelete(...args)) === false) return false;
    await countBeforeLeaving([this]);
    return undefined;
  }
}
