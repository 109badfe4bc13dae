import type { ActorModel } from "../characters/actor.ts";
import { actorModel } from "../characters/owner.ts";
import { offeredRulesets } from "../contract/campaign.ts";
import { dataOfKind } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { canBrowse, flagsOf, requireId, update, type Data } from "../platform/documents.ts";
import { derivedId } from "../platform/ids.ts";
import { keyFromData } from "../platform/language.ts";
import { Refusal } from "../platform/notify.ts";
import { Queue } from "../platform/queue.ts";
import { answerQueries, askGM, type RelayAnswer } from "../platform/relay.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { t, textFromHtml, withoutSecrets } from "../platform/text.ts";
import { createActorWithId, importData, isActorIdFree, isOwnedBy, packActors } from "../platform/world-actors.ts";

const LIST_QUERY = "listHeroes";
const CREATE_QUERY = "createCharacter";

export interface ReadyHero {
  id: string;
  name: string;
  about: string;
}

/** A ready hero by its id in the pack, or a blank character by its name. */
export type Wish = { hero: string } | { name: string };

export const NAME_LIMIT = 100;

const creations = new Queue();

/** The assigned character, or else one that the GM has given the user without assigning it. */
export function characterOf(user: User.Implementation): Actor.Implementation | undefined {
  return user.character ?? game.actors.find((actor) => !!actorModel(actor)?.isCharacter && isOwnedBy(actor, user));
}

export async function packHeroes(ruleset: Ruleset): Promise<Actor.Implementation[]> {
  return (await packActors(ruleset.actors.pack)).filter((actor) => actorModel(actor)?.isCharacter);
}

function offeredRuleset(id: unknown): Ruleset | undefined {
  return offeredRulesets().find((ruleset) => ruleset.id === id);
}

function fieldsOf(data: unknown): Data {
  return Object.assign<Data, unknown>({}, data);
}

function aboutHero(hero: ActorModel | undefined): string {
  const story = textFromHtml(withoutSecrets(hero?.biography || (hero?.notes ?? "")));
  return [hero?.concept, story].filter(Boolean).join("\n");
}

async function listHeroes(data: unknown): Promise<RelayAnswer & { heroes?: ReadyHero[] }> {
  const ruleset = offeredRuleset(fieldsOf(data).ruleset);
  if (!ruleset) return { refusal: "notOffered" };
  const heroes = (await packHeroes(ruleset)).map((hero) => ({
    id: requireId(hero),
    name: hero.name,
    about: aboutHero(actorModel(hero)),
  }));
  return { heroes };
}

/**
 * Every tab works out the same id, so that two of them cannot each make a character. It follows from the last
 * one's, so that it is never the id of a deleted character, whose cards would reach it.
 */
function nextIdFor(user: User.Implementation): string {
  return derivedId(`${requireId(user)} ${String(flagsOf(user).lastCharacter)}`, (id) => !isActorIdFree(id));
}

async function wishedData(ruleset: Ruleset, user: User.Implementation, { hero, name }: Data): Promise<Data | null> {
  if (hero === undefined) {
    const isUsable = typeof name === "string" && name.trim() && name.length <= NAME_LIMIT;
    return isUsable ? dataOfKind(ruleset.actors.character, name.trim()) : null;
  }
  const original = (await packHeroes(ruleset)).find(({ id }) => id === hero);
  if (!original) return null;
  const isPlayed = game.actors.some((actor) => actor.name === original.name && actor.hasPlayerOwner);
  const ownName = t("Start.secondCopy", { name: original.name, user: user.name });
  return { ...importData(original), ...(isPlayed && { name: ownName, "prototypeToken.name": ownName }) };
}

/** The GM's client is not told who asks, so it gives nothing but a first character, to a player who is online. */
async function createCharacter(data: unknown): Promise<RelayAnswer> {
  const order = fieldsOf(data);
  const ruleset = offeredRuleset(order.ruleset);
  const user = game.users.find(({ id, isGM, active }) => id === order.user && !isGM && active);
  if (!ruleset) return { refusal: "notOffered" };
  if (!user) return { refusal: "badOrder" };
  return creations.run(CREATE_QUERY, async () => {
    const wished = await wishedData(ruleset, user, order);
    if (!wished) return { refusal: "badOrder" };
    if (characterOf(user)) return { refusal: "hasCharacter" };
    const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const ownership = { default: NONE, [requireId(user)]: OWNER };
    const actor = await createActorWithId(nextIdFor(user), { ...wished, ownership });
    if (!actor) return { refusal: "cancelled" };
    await update(user, { character: actor.id, [`flags.${SYSTEM_ID}.lastCharacter`]: actor.id });
    return {};
  });
}

export function answerNewPlayers(): void {
  answerQueries(LIST_QUERY, listHeroes);
  answerQueries(CREATE_QUERY, createCharacter);
}

/** The GM whose client must act for this player, or null if the player's own permissions are enough. */
export function helpingGM(ruleset: Ruleset, needsPack: boolean): User.Implementation | null {
  if (game.user.can("ACTOR_CREATE") && (!needsPack || canBrowse(ruleset.actors.pack))) return null;
  if (!game.user.can("QUERY_USER")) throw new Refusal("Start.mayNotAsk");
  const gm = game.users.activeGM;
  if (!gm) throw new Refusal("Start.noGM");
  return gm;
}

function accepted<Answer extends RelayAnswer>(answer: Answer): Answer {
  if (answer.refusal) throw new Refusal(keyFromData(`Start.${answer.refusal}`));
  return answer;
}

export async function readyHeroes(ruleset: Ruleset): Promise<ReadyHero[]> {
  const [gm, order] = [helpingGM(ruleset, true), { ruleset: ruleset.id }];
  const answer: Awaited<ReturnType<typeof listHeroes>> = await (gm ? askGM(gm, LIST_QUERY, order) : listHeroes(order));
  return accepted(answer).heroes ?? [];
}

/** Gives this user a character, which they own and which is assigned to them. */
export async function claimCharacter(ruleset: Ruleset, wish: Wish): Promise<void> {
  const gm = helpingGM(ruleset, "hero" in wish);
  const order = { ...wish, ruleset: ruleset.id, user: game.user.id };
  accepted(await (gm ? askGM(gm, CREATE_QUERY, order) : createCharacter(order)));
}
