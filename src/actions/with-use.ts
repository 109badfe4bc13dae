import { isAuthorsOwn, recordPendingSteps, undoOwnStep } from "../cards/pending-steps.ts";
import { actorModel } from "../characters/owner.ts";
import { currentTargets } from "../checks/defenders.ts";
import { succeeded } from "../contract/check-rules.ts";
import type { Harm, HarmRow } from "../contract/harm.ts";
import { rulesetById } from "../contract/registry.ts";
import type { HarmCard } from "../harm/harm-card.ts";
import { harmView, type HarmView } from "../harm/harm-view.ts";
import { historyOf } from "../history/history.ts";
import type { PendingStep } from "../history/steps.ts";
import { itemModel } from "../items/item.ts";
import { tokenFor } from "../map/measure.ts";
import { type InstanceOf, mixedInto, withFields } from "../platform/data-model.ts";
import { findActor, update } from "../platform/documents.ts";
import { type Handlers, keyAt } from "../platform/dom.ts";
import { list, snapshot } from "../platform/fields.ts";
import { fingerprint } from "../platform/ids.ts";
import { Refusal } from "../platform/notify.ts";
import { publicName } from "../platform/tokens.ts";
import { type Affected, affectedAmong, rollSaves } from "./affected.ts";
import { costChanges } from "./cost.ts";
import { outcomeFor, type SaveRulings, type Use } from "./use.ts";

const rowIdOf = ({ uuid }: Affected) => `${uuid}#action`;

/** Adds an item's action to a card: its cost, the saves against it, and a row for each one that it reaches. */
export function withUse<Base extends typeof HarmCard>(base: Base) {
  const harmCard: typeof HarmCard = base;

  abstract class WithUse extends withFields(harmCard, () => ({
    use: snapshot<Use>(),
    first: list(snapshot<Affected>()),
    /** Those whom the GM has added since. They are keyed, so that Foundry merges what two GMs add at once. */
    added: snapshot<Record<string, Affected>>(),
    rulings: snapshot<SaveRulings>(),
  })) {
    declare ruleset: string;
    declare actor: string;
    declare img: string;

    /** Whether the action has come about for one of them, as far as its user's own roll goes. */
    abstract reaches(affected: Affected): boolean;

    /** It came about, but not as well as was meant, so everyone counts as having saved. */
    get wentWide(): boolean {
      return false;
    }

    get affected(): Affected[] {
      return [...this.first, ...Object.values(this.added)];
    }

    /** Those in its area whom the player who placed it could not see. */
    get unseenInside(): TokenDocument.Implementation[] {
      const { unseen = [] } = this.use;
      return unseen.flatMap((uuid) => tokenFor(uuid) ?? []).filter((token) => !this.#has(token.uuid));
    }

    #has(uuid: string): boolean {
      return this.affected.some((each) => findActor(each.uuid) === findActor(uuid));
    }

    async #add(uuids: string[]): Promise<void> {
      const user = actorModel(findActor(this.actor));
      if (!game.user.isGM || !user) throw new Refusal(user ? "Regrade.gmOnly" : "Call.nobody");
      const fresh = affectedAmong(
        uuids.filter((uuid) => !this.#has(uuid)),
        this.use.action,
      );
      if (!fresh.length) throw new Refusal("Damage.nobodyNew");
      const { affected } = await rollSaves(user, fresh, this.use.action.save);
      await update(this.parent, {
        "system.added": Object.fromEntries(affected.map((each) => [fingerprint(each.uuid), each])),
      });
    }

    get #costId(): string {
      return `${this.parent.id ?? ""}-cost`;
    }

    /** Once its cost has been given back, it has nothing more to offer. */
    get isUndone(): boolean {
      const user = findActor(this.actor);
      return !!user && historyOf(user).step(this.#costId)?.undone === true;
    }

    hasSaved({ uuid, save }: Affected): boolean {
      const { rules } = rulesetById(this.ruleset);
      return (
        this.rulings.saved?.[fingerprint(uuid)] ??
        (this.wentWide || (!!save && succeeded(rules, rules.mechanic.resolve(save.check, save.faces))))
      );
    }

    harmTo(affected: Affected): Harm | null {
      return this.isUndone || !this.reaches(affected) ? null : outcomeFor(this, affected, this.hasSaved(affected));
    }

    override get revision(): number {
      return Math.max(super.revision, this.rulings.revision ?? 0);
    }

    override harmRows(): HarmRow[] {
      const own = this.affected.flatMap((each) => {
        const harm = this.harmTo(each);
        return harm ? { id: rowIdOf(each), uuid: each.uuid, name: each.name, harm } : [];
      });
      return [...(this.isUndone ? [] : super.harmRows()), ...own];
    }

    override rowIds(): string[] {
      return [...new Set([...super.rowIds(), ...this.affected.map(rowIdOf)])];
    }

    rowView(affected: Affected): HarmView | null {
      return harmView(this, { id: rowIdOf(affected), ...affected, harm: this.harmTo(affected) });
    }

    protected override rowViews(ids: ReadonlySet<string>): (HarmView | null)[] {
      return [
        ...super.rowViews(ids),
        ...this.affected.filter((each) => ids.has(rowIdOf(each))).map((each) => this.rowView(each)),
      ];
    }

    override sources(): string[] {
      const hidden = this.affected.flatMap(({ hiddenToken }) => hiddenToken ?? []);
      return [...(super.sources() ?? []), this.actor, ...hidden, ...this.affected.map(({ uuid }) => uuid)];
    }

    override pendingSteps(): PendingStep[] {
      const actor = findActor(this.actor);
      if (!actor || !isAuthorsOwn(this.parent, actor) || historyOf(actor).step(this.#costId))
        return super.pendingSteps();
      const item = itemModel(actor.items.get(this.use.item));
      const changes = item ? costChanges(item, this.use.action.cost) : [];
      return [...super.pendingSteps(), { actor, id: this.#costId, draft: { changes } }];
    }

    override async undo(): Promise<void> {
      const user = findActor(this.actor);
      if (user && !user.isOwner) throw new Refusal("Roll.notOwner", { name: publicName(user) });
      await super.undo();
      await undoOwnStep(this.parent, this.actor, this.#costId);
    }

    async #overruleSave(uuid: string): Promise<void> {
      const affected = this.affected.find((each) => each.uuid === uuid);
      if (!game.user.isGM || !affected) throw new Refusal("Regrade.gmOnly");
      const saved = { [fingerprint(uuid)]: !this.hasSaved(affected) };
      await update(this.parent, { "system.rulings": { saved, revision: Date.now() } });
      await recordPendingSteps(this.parent);
    }

    protected override handlers(): Handlers {
      return {
        ...super.handlers(),
        undoUse: () => this.undo(),
        addTargets: () => this.#add(currentTargets()),
        addUnseen: () => this.#add(this.unseenInside.map(({ uuid }) => uuid)),
        overruleSave: (button) => this.#overruleSave(keyAt(button)),
      };
    }
  }

  return mixedInto(base, WithUse);
}

export type UseCard = InstanceOf<ReturnType<typeof withUse<typeof HarmCard>>>;
