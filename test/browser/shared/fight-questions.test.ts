import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openFightTable, TABLES } from "../../support/fight-table.ts";
import { BY_HAND, TRIALS } from "../../support/questions.ts";
import { forgiveFailures } from "../../support/table.ts";

const page = readFileSync(new URL("../../../docs/foundry.md", import.meta.url), "utf8");
const section = page.split("## Unconfirmed")[1].split("\n## ")[0];
const QUESTIONS = Array.from(section.matchAll(/^\| (.+?\?) +\|/gm), ([, question]) => question);

const startOf = (question, answers) => Object.keys(answers).find((start) => question.startsWith(start));

test("every unconfirmed question has one way to be answered", () => {
  const starts = QUESTIONS.map((question) => startOf(question, { ...TRIALS, ...BY_HAND }));
  expect(starts.toSorted()).toEqual([...Object.keys(TRIALS), ...Object.keys(BY_HAND)].sort());
});

test.each(TABLES)("the unconfirmed questions are put to %s", async (name) => {
  const table = await openFightTable(name);
  const answers = [];
  for (const question of QUESTIONS) {
    const trial = TRIALS[startOf(question, TRIALS)];
    // A method's source is not an expression by itself.
    const run = () => table.evaluate(`Object.values({ ${trial} })[0]()`);
    const answer = trial
      ? await run().catch(({ message }) => `it fails: ${message.split("\n")[0]}`)
      : `by hand: ${BY_HAND[startOf(question, BY_HAND)]}`;
    answers.push(`${question}\n    ${answer}`);
  }
  if (process.env.FOUNDRY_URL) console.log(answers.join("\n"));
  // The preview fails on purpose wherever Foundry's answer is not known.
  await forgiveFailures();
  expect(answers.filter((answer) => /undefined|TypeError|SyntaxError/.test(answer))).toEqual([]);
});
