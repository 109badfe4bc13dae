import fc from "fast-check";

const LEGAL_MODES = [
  [],
  ["defaulting"],
  ["routine"],
  ["careful"],
  ["inspired"],
  ["panicked"],
  ["careful", "routine"],
  ["careful", "defaulting"],
  ["careful", "inspired"],
  ["defaulting", "inspired"],
  ["inspired", "panicked"],
  ["careful", "defaulting", "inspired"],
];

const numbers = {
  skill: fc.integer({ min: 0, max: 20 }),
  stat: fc.integer({ min: 1, max: 10 }),
  target: fc.integer({ min: 1, max: 30 }),
  modifier: fc.integer({ min: -6, max: 6 }),
  circumstance: fc.integer({ min: -6, max: 6 }),
  gut: fc.integer({ min: -1, max: 1 }),
};

export const checks = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({ ...numbers, modes: fc.constantFrom(...LEGAL_MODES), penaltyDice: fc.nat({ max: 1 }) }),
  },
  { weight: 1, arbitrary: fc.record({ ...numbers, classic: fc.constant(true) }) },
);
