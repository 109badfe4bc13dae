import { beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { seat } from "./calls.ts";

let gm, party;
beforeAll(async () => {
  ({ gm, party } = await seat(14, ["skillTwenty"], []));
});

const run = (code) =>
  gm.evaluate(
    async ([code, uuid]) => {
      const actor = fromUuidSync(uuid);
      const item = actor.items.find(({ type }) => type.endsWith("Weapon"));
      const call = new Function("api", "actor", "item", `return ${code}`);
      return (async () => call(game.system.api, actor, item))().then(
        (result) => result?.type ?? result,
        ({ name, message }) => `${name}: ${message}`,
      );
    },
    [code, party.skillTwenty[0]],
  );

test.each([
  ["actor.rollCheck()", /^RuleError: key must be text/],
  ["actor.rollCheck('climb', 15)", /^RuleError: options must be an object/],
  ["actor.rollCheck('climb', { target: 18, secret: 'true' })", /^RuleError: secret must be true or false/],
  ["actor.rollCheck('climb', { dialog: 'false' })", /^RuleError: dialog must be true or false/],
  ["item.roll('fast')", /^RuleError: options must be an object/],
  ["item.roll({ targets: [{ uuid: 5 }] })", /^Refusal: One of the targets/],
  ["item.roll({ targets: actor, dialog: false })", /^check$/],
  ["api.postDamage()", /^RuleError: formula must be text/],
  ["api.postDamage(5, null)", /^damage$/],
  ["api.postDamage('5', { healing: 'no' })", /^RuleError: healing must be true or false/],
  ["api.postDamage('5', { label: 5 })", /^RuleError: label must be text/],
  ["api.postDamage('5', { targets: 5 })", /^Refusal: One of the actors/],
  ["api.requestRoll({ key: 'climb', actors: actor, dialog: false })", /^request$/],
  ["api.requestRoll({ key: 'climb', target: 18, secret: 1 })", /^RuleError: secret must be true or false/],
  ["api.requestRoll({ dialog: false })", /^RuleError: key must be text/],
  ["api.requestRoll('climb')", /^RuleError: options must be an object/],
  ["api.startContest(5)", /^RuleError: options must be an object/],
  ["api.startContest({ actor, key: 5 })", /^RuleError: key must be text/],
  ["api.startContest({ actor, key: 'climb', check: 'x' })", /^RuleError: check must be an object/],
  ["api.startContest({ actor, key: 'climb', opponent: 5 })", /^Refusal: One of the actors/],
  ["api.createNpcsFromLines()", /^RuleError: text must be text/],
  ["api.dice.D20Roll.fromCheck()", /^RuleError: /],
])("%s", async (code, result) => {
  expect(await run(code)).toMatch(result);
});

test("rollMacro says what is missing", async () => {
  expect(await run("api.rollMacro()")).toBeNull();
  await play.says(play.notice(gm), "The macro must give the uuid of an item");
});
