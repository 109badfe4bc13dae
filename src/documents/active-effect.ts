import { actorModel } from "../characters/owner.ts";
import { isTickBox, readChange } from "../effects/effect-changes.ts";
import { freshCount, hasRunOut } from "../effects/effect-time.ts";
import { HAS_EFFECT } from "../engine/core/changes.ts";
import { noteEmbeddedEdit } from "../history/hand-edits.ts";
import { itemModel } from "../items/item.ts";
import { type Data, flagsOf, isActor, updateSource } from "../platform/documents.ts";
import { roundsOf } from "../platform/durations.ts";
import { describeChange, type Effect, EffectBase, type StoredChange } from "../platform/effects.ts";
import { isOwnWrite } from "../platform/own-writes.ts";

/** The change as Foundry should apply it, or undefined if it must not. */
function usable<Change extends StoredChange>(
  target: unknown,
  effect: Effect | undefined,
  change: Change,
): Change | undefined {
  if (!isActor(target) || !actorModel(target) || !effect) return change;
  const { key, reaches } = readChange(target, effect, describeChange(change));
  if (reaches !== "actor") return undefined;
  return key === change.key ? change : { ...change, key };
}

export class SkillwrightEffect extends EffectBase {
  /** V14 applies each change through this. */
  static override applyChange(target: unknown, change: StoredChange, options?: object): object {
    const meant = usable(target, change.effect, change);
    return meant ? super.applyChange(target, meant, options) : {};
  }

  /** V13 applies each change through this. */
  override apply(actor: Actor.Implementation, change: ActiveEffect.ChangeData) {
    const meant = usable(actor, this, change);
    return meant ? super.apply(actor, meant) : {};
  }

  override get isSuppressed(): boolean {
    if (super.isSuppressed || isTickBox(this) || hasRunOut(this)) return true;
    return this.parent instanceof Item && itemModel(this.parent)?.isInUse === false;
  }

  /** V14 would end an effect by the number of the round, whether or not its holder has had those turns. */
  override get isExpiryTrackable(): boolean {
    return !roundsOf(this) && super.isExpiryTrackable;
  }

  protected override async _preCreate(...args: Parameters<ActiveEffect["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    // One that an undo brings back goes on from where it was.
    const isRestored = isOwnWrite(args[1]) && !!flagsOf(this).count;
    if (this.parent instanceof Actor && roundsOf(this) && !isRestored) updateSource(this, freshCount(this));
    return undefined;
  }

  protected override async _preDelete(...[options, user]: Parameters<ActiveEffect["_preDelete"]>) {
    if ((await super._preDelete(options, user)) === false) return false;
    if (!isOwnWrite(options)) noteEmbeddedEdit(this, { [HAS_EFFECT]: false });
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<ActiveEffect["_preUpdate"]>) {
    if ((await super._preUpdate(...args)) === false) return false;
    const changes: Data = args[0];
    const gainsRounds = !roundsOf(this) && roundsOf(this, changes.duration) > 0;
    if (this.parent instanceof Actor && gainsRounds) foundry.utils.mergeObject(changes, freshCount(this));
    return undefined;
  }
}
