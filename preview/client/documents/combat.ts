import type { EmbeddedCollection } from "../collections/embedded.ts";
import { CONFIG } from "../core/config.ts";
import { deprecated } from "../core/failures.ts";
import { game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { layers } from "../core/layers.ts";
import type { Schema } from "../data/container-fields.ts";
import { fields } from "../data/index.ts";
import { type Data, getProperty } from "../utils/index.ts";
import { Document } from "./document.ts";
import { expireEffects } from "./effect-duration.ts";
import {
  EmbeddedCollectionField,
  identityFields,
  reference,
  statsField,
  subtypeFields,
  wholeNumber,
} from "./fields.ts";
import type { Actor, Combatant, Scene, TokenDocument } from "./index.ts";
import { type InitiativeOptions, rollInitiative } from "./initiative.ts";
import type { DescendantEvent } from "./lifecycle.ts";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export class Combat extends Document {
  static override documentName = "Combat" as const;

  declare scene: Scene | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState | undefined;

  static override defineSchema(): Schema {
    return {
      ...identityFields(),
      ...subtypeFields("Combat", "base"),
      scene: reference("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: new fields.BooleanField(),
      round: wholeNumber(0),
      turn: wholeNumber(null),
      sort: new fields.IntegerSortField(),
      _stats: statsField(),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get nextCombatant(): Combatant | undefined {
    return this.turns[((this.turn ?? -1) + 1) % this.turns.length];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this === game.combats.active;
  }

  get settings(): unknown {
    return game.settings.get("core", "combatTrackerConfig");
  }

  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.setupTurns();
    if (!Object.hasOwn(this, "current")) this.current = this._getCurrentState();
  }

  /** The comparison is passed unbound, as Foundry passes it. */
  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(Reflect.get(this, "_sortCombatants"));
    if (this.turn !== null) this.turn = Math.min(this.turn, Math.max(this.turns.length - 1, 0));
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState(combatant = this.combatant): TurnState {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: combatant?.id ?? null,
      tokenId: combatant?.tokenId ?? null,
    };
  }

  getCombatantsByToken(token: string | TokenDocument): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: string | Actor): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  getCombatantByToken(): never {
    return deprecated("Combat#getCombatantByToken", "getCombatantsByToken");
  }

  getCombatantByActor(): never {
    return deprecated("Combat#getCombatantByActor", "getCombatantsByActor");
  }

  activate(): Promise<Combat[]> {
    return Combat.updateDocuments(game.combats.map(({ id }) => ({ _id: id, active: id === this.id })));
  }

  startCombat(): Promise<this> {
    return this.moveTo("combatStart", { round: 1, turn: 0 });
  }

  nextRound(): Promise<this> {
    return this.moveTo("combatRound", {
      round: this.round + 1,
      turn: this.turn === null ? null : Math.max(this.nextInPlay(-1), 0),
    });
  }

  previousRound(): Promise<this> {
    const round = Math.max(this.round - 1, 0);
    return this.moveTo("combatRound", { round, turn: round === 0 ? null : Math.max(this.turns.length - 1, 0) }, -1);
  }

  nextTurn(): Promise<this> {
    const turn = this.nextInPlay(this.turn ?? -1);
    return turn < 0 || !this.started ? this.nextRound() : this.moveTo("combatTurn", { round: this.round, turn });
  }

  previousTurn(): Promise<this> {
    return this.turn ? this.moveTo("combatTurn", { round: this.round, turn: this.turn - 1 }, -1) : this.previousRound();
  }

  async endCombat(): Promise<this> {
    const content = "<p>End this encounter and empty the tracker?</p>";
    if (await layers.DialogV2.confirm({ window: { title: "End combat" }, content })) await this.delete();
    return this;
  }

  async resetAll(): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    await this.update({ turn: this.started ? 0 : null });
    return this;
  }

  async rollInitiative(ids: string | string[], options: InitiativeOptions = {}): Promise<this> {
    await rollInitiative(this, [ids].flat(), options);
    return this;
  }

  rollAll(options?: InitiativeOptions): Promise<this> {
    return this.rollInitiative(
      this.awaitingInitiative().map(({ id }) => id),
      options,
    );
  }

  rollNPC(options?: InitiativeOptions): Promise<this> {
    return this.rollInitiative(
      this.awaitingInitiative().flatMap(({ id, isNPC }) => (isNPC ? id : [])),
      options,
    );
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  /** Redraws every combatant's sheet at each turn (typings: combat; dnd5e#946; pf2e#6692). */
  updateCombatantActors(): void {
    for (const { actor } of this.combatants) actor?.render();
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (!("round" in changes || "turn" in changes)) return;
    this.updateCombatantActors();
    [this.previous, this.current] = [this.current, this._getCurrentState()];
    if (this.previous.round === this.round && this.previous.combatantId === this.current.combatantId) return;
    if (options.turnEvents !== false) void this._manageTurnEvents();
  }

  override _onCreateDescendantDocuments(...event: DescendantEvent): void {
    super._onCreateDescendantDocuments(...event);
    this.current = this._getCurrentState();
  }

  override _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    super._onUpdateDescendantDocuments(...event);
    this.current = this._getCurrentState();
  }

  override _onDeleteDescendantDocuments(...event: DescendantEvent<string>): void {
    super._onDeleteDescendantDocuments(...event);
    this.current = this._getCurrentState();
  }

  /** The turn and round methods run on one GM's client, only going forwards, and nowhere if no GM is online. */
  async _manageTurnEvents(): Promise<void> {
    const { previous = this.current, current, combatant } = this;
    const isNewRound = current.round > previous.round;
    const advanced = isNewRound || (current.round === previous.round && (current.turn ?? 0) > (previous.turn ?? -1));
    if (advanced && game.user.isActiveGM) {
      const last = this.combatants.get(previous.combatantId);
      const everyone = this.turns.map(({ actor }) => actor);
      if (last) await this._onEndTurn(last, { round: previous.round, turn: previous.turn, skipped: false });
      await expireEffects([last?.actor ?? null], "turnEnd");
      if (isNewRound && previous.round > 0) await this._onEndRound({ round: previous.round, skipped: false });
      if (isNewRound) await expireEffects(everyone, previous.round > 0 ? "roundEnd" : "combatStart");
      if (isNewRound) await this._onStartRound({ round: current.round, skipped: false });
      await expireEffects(everyone, isNewRound ? "roundStart" : undefined);
      if (combatant) await this._onStartTurn(combatant, { round: current.round, turn: current.turn, skipped: false });
      await expireEffects([combatant?.actor ?? null], "turnStart");
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  protected awaitingInitiative(): Combatant[] {
    return this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
  }

  protected nextInPlay(after: number): number {
    const skip = getProperty(this.settings, "skipDefeated");
    return this.turns.findIndex((combatant, turn) => turn > after && !(skip && combatant.isDefeated));
  }

  protected async moveTo(hook: string, changes: { round: number; turn: number | null }, direction = 1): Promise<this> {
    const seconds = this.started ? (changes.round - this.round) * CONFIG.time.roundTime : 0;
    const options = { direction, worldTime: { delta: seconds } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    if (seconds !== 0 && game.user.isGM) await game.time.advance(seconds);
    return this;
  }
}
