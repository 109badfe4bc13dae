import type { ActorModel } from "../characters/actor.ts";
import { actorModel } from "../characters/owner.ts";
import { listedSkill, loadSkillList } from "../characters/skill-list.ts";
import { offeredRulesets } from "../contract/campaign.ts";
import { rulesetName } from "../contract/names.ts";
import { rulesetById } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { ToolWindow } from "../forms/tool-window.ts";
import type { WindowOptions } from "../platform/applications.ts";
import { findActor, openSheet } from "../platform/documents.ts";
import { asControl, type Handlers, keyAt } from "../platform/dom.ts";
import { patchPieces } from "../platform/patch.ts";
import { templatePath } from "../platform/system.ts";
import { compareText, numeral } from "../platform/text.ts";
import { requestRoll } from "../requests/request.ts";
import { activityViews, barView, poolViews, statusViews, textControls } from "../sheets/actor-views.ts";
import { doForParty } from "./party-activity.ts";

function charactersOf(ruleset: Ruleset): ActorModel[] {
  const models = game.actors.contents.flatMap((actor) => actorModel(actor) ?? []);
  return models
    .filter((model) => model.isCharacter && model.ruleset === ruleset)
    .sort((a, b) => compareText(a.parent.name, b.parent.name));
}

function partyActivities(ruleset: Ruleset) {
  const characters = charactersOf(ruleset);
  const offered = ruleset.activities.filter(
    (activity) => activity.party && characters.some((actor) => activity.isOffered?.(actor) ?? true),
  );
  return activityViews(offered, ruleset.id);
}

/** Everyone's vitals and passive values, and what can be done to them all at once. */
export class PartyScreen extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "skillwright-party",
    window: { title: "SKILLWRIGHT.Tool.party" },
    position: { width: 720, height: "auto" },
  };

  static override PARTS = { body: { template: templatePath("apps/party"), scrollable: [""] } };

  /** The GM's own ticks, by actor. */
  readonly #ticked = new Map<string, boolean>();
  /** One more skill whose passive value the GM wants to see, by ruleset. */
  readonly #lookedUp = new Map<string, string>();
  #drawnRoster = "";

  /** The players' own characters are the party. Until there are any, every character is. */
  #membersOf(ruleset: Ruleset): ActorModel[] {
    const characters = charactersOf(ruleset);
    const areAnyPlayed = characters.some(({ parent }) => parent.hasPlayerOwner);
    return characters.filter(({ parent }) => this.#ticked.get(parent.uuid) ?? (parent.hasPlayerOwner || !areAnyPlayed));
  }

  #memberView(actor: ActorModel, members: readonly ActorModel[]) {
    const { ruleset, parent } = actor;
    const keys = new Set([...ruleset.passiveKeys, this.#lookedUp.get(ruleset.id) ?? ""]);
    const watched = [...keys].flatMap((key) => listedSkill(ruleset, key) ?? []);
    return {
      uuid: parent.uuid,
      name: parent.name,
      img: parent.img,
      isMember: members.includes(actor),
      bar: barView(actor),
      statuses: statusViews(actor),
      vitals: [
        ...poolViews(actor).map(({ label, value, max }) => ({ label, value: `${numeral(value)} / ${max}` })),
        ...actor.vitals(),
        ...textControls(actor).filter(({ value }) => value),
      ],
      chips: watched.map(({ fullKey, label }) => ({ label, value: numeral(actor.passiveValue(fullKey)) })),
    };
  }

  async #partyView(ruleset: Ruleset) {
    const { id } = ruleset;
    const skills = await loadSkillList(ruleset);
    const members = this.#membersOf(ruleset);
    return {
      id,
      name: rulesetName(id),
      skills: skills.map(({ fullKey, label }) => ({
        key: fullKey,
        label,
        selected: fullKey === this.#lookedUp.get(id),
      })),
      activities: partyActivities(ruleset),
      characters: charactersOf(ruleset).map((actor) => this.#memberView(actor, members)),
    };
  }

  /** Who is listed, in what order, and who is ticked. */
  #roster(): string {
    const uuids = (actors: ActorModel[]) => actors.map(({ parent }) => parent.uuid);
    return JSON.stringify(
      offeredRulesets().map((ruleset) => [charactersOf(ruleset), this.#membersOf(ruleset)].map(uuids)),
    );
  }

  protected async context(): Promise<object> {
    this.#drawnRoster = this.#roster();
    const played = offeredRulesets().filter((ruleset) => charactersOf(ruleset).length);
    return { parties: await Promise.all(played.map((ruleset) => this.#partyView(ruleset))) };
  }

  /** While the roster stands, a write changes only its character's row, and perhaps what the party can be offered. */
  protected override redrawFor(written: readonly (Actor.Implementation | undefined)[]): Promise<unknown> {
    if (this.#roster() !== this.#drawnRoster) return this.render();
    const listed = offeredRulesets().flatMap(charactersOf);
    const pieces = listed
      .filter(({ parent }) => written.includes(parent))
      .flatMap((actor) => [
        {
          selector: `.sw-member[data-key="${actor.parent.uuid}"]`,
          template: "partials/member",
          context: this.#memberView(actor, this.#membersOf(actor.ruleset)),
        },
        {
          selector: `.sw-party[data-key="${actor.ruleset.id}"] > .sw-buttons`,
          template: "partials/party-buttons",
          context: { activities: partyActivities(actor.ruleset) },
        },
      ]);
    return patchPieces(this.element, pieces);
  }

  protected handlers(): Handlers {
    return {
      openActor: (button) => openSheet(findActor(keyAt(button)) ?? { sheet: null }),
      request: (button) =>
        requestRoll({ actors: this.#membersOf(rulesetById(keyAt(button))).map(({ parent }) => parent) }),
      activity: (button) => {
        const ruleset = rulesetById(keyAt(button));
        const activity = ruleset.activities.find(({ id }) => id === button.dataset.value);
        return (
          activity &&
          doForParty(
            ruleset,
            activity,
            this.#membersOf(ruleset).map(({ parent }) => parent),
          )
        );
      },
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      const input = asControl(target);
      if (!input) return;
      if (input.type === "checkbox") this.#ticked.set(keyAt(input), input.matches(":checked"));
      else this.#lookedUp.set(keyAt(input), input.value);
      void this.render();
    });
  }
}
