import * as people from "../characters/people.ts";
import { listChecks, termControls } from "../checks/check-list.ts";
import { setUpCheck } from "../checks/check-setup.ts";
import { rollCheck } from "../checks/roll.ts";
import { offeredRulesets } from "../contract/campaign.ts";
import { AS_ANSWER, type CheckOptions } from "../contract/check.ts";
import { difficultyName } from "../contract/names.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { subskillKey } from "../engine/core/keys.ts";
import { readCheckLink, type LinkVocabulary } from "../engine/core/links.ts";
import { readTaskLink } from "../engine/core/tasks.ts";
import { attempt, explain, Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { requestRoll } from "../requests/request.ts";
import { canSeeTargetNumber } from "../table/secrets.ts";
import { startTask, type TaskOptions } from "../tasks/start-task.ts";

/** Where a link stands. One in a ruleset's own actor, item or rules is read by that ruleset alone. */
export interface LinkHome {
  ruleset?: Ruleset;
  actor?: Actor.Implementation | null;
}

async function read(text: string, ruleset: Ruleset, present: people.Person[]) {
  const { id, rules } = ruleset;
  const holders = [...present, ...people.worldPeople()].map(({ model }) => model);
  const checks = await listChecks(
    ruleset,
    holders.filter((model) => model.ruleset === ruleset),
  );
  const sample = checks.at(-1);
  if (!sample) throw new Refusal("Error.linkNoCheck");
  const vocabulary: LinkVocabulary = {
    checks,
    ladder: rules.ladder.map(({ key }) => ({ key, names: [difficultyName(id, key)] })),
    terms: termControls(ruleset, sample.roller.planCheck(sample.key, AS_ANSWER)).map(({ name, label }) => ({
      key: name,
      names: [label],
    })),
    alias(words) {
      try {
        return sample.roller.planCheck(words, AS_ANSWER).key;
      } catch (error) {
        if (error instanceof Refusal) return undefined;
        throw error;
      }
    },
  };
  const link = readCheckLink(text, vocabulary);
  const { difficulty, secret, terms } = link;
  const key = subskillKey(link.key, link.subskill);
  const { roller } = checks.find((check) => check.key === link.key) ?? sample;
  const planner = (chosen: CheckOptions) => roller.planCheck(key, chosen);
  const ladder = planner(AS_ANSWER).ladder ?? rules.ladder;
  const target = typeof difficulty === "string" ? ladder.find((step) => step.key === difficulty)?.target : difficulty;
  const options = { ...terms, target, secret };
  const { label, check } = setUpCheck(roller, planner, { ...options, ...AS_ANSWER });
  const against = target !== undefined && canSeeTargetNumber(link) ? rules.describeTargetNumber(check, target) : "";
  const words = [label, against, against && secret && t("Link.secret")];
  return { ruleset, key, options, label: words.filter(Boolean).join(" ") };
}

type Reading = Awaited<ReturnType<typeof read>>;

/** What the link means in each ruleset that can read it, that of the party first. If none can, it says why. */
async function readings(text: string, { ruleset, actor = null }: LinkHome, limit = Infinity) {
  const party = people.partyAmong(people.worldPeople());
  const isPlayed = (each: Ruleset) => Number(party.some(({ model }) => model.ruleset === each));
  const rulesets = ruleset ? [ruleset] : offeredRulesets().sort((a, b) => isPlayed(b) - isPlayed(a));
  const found: Reading[] = [];
  const faults: unknown[] = [];
  for (const each of rulesets) {
    if (found.length === limit) break;
    try {
      found.push(await read(text, each, actor?.pack ? [] : people.peopleAmong([actor])));
    } catch (error) {
      explain(error);
      faults.push(error);
    }
  }
  const [first] = found;
  if (!first) throw faults[0];
  return { first, found };
}

export async function checkLabel(text: string, home: LinkHome): Promise<string> {
  return (await readings(text, home, 1)).first.label;
}

/** The link as the ruleset of those who are called on reads it. Undefined if the GM cancels. */
async function readingForParty(title: string, text: string, home: LinkHome): Promise<Reading | undefined> {
  const { first, found } = await readings(text, home);
  if (found.length === 1 && !people.selectedPeople().length) return first;
  const rulesets = found.map(({ ruleset }) => ruleset);
  const ruleset = await people.chooseRuleset(title, people.calledOn(rulesets), rulesets);
  return found.find((each) => each.ruleset === ruleset);
}

export async function requestFromLink(text: string, home: LinkHome, dialog: boolean) {
  const reading = await readingForParty(t("Request.title"), text, home);
  return reading && requestRoll({ ...reading.options, key: reading.key, dialog }, reading.ruleset);
}

export async function taskLabel(text: string, home: LinkHome): Promise<string> {
  const { check, task } = readTaskLink(text);
  return t(`Task.Link.${task.kind}`, { ...task, check: await checkLabel(check, home) });
}

export async function taskFromLink(text: string, home: LinkHome, options: TaskOptions) {
  if (!game.user.isGM) throw new Refusal("Task.gmOnly");
  const { check, task } = readTaskLink(text);
  const reading = await readingForParty(t("Tool.task"), check, home);
  return reading && startTask({ ...reading.options, ...task, ...options, key: reading.key }, reading.ruleset);
}

/** The selected tokens, else the character whose sheet it is on, else the reader's own. Null if they cancel. */
async function readers(title: string, { ruleset, actor }: LinkHome): Promise<people.Person[] | null> {
  const selected = people.selectedPeople();
  if (selected.length) return selected;
  const own = people
    .peopleAmong([actor?.isOwner && !actor.pack ? actor : null])
    .filter(({ model }) => model.isCharacter);
  if (own.length) return own;
  const fitting = people.playedPeople(({ model }) => model.ruleset === (ruleset ?? model.ruleset));
  const played = fitting.length ? fitting : people.playedPeople();
  const uuid = await people.chooseOne(title, t("Request.who"), people.choicesAmong(played));
  return uuid ? [people.personOf(uuid)] : played.length ? null : [];
}

/** A GM who has nobody to roll for is offered a request. */
export async function rollFromLink(text: string, home: LinkHome, dialog: boolean) {
  const rollers = await readers(await checkLabel(text, home), home);
  if (!rollers) return null;
  if (!rollers.length && game.user.isGM) return requestFromLink(text, home, true);
  if (!rollers.length) throw new Refusal("Link.noReader");
  for (const person of rollers) {
    await attempt(async () => {
      const { ruleset } = person.model;
      people.requireRuleset(person, home.ruleset ?? ruleset);
      const { key, options } = await read(text, ruleset, [person]);
      const aim = options.target === undefined ? {} : { targets: [] };
      await rollCheck(person.model, key, { ...options, ...aim, dialog: dialog && rollers.length === 1 });
    }, person.model.ruleset.id);
  }
  return null;
}
