import { findActor, findDocument, type Someone, uuidOf } from "../platform/documents.ts";
import { tokenName } from "../platform/mob-names.ts";
import { Refusal } from "../platform/notify.ts";
import { publicName, tokenOf } from "../platform/tokens.ts";
import { type Named, namedAfter } from "./secrets.ts";

/** An actor, under the name that the table knows it by. */
export interface Mentioned extends Named {
  uuid: string;
  /** The uuid of the token or actor by which it was given. */
  givenAs: string;
}

export function mentioned(someone: Someone): Mentioned {
  const givenAs = uuidOf(someone);
  const actor = findActor(givenAs);
  if (!actor) throw new Refusal("Call.nobody");
  const given = findDocument(givenAs);
  const token = given instanceof TokenDocument ? given : tokenOf(actor);
  const named = token ? { ...namedAfter(token), name: tokenName(token) } : { name: publicName(actor) };
  return { ...named, uuid: actor.uuid, givenAs };
}

/** What a card stores of someone. */
export function mentionOf({ uuid, name, hiddenToken }: Mentioned): Named & { uuid: string } {
  return hiddenToken ? { uuid, name, hiddenToken } : { uuid, name };
}

/** Each actor once, with namesakes numbered. A hidden one is numbered last, so that no gap gives it away. */
export function distinct<Each extends Mentioned>(people: readonly Each[]): Each[] {
  const unique = people
    .filter((person, index) => people.findIndex(({ uuid }) => uuid === person.uuid) === index)
    .map((person) => ({ ...person, ...mentioned(person.givenAs) }));
  const [shown, hidden] = [unique.filter((each) => !each.hiddenToken), unique.filter((each) => each.hiddenToken)];
  return unique.map((person) => {
    const namesakes = [...shown, ...(person.hiddenToken ? hidden : [])].filter(({ name }) => name === person.name);
    return namesakes.length > 1 ? { ...person, name: `${person.name} ${namesakes.indexOf(person) + 1}` } : person;
  });
}
