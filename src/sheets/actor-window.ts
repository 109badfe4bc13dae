import { dragCheck } from "../actions/hotbar.ts";
import type { ActorModel } from "../characters/actor.ts";
import { loadSkillList } from "../characters/skill-list.ts";
import { isCharacter } from "../contract/registry.ts";
import { barAt, editBar } from "../harm/bar.ts";
import type { Context, RenderOptions, TemplatePart, WindowOptions } from "../platform/applications.ts";
import type { FormControl, Handlers } from "../platform/dom.ts";
import { patchPieces, type Piece } from "../platform/patch.ts";
import { templatePath } from "../platform/system.ts";
import { actorHandlers } from "./actor-handlers.ts";
import { BAR_FIELD } from "./actor-views.ts";
import { effectHandlers } from "./effects/effect-rows.ts";
import { isForEffects, isForWounds, stateBesideWounds } from "./hits.ts";
import { HolderSheet } from "./holder-sheet.ts";

const COMPACT = { width: 540, height: 580 };

export function pane(template: string): TemplatePart {
  return { template: templatePath(template), scrollable: [""] };
}

/** How an actor's sheet follows its actor and writes to it, whatever it shows. */
export abstract class ActorWindow<Model extends ActorModel> extends HolderSheet<Model> {
  #drawn = "";

  /** An NPC's sheet is small, since a GM has several open. */
  constructor(options: WindowOptions & { document: Actor.Implementation }) {
    const compact = {
      position: { ...COMPACT, ...options.position },
      classes: [...(options.classes ?? []), "sw-compact"],
    };
    super(isCharacter(options.document) ? options : { ...options, ...compact });
  }

  /** The pieces that wounds and their statuses can change. A hit redraws nothing else. */
  protected abstract woundPieces(shared: Context): Piece[];

  /** The fields under `system` that a hit writes. */
  protected get woundFields(): string[] {
    return ["hp"];
  }

  protected get opensEditing(): boolean {
    return this.model.isBlank;
  }

  protected override _configureRenderParts(options: RenderOptions): Record<string, TemplatePart> {
    return this.document.limited ? { limited: pane("sheet/limited") } : super._configureRenderParts(options);
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    const needed = options.isFirstRender ? undefined : this.#partsForHit(options);
    if (needed) options.parts = options.parts?.filter((id) => needed.includes(id));
    else if (options.parts?.includes("header")) this.#drawn = stateBesideWounds(this.document);
  }

  /** The parts to draw beside the wound pieces, if the redraw is for a hit or for the status that follows one. */
  #partsForHit(options: RenderOptions): string[] | undefined {
    const parts = isForWounds(options, this.woundFields) ? [] : isForEffects(options) ? ["effects"] : undefined;
    return parts && stateBesideWounds(this.document) === this.#drawn ? parts : undefined;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    await loadSkillList(this.model.ruleset);
    return super._prepareContext(options);
  }

  protected override async _preRender(context: Context, options: RenderOptions): Promise<void> {
    await super._preRender(context, options);
    const isHit = options.renderContext && !options.isFirstRender && !options.parts?.includes("header");
    if (!isHit || this.document.limited) return;
    await patchPieces(this.element, this.woundPieces(context));
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragstart", (event) => dragCheck(event, this.document));
  }

  protected override isTally(path: string): boolean {
    return path === BAR_FIELD || !!barAt(this.model, path) || super.isTally(path);
  }

  protected override async saveField(path: string, value: unknown, input: FormControl): Promise<void> {
    if (path === BAR_FIELD) return editBar(this.model, value, false);
    return barAt(this.model, path)?.edit(value, false) ?? super.saveField(path, value, input);
  }

  protected override adjustField(path: string, by: number, input: FormControl): Promise<void> {
    if (path === BAR_FIELD) return editBar(this.model, by, true);
    return barAt(this.model, path)?.edit(by, true) ?? super.adjustField(path, by, input);
  }

  protected override ownerHandlers(): Handlers {
    const openGuide = () => {
      this.changeTab("skills", "primary");
      return this.setEditing(true);
    };
    return { ...super.ownerHandlers(), ...actorHandlers(this.model), ...effectHandlers(this.document), openGuide };
  }
}
