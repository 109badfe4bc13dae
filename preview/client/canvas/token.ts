import { noteOverrides } from "../core/api-record.ts";
import { request } from "../core/connection.ts";
import { canvas, early, game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import type { Actor, Combatant, TokenDocument, User } from "../documents/index.ts";
import type { Point } from "./grid.ts";

/** A token as an object on the table, which can be selected and targeted. It is not the document. */
export class Token {
  readonly document: TokenDocument;
  controlled = false;
  /** It stands for the text that is drawn under the token (typings). */
  readonly nameplate: { text: string };
  /**
   * Foundry redraws a token's bars after a write to it or its actor, and otherwise only when a flag asks.
   * Flags are gathered and applied together a moment later (typings: `RenderFlags`).
   */
  readonly renderFlags = {
    set: (flags: object): void => {
      if (!this.#flags) queueMicrotask(() => this.#refresh());
      this.#flags = { ...this.#flags, ...flags };
    },
  };
  #flags: { refreshNameplate?: boolean } | undefined;

  constructor(document: TokenDocument) {
    noteOverrides(new.target);
    this.document = document;
    this.nameplate = { text: document.name };
    this.renderFlags.set({ refreshNameplate: true });
  }

  /** Refreshing the nameplate writes the token's own name in it again (typings: `_refreshNameplate`). */
  #refresh(): void {
    const flags = this.#flags;
    this.#flags = undefined;
    if (canvas.scene?.tokens.get(this.id) !== this.document) return;
    if (flags?.refreshNameplate) this.nameplate.text = this.document.name;
    Hooks.callAll("refreshToken", this, flags);
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get combatant(): Combatant | null {
    return this.document.combatant;
  }

  get inCombat(): boolean {
    return this.document.inCombat;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    const { hidden, level } = this.document;
    return (game.user.isGM || !hidden) && level === canvas.level?.id;
  }

  get center(): Point {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  get targeted(): Set<User> {
    return new Set(game.users.filter((user) => user.targets.has(this)));
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.isOwner && !this.controlled) Hooks.callAll("controlToken", this, (this.controlled = true));
    return this.controlled;
  }

  release(): boolean {
    if (this.controlled) Hooks.callAll("controlToken", this, (this.controlled = false));
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const others = releaseOthers ? [] : game.user.targets.ids.filter((id) => id !== this.id);
    canvas.tokens.setTargets(targeted ? [...others, this.id] : others);
  }
}

export function showTargets(user: User, tokenIds: string[]): void {
  for (const token of user.targets) {
    if (!tokenIds.includes(token.id) && user.targets.delete(token)) Hooks.callAll("targetToken", user, token, false);
  }
  for (const token of tokenIds.flatMap((id) => early.canvas.tokens?.get(id) ?? [])) {
    if (user.targets.has(token)) continue;
    user.targets.add(token);
    Hooks.callAll("targetToken", user, token, true);
  }
}

export class TokenLayer {
  readonly #objects = new Map<TokenDocument, Token>();

  constructor() {
    Hooks.on("updateToken", (document: TokenDocument, changed: object) => {
      if ("name" in changed) this.#objects.get(document)?.renderFlags.set({ refreshNameplate: true });
    });
  }

  get placeables(): Token[] {
    return canvas.scene?.tokens.map((document) => this.#objectFor(document)) ?? [];
  }

  get controlled(): Token[] {
    return this.placeables.filter((token) => token.controlled);
  }

  get ownedTokens(): Token[] {
    return this.placeables.filter((token) => token.actor?.isOwner);
  }

  get(id: string | null): Token | undefined {
    const document = canvas.scene?.tokens.get(id);
    return document && this.#objectFor(document);
  }

  releaseAll(): number {
    return this.controlled.map((token) => token.release()).length;
  }

  setTargets(ids: Iterable<string>, { mode = "replace" } = {}): void {
    const [given, current] = [[...ids], game.user.targets.ids];
    const kept = mode === "replace" ? [] : current.filter((id) => !given.includes(id));
    showTargets(game.user, mode === "release" ? kept : [...kept, ...given]);
    void request("target", { tokenIds: game.user.targets.ids });
  }

  /** Lets go of the tokens that were deleted or left behind on another scene. */
  prune(): void {
    for (const [document, token] of this.#objects) {
      if (canvas.scene?.tokens.get(document.id) === document) continue;
      token.release();
      for (const user of token.targeted)
        showTargets(
          user,
          user.targets.ids.filter((id) => id !== token.id),
        );
      this.#objects.delete(document);
    }
  }

  #objectFor(document: TokenDocument): Token {
    const token = this.#objects.get(document) ?? new Token(document);
    this.#objects.set(document, token);
    return token;
  }
}
