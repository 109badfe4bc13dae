import { offeredRulesets, playedActors } from "../contract/campaign.ts";
import { rulesetName } from "../contract/names.ts";
import { rulesetById } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Choice } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { findActor, uuidOf, uuidsOf, type Someone } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { compareText, t } from "../platform/text.ts";
import { actorInPlay, selectedTokens, targetedTokens } from "../platform/tokens.ts";
import { distinct, mentioned, type Mentioned } from "../table/mentions.ts";
import type { ActorModel } from "./actor.ts";
import { actorModel } from "./owner.ts";

export interface Person extends Mentioned {
  model: ActorModel;
}

export function personOf(someone: Someone): Person {
  const model = actorModel(findActor(uuidOf(someone)));
  if (!model) throw new Refusal("Call.nobody");
  return { ...mentioned(someone), model };
}

/** Someone who is to roll. An NPC in the sidebar rolls as its only token. */
export function rollerOf(someone: Someone): Person {
  const person = personOf(someone);
  return person.givenAs === person.uuid ? personOf(actorInPlay(person.model.parent)) : person;
}

/** Takes one, or any collection. */
export function rollersOf(given: Someone | Iterable<Someone>): Person[] {
  return distinct(uuidsOf(given).map(rollerOf));
}

export function peopleAmong(actors: readonly (Actor.Implementation | null)[]): Person[] {
  return actors.flatMap((actor) => (actor && actorModel(actor) ? personOf(actor) : []));
}

export function worldPeople(): Person[] {
  return peopleAmong(game.actors.contents).sort((a, b) => compareText(a.name, b.name));
}

export function targetedPeople(): Person[] {
  return distinct(targetedTokens().flatMap((token) => (actorModel(token.actor) ? personOf(token) : [])));
}

export function selectedPeople(): Person[] {
  return distinct(selectedTokens().flatMap((token) => (actorModel(token.actor) ? personOf(token) : [])));
}

/** The selected tokens or, with none, the user's assigned character, or else every character that a player owns. */
export function playedPeople(isEligible: (person: Person) => boolean = () => true): Person[] {
  const played = playedActors((actor) => !!actorModel(actor) && isEligible(personOf(actor)));
  return distinct(played.filter((one) => actorModel(findActor(uuidOf(one)))).map(personOf));
}

/** The players' own characters. Until there are any, every character. */
export function partyAmong(people: readonly Person[]): Person[] {
  const characters = people.filter(({ model }) => model.isCharacter);
  const played = characters.filter(({ model }) => model.parent.hasPlayerOwner);
  return played.length ? played : characters;
}

/** Whom the GM most likely means: the selected tokens or, with none, the party of these rulesets. */
export function calledOn(rulesets: readonly Ruleset[]): Person[] {
  const selected = selectedPeople();
  return selected.length ? selected : partyAmong(worldPeople().filter(({ model }) => rulesets.includes(model.ruleset)));
}

export function choicesAmong(people: readonly Person[]): Choice[] {
  return people.map(({ uuid, name }) => ({ value: uuid, label: name }));
}

export function requireRuleset({ name, model }: Pick<Person, "name" | "model">, ruleset: Ruleset): void {
  if (model.ruleset === ruleset) return;
  throw new Refusal("Call.otherRuleset", {
    name,
    theirs: rulesetName(model.ruleset.id),
    ours: rulesetName(ruleset.id),
  });
}

/** Asks only when there is more than one choice. Undefined if there is none, or the user cancels. */
export async function chooseOne(title: string, label: string, choices: Choice[]): Promise<string | undefined> {
  const [first, second] = choices;
  if (!first || !second) return first && String(first.value);
  const values = await ask({
    title,
    confirm: { label: t("Call.next"), icon: "fa-arrow-right" },
    controls: () => [{ kind: "select", name: "choice", label, value: first.value, choices }],
  });
  return values ? String(values.choice) : undefined;
}

/** The ruleset that these people play by, of those given. The user is asked if that leaves several. */
export async function chooseRuleset(
  title: string,
  people: readonly Person[],
  among = offeredRulesets(),
): Promise<Ruleset | undefined> {
  const played = among.filter((ruleset) => people.some(({ model }) => model.ruleset === ruleset));
  if (!played.length && people[0] && among[0]) requireRuleset(people[0], among[0]);
  if (!played.length) throw new Refusal("Call.noActors");
  const choices = played.map(({ id }) => ({ value: id, label: rulesetName(id) }));
  const id = await chooseOne(title, t("Call.ruleset"), choices);
  return id === undefined ? undefined : rulesetById(id);
}
