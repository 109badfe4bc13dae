import type { ActorModel } from "../characters/actor.ts";
import { actorModel } from "../characters/owner.ts";
import { loadSkillList } from "../characters/skill-list.ts";
import { isCharacter } from "../contract/registry.ts";
import { ToolWindow } from "../forms/tool-window.ts";
import type { WindowOptions } from "../platform/applications.ts";
import { findActor, openSheet } from "../platform/documents.ts";
import { keyAt, type Handlers } from "../platform/dom.ts";
import { templatePath } from "../platform/system.ts";
import { compareText } from "../platform/text.ts";
import { publicName } from "../platform/tokens.ts";
import { isOwnedBy } from "../platform/world-actors.ts";
import { barView, shortBiography, statusViews } from "../sheets/actor-views.ts";
import { canSeeHealthOf } from "../table/secrets.ts";
import { knownStores } from "../trade/stores.ts";

const BEST_SKILLS = 4;

/** The characters that the players play. One that the GM is still preparing for someone stays out of sight. */
function companions(): ActorModel[] {
  const isKnown = (actor: Actor.Implementation) =>
    actor.visible || game.users.some((user) => !user.isGM && isOwnedBy(actor, user));
  const played = game.actors.filter((actor) => isCharacter(actor) && actor.hasPlayerOwner && isKnown(actor));
  return played.flatMap((actor) => actorModel(actor) ?? []).sort((a, b) => compareText(a.parent.name, b.parent.name));
}

/** Figures are for those who may open the sheet. */
function figuresOf(actor: ActorModel) {
  const skills = [...actor.heldSkills.values()].filter(({ hasTotal }) => hasTotal);
  const best = skills
    .map(({ fullKey, label }) => ({ label, value: actor.passiveValue(fullKey) }))
    .sort((a, b) => b.value - a.value);
  return {
    bar: barView(actor),
    statuses: statusViews(actor),
    skills: best
      .slice(0, BEST_SKILLS)
      .map(({ label }) => label)
      .join(", "),
  };
}

/** The party as a player sees it: who they are, how they stand, and what they share. */
export class PartyView extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "skillwright-party-view",
    window: { title: "SKILLWRIGHT.Tool.party" },
    position: { width: 520, height: "auto" },
  };

  static override PARTS = { body: { template: templatePath("apps/party-view"), scrollable: [""] } };

  protected async context(): Promise<object> {
    await Promise.all(companions().map(({ ruleset }) => loadSkillList(ruleset)));
    return {
      companions: await Promise.all(
        companions().map(async (actor) => {
          const { parent } = actor;
          return {
            ...{ uuid: parent.uuid, name: publicName(parent), img: parent.img, mayOpen: parent.visible },
            concept: actor.concept,
            biography: await shortBiography(actor),
            ...(canSeeHealthOf(parent) && figuresOf(actor)),
          };
        }),
      ),
      stores: knownStores().map(({ parent: { uuid, name } }) => ({ uuid, name })),
    };
  }

  protected handlers(): Handlers {
    return { openActor: (button) => openSheet(findActor(keyAt(button)) ?? { sheet: null }) };
  }
}
