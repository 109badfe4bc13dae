import { offeredRulesets } from "../contract/campaign.ts";
import { rulesetName } from "../contract/names.ts";
import { type Ruleset, rulesetById } from "../contract/ruleset.ts";
import type { Choice } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { findActor, findDocument, type Someone, uuidOf, uuidsOf } from "../platform/documents.ts";
import { tokenName } from "../platform/mob-names.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { actorInPlay, publicName, selectedTokens, targetedTokens, tokenOf } from "../platform/tokens.ts";
import { type Named, namedAfter } from "../table/secrets.ts";
import type { ActorModel } from "./actor.ts";
import { actorModel } from "./owner.ts";

export type { Someone };

/** One of our actors, under the name that the table knows it by. */
export interface Person extends Named {
  uuid: string;
  /** The uuid of the token or actor by which they were given. */
  givenAs: string;
  model: ActorModel;
}

export function personOf(someone: Someone): Person {
  const givenAs = uuidOf(someone);
  const model = actorModel(findActor(givenAs));
  if (!model) throw new Refusal("Call.nobody");
  const given = findDocument(givenAs);
  const token = given instanceof TokenDocument ? given : tokenOf(model.parent);
  const named = token ? { ...namedAfter(token), name: tokenName(token) } : { name: publicName(model.parent) };
  return { ...named, uuid: model.parent.uuid, givenAs, model };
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

/** What a card stores of someone. */
export function mentionOf({ uuid, name, hiddenToken }: Person): Named & { uuid: string } {
  return hiddenToken ? { uuid, name, hiddenToken } : { uuid, name };
}

/** Each actor once, with namesakes numbered. A hidden one is numbered last, so that no gap gives it away. */
export function distinct(people: readonly Person[]): Person[] {
  const unique = people
    .filter((person, index) => people.findIndex(({ uuid }) => uuid === person.uuid) === index)
    .map(({ givenAs }) => personOf(givenAs));
  const [shown, hidden] = [unique.filter((each) => !each.hiddenToken), unique.filter((each) => each.hiddenToken)];
  return unique.map((person) => {
    const namesakes = [...shown, ...(person.hiddenToken ? hidden : [])].filter(({ name }) => name === person.name);
    return namesakes.length > 1 ? { ...person, name: `${person.name} ${namesakes.indexOf(person) + 1}` } : person;
  });
}

export function peopleAmong(actors: readonly (Actor.Implementation | null)[]): Person[] {
  return actors.flatMap((actor) => (actor && actorModel(actor) ? personOf(actor) : []));
}

export function worldPeople(): Person[] {
  return peopleAmong(game.actors.contents).sort((a, b) => a.name.localeCompare(b.name));
}

export function targetedPeople(): Person[] {
  return distinct(targetedTokens().flatMap((token) => (actorModel(token.actor) ? personOf(token) : [])));
}

export function selectedPeople(): Person[] {
  return distinct(selectedTokens().flatMap((token) => (actorModel(token.actor) ? personOf(token) : [])));
}

/** The selected tokens or, with none, the user's assigned character, or else every character that a player owns. */
export function playedPeople(isEligible: (person: Person) => boolean = () => true): Person[] {
  const owned = game.user.isGM ? [] : worldPeople().filter(({ model }) => model.isCharacter && model.parent.isOwner);
  const choices = [selectedPeople(), peopleAmong([game.user.character]).filter(isEligible), owned.filter(isEligible)];
  return choices.find((people) => people.length) ?? [];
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

export function requireRuleset({ name, model }: Person, ruleset: Ruleset): void {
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
