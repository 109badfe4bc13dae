import type { ActorModel } from "../characters/actor.ts";
import * as people from "../characters/people.ts";
import { bestHeld, listChecks, type ListedCheck, termControls } from "../checks/check-list.ts";
import { setUpCheck } from "../checks/check-setup.ts";
import { oddsView } from "../checks/odds-view.ts";
import { targetNumberControl } from "../checks/roll-dialog.ts";
import { offeredRulesets } from "../contract/campaign.ts";
import { AS_ANSWER, type CheckOptions } from "../contract/check.ts";
import { allRulesets, editionOf } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { splitKey } from "../engine/core/keys.ts";
import { requireChoice, requireText } from "../engine/core/problems.ts";
import { choicesOf, type Control, textIn } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { readOptions } from "../forms/options.ts";
import type { Someone } from "../platform/documents.ts";
import { type CardFields, postCard } from "../platform/messages.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { distinct, mentionOf } from "../table/mentions.ts";
import { REQUEST_MODES, RequestCard } from "./request-card.ts";

/** Also takes what a ruleset sets beside the target number, such as `level`. */
export type RequestOptions = CheckOptions & {
  key?: string;
  /** The selected tokens if left out or, with none, the party. */
  actors?: Someone | Iterable<Someone>;
  mode?: (typeof REQUEST_MODES)[number];
};

function setUp(actor: ActorModel, values: RequestOptions) {
  const planner = (options: CheckOptions) => actor.planCheck(textIn(values, "key"), options);
  return setUpCheck(actor, planner, { ...values, ...AS_ANSWER });
}

function sampleOf(checks: ListedCheck[], values: RequestOptions) {
  const wanted = textIn(values, "key");
  const [listed] = [wanted, splitKey(wanted).key].flatMap((id) => checks.filter(({ key }) => key === id));
  if (!listed) throw new Refusal("Request.unknownCheck", { key: wanted });
  return setUp(listed.roller, values);
}

/** Refuses now what any of them could not roll later. */
function setUpForEach(ruleset: Ruleset, values: RequestOptions) {
  const asked = people.rollersOf(values.actors ?? []);
  if (!asked.length) throw new Refusal("Party.nobody");
  return asked.map((person) => {
    people.requireRuleset(person, ruleset);
    return { ...person, setup: setUp(person.model, { ...values, key: bestHeld(person.model, textIn(values, "key")) }) };
  });
}

function controls(
  ruleset: Ruleset,
  checks: ListedCheck[],
  offered: people.Person[],
  values: RequestOptions,
): Control[] {
  const sample = sampleOf(checks, values);
  const skills = new Map([...checks, sample].map(({ key, label }) => [key, { value: key, label }]));
  const modes = choicesOf(REQUEST_MODES, (mode) => t(`Request.mode.${mode}`));
  const actors = people.rollersOf(values.actors ?? []).map(({ uuid }) => uuid);
  return [
    { kind: "select", name: "key", label: t("Call.check"), value: sample.key, choices: [...skills.values()] },
    targetNumberControl(ruleset, values.target ?? null, sample.ladder),
    ...termControls(ruleset, sample),
    { kind: "switch", name: "secret", label: t("Dialog.secret"), value: values.secret === true },
    { kind: "multi", name: "actors", label: t("Request.who"), value: actors, choices: people.choicesAmong(offered) },
    { kind: "select", name: "mode", label: t("Request.how"), value: values.mode ?? "open", choices: modes },
  ];
}

function chances(ruleset: Ruleset, values: RequestOptions): string {
  const each = setUpForEach(ruleset, values).flatMap(({ name, setup: { check, target } }) =>
    target === null ? [] : `${name} ${oddsView(ruleset, name, check, [target]).success}`,
  );
  return each.length ? t("Request.chances", { chances: each.join(", ") }) : t("Request.noTarget");
}

async function post(ruleset: Ruleset, checks: ListedCheck[], values: RequestOptions) {
  const mode = requireChoice("mode", values.mode ?? "open", REQUEST_MODES);
  const asked = setUpForEach(ruleset, values);
  const { key, label, wording, check, target, ladder = [] } = sampleOf(checks, values);
  const participants = asked.map((person) => ({
    ...mentionOf(person),
    key: bestHeld(person.model, key),
    label: wording ?? label,
  }));
  const system: CardFields<RequestCard> = {
    ruleset: editionOf(ruleset),
    participants,
    check,
    target,
    ladder: [...ladder],
    secret: values.secret === true,
    mode,
  };
  const card = { type: "request", system, title: label, alias: game.user.name };
  const isUnseen = mode === "unseen" || asked.every(({ hiddenToken }) => hiddenToken);
  const message = await postCard<RequestCard>(card, isUnseen ? "gm" : "public");
  const posted: unknown = message?.system;
  if (mode === "unseen" && posted instanceof RequestCard) await posted.rollForRest();
  return message;
}

/** Asks the GM what to request and of whom, and posts it. Resolves to the card, or to null if cancelled. */
export async function requestRoll(options?: RequestOptions, only?: Ruleset) {
  if (!game.user.isGM) throw new Refusal("Request.gmOnly");
  const given = readOptions(options);
  if (given.dialog === false || given.key !== undefined) requireText("key", given.key);
  const named = given.actors === undefined || given.actors === null ? undefined : people.rollersOf(given.actors);
  if (named?.length === 0) throw new Refusal("Party.nobody");
  const likely = named ?? people.calledOn(only ? [only] : offeredRulesets());
  // Where the choice of actors is final, a mix of rulesets is refused and not asked about.
  const isFinal = !!named || (given.dialog === false && !only);
  const deciding = isFinal ? likely.slice(0, 1) : likely;
  const ruleset = await people.chooseRuleset(t("Request.title"), deciding, only ? [only] : allRulesets());
  if (!ruleset) return null;

  const isOurs = ({ model }: people.Person) => model.ruleset === ruleset;
  const others = people.worldPeople().filter(({ model }) => model.isCharacter || model.parent.hasPlayerOwner);
  const offered = distinct([...likely, ...people.rollersOf(others)].filter(isOurs));
  const checks = await listChecks(
    ruleset,
    offered.map(({ model }) => model),
  );
  const actors = (isFinal ? likely : likely.filter(isOurs)).map(({ givenAs }) => givenAs);
  if (given.dialog === false) return post(ruleset, checks, { ...given, actors });

  const usual = checks.find(({ key }) => ruleset.passiveKeys[0] === key) ?? checks[0];
  const values = await ask({
    title: t("Request.title"),
    rulesetId: ruleset.id,
    width: 460,
    confirm: { label: t("Request.post"), icon: "fa-bullhorn" },
    values: { key: usual?.key, ...given, actors },
    controls: (chosen) => controls(ruleset, checks, offered, chosen),
    preview: (chosen) => ({ lines: [chances(ruleset, chosen)] }),
  });
  return values && post(ruleset, checks, values);
}
