import type { ActorModel } from "../characters/actor.ts";
import { actorModel } from "../characters/owner.ts";
import { worldPeople } from "../characters/people.ts";
import { definitionOf } from "../characters/skill-definition.ts";
import { listedSkill, loadSkillList } from "../characters/skill-list.ts";
import { dataOfKind, rulesetById } from "../contract/registry.ts";
import { LIST_KINDS, type Ruleset } from "../contract/ruleset.ts";
import { CustomActor } from "../custom/actors.ts";
import { rulesetIdOf } from "../custom/game-store.ts";
import type { Game } from "../engine/custom/schema.ts";
import type { FormValues } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { itemModel } from "../items/item.ts";
import { vitalsOf } from "../npcs/create.ts";
import {
  actorSourceOf,
  createActors,
  draftActor,
  draftItem,
  flagsOf,
  requireId,
  sourceOf,
  type Data,
  type ItemData,
} from "../platform/documents.ts";
import { inform } from "../platform/notify.ts";
import { t } from "../platform/text.ts";

export function portableActors(): ActorModel[] {
  return worldPeople().flatMap(({ model }) => (model.ruleset.asGameActor ? model : []));
}

/** Foundry drops the fields that the new types lack. */
function carriedOver(actor: ActorModel, to: Ruleset): Data {
  const { ruleset: from, parent } = actor;
  const { system, items } = from.asGameActor?.(actor) ?? {};
  const { _id, ...data } = actorSourceOf(parent);
  const converted = parent.items.map((item) => {
    const kind = LIST_KINDS.find((each) => from.items[each].type === item.type);
    const source = sourceOf(item);
    if (!kind) return source;
    const listed = kind === "skills" ? listedSkill(to, itemModel(item)?.key ?? "") : undefined;
    const own = {
      ...source.system,
      ...items?.get(requireId(item)),
      ...(listed && definitionOf(sourceOf(listed.parent), listed.personalFields)),
    };
    const marks = kind === "skills" && !listed ? { source: "house" } : {};
    return {
      ...source,
      ...keptFields(dataOfKind(to.items[kind], item.name, { ...own, ...marks })),
      flags: listed?.parent.flags ?? {},
    };
  });
  const own = dataOfKind(to.actors[actor.isCharacter ? "character" : "npc"], parent.name, {
    ...data.system,
    ...system,
    history: {},
  });
  return {
    ...data,
    ...own,
    system: draftActor(own).toObject().system,
    items: converted,
    effects: parent.effects.filter((effect) => flagsOf(effect).automatic !== true).map((effect) => effect.toObject()),
    prototypeToken: { ...data.prototypeToken, bar1: { attribute: CustomActor.barPath } },
  };
}

function keptFields(data: ItemData): Pick<ItemData, "type" | "system"> {
  return { type: data.type, system: sourceOf(draftItem(data)).system };
}

/** Makes copies that play by a game of the workshop's. The originals stay as they are. */
export async function askToCarryOver(rules: Game): Promise<void> {
  const to = rulesetById(rulesetIdOf(rules));
  await loadSkillList(to);
  const actors = portableActors();
  const choices = actors.map(({ parent }) => ({ value: parent.uuid, label: parent.name }));
  const chosenIn = (values: FormValues) => actors.filter(({ parent }) => [values.actors].flat().includes(parent.uuid));
  const figuresOf = (actor: ActorModel) =>
    t("Party.line", { name: actor.parent.name, text: vitalsOf(actorModel(draftActor(carriedOver(actor, to)))) });
  const values = await ask({
    title: t("Workshop.carryOver"),
    rulesetId: to.id,
    intro: t("Workshop.carryOverHint", { name: rules.name }),
    width: 520,
    confirm: { label: t("Workshop.carryOver"), icon: "fa-people-arrows" },
    controls: () => [
      {
        kind: "multi",
        name: "actors",
        label: t("Workshop.who"),
        choices,
        value: actors.flatMap(({ isCharacter, parent }) => (isCharacter ? parent.uuid : [])),
      },
    ],
    preview: (entered) => ({ lines: chosenIn(entered).map(figuresOf), blocks: !chosenIn(entered).length }),
  });
  if (!values) return;
  const made = await createActors(chosenIn(values).map((actor) => carriedOver(actor, to)));
  inform(t("Workshop.carried", { names: made.map(({ name }) => name).join(", ") }));
}
