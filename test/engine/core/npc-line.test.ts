import fc from "fast-check";
import { expect, test } from "vitest";
import { formatEntryLine, parseEntryLine } from "../../../src/engine/core/npc-line.ts";

const plain = ({ words, value = true, details }) => ({ words, value, details: details.map(plain) });
const read = (text) => parseEntryLine(text).entries.map(plain);

test("a line is read whatever its spacing and separators", () => {
  const clean = read(
    'Wolf = dex -1, Knowledge (Old, New) 3, Bite 1d6 + 1 [natural, lethal: no], tactics: "Runs, then bites"',
  );
  expect(clean).toEqual([
    { words: "dex", value: -1, details: [] },
    { words: "Knowledge (Old, New)", value: 3, details: [] },
    {
      words: "Bite",
      value: "1d6 + 1",
      details: [
        { words: "natural", value: true, details: [] },
        { words: "lethal", value: false, details: [] },
      ],
    },
    { words: "tactics", value: "Runs, then bites", details: [] },
  ]);
  expect(
    read(" Wolf=dex  −1;;Knowledge  (Old, New) +3\tBite 1d6 + 1[ natural ;lethal:NO ] , tactics : “Runs, then bites”,"),
  ).toEqual(clean);
});

test("whatever is written is read back", () => {
  const words = fc.oneof(
    fc.string({ minLength: 1 }),
    fc.constantFrom("Mark 2", "a (b) (c)", "d6", "yes", "x 1d6", "Å ß"),
  );
  const value = fc.oneof(
    words,
    fc.integer(),
    fc.boolean(),
    fc.jsonValue({ maxDepth: 2 }).filter((each) => typeof each !== "number"),
    fc.constantFrom("2d6 - 1", "3", 0.5),
  );
  const field = fc.record({ words, value, details: fc.constant([]) });
  const item = fc.record({ words, value: fc.constantFrom(true, 3, "1d6"), details: fc.array(field, { maxLength: 3 }) });
  fc.assert(
    fc.property(words, fc.array(fc.oneof(field, item), { maxLength: 4 }), (name, entries) => {
      const back = parseEntryLine(formatEntryLine({ name, entries }));
      expect(JSON.stringify([back.name, back.entries.map(plain)])).toBe(JSON.stringify([name, entries.map(plain)]));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ["Wolf, Bite 1d6", "lineNoName"],
  ["= Bite 1d6", "lineNoName"],
  ["Wolf = Bite [natural", "lineUnclosed"],
  ['Wolf = tactics: "Runs', "lineUnclosed"],
  ["Wolf = actions: [oops]", "lineValue"],
  [`Wolf = ${"a,".repeat(600)}`, "lineTooLong"],
])("%s is refused", (text, code) => {
  expect(() => parseEntryLine(text)).toThrow(expect.objectContaining({ code }));
});
