// The core checks of more published games. Each is written twice: as data, and as plain code over the faces.
const sum = (faces: number[]) => faces.reduce((total, face) => total + face, 0);
const many = (count: number, sides: number) => new Array<number>(count).fill(sides);
const showing = (faces: number[], test: (face: number) => boolean) => faces.filter(test).length;
const falling = (faces: number[]) => faces.toSorted((a, b) => b - a);
const grades = (when: Record<string, string>, otherwise: string) => [
  ...Object.entries(when).map(([id, formula]) => ({ id, when: formula })),
  { id: otherwise },
];
const read = { roll: "face" };

export const OTHER_GAMES = [
  {
    game: "GURPS",
    cases: [{ skill: 5 }, { skill: 12 }, { skill: 16 }],
    dice: [{ count: 3, sides: 6, read }],
    grades: grades(
      {
        critical: "roll <= max(4, min(6, skill - 10))",
        fumble: "roll == 18 || (roll == 17 && skill < 16) || roll >= skill + 10",
        success: "roll <= min(16, skill)",
      },
      "failure",
    ),
    sides: () => many(3, 6),
    grade({ skill }, faces) {
      const roll = sum(faces);
      if (roll < 5 || (roll === 5 && skill >= 15) || (roll === 6 && skill >= 16)) return "critical";
      if (roll === 18 || (roll === 17 && skill <= 15) || roll - skill >= 10) return "fumble";
      return roll <= skill && roll !== 17 ? "success" : "failure";
    },
  },
  {
    game: "Fate",
    cases: [
      { skill: 2, target: 2 },
      { skill: 0, target: 4 },
    ],
    dice: [{ count: 4, sides: 3, read: { roll: "face - 2" } }],
    results: { shifts: "roll + skill - target" },
    grades: grades({ style: "shifts >= 3", success: "shifts > 0", tie: "!shifts" }, "failure"),
    sides: () => many(4, 3),
    grade({ skill, target }, faces) {
      const total = skill + showing(faces, (face) => face === 3) - showing(faces, (face) => face === 1);
      return total < target ? "failure" : (["tie", "success", "success"][total - target] ?? "style");
    },
  },
  {
    game: "Ironsworn",
    cases: [{ stat: 1 }, { stat: 6 }],
    dice: [
      { count: 1, sides: 6, read },
      { count: 2, sides: 10, read: { high: "highest", low: "lowest" } },
    ],
    results: { score: "min(10, roll + stat)" },
    grades: grades({ strong: "score > high", weak: "score > low" }, "miss"),
    sides: () => [6, 10, 10],
    grade: ({ stat }, [action, ...challenge]) =>
      ["miss", "weak", "strong"][showing(challenge, (face) => face < 10 && face < action + stat)],
  },
  {
    game: "Pathfinder 2",
    cases: [
      { bonus: 7, dc: 15 },
      { bonus: 0, dc: 31 },
      { bonus: 20, dc: 10 },
    ],
    dice: [{ count: 1, sides: 20, read }],
    results: { step: "max(-2, min(1, floor((roll + bonus - dc + (roll + bonus < dc ? -1 : 0)) / 10)))" },
    grades: grades(
      {
        critical: "step + (roll == 20) - (roll == 1) >= 1",
        success: "step + (roll == 20) - (roll == 1) == 0",
        failure: "step + (roll == 20) - (roll == 1) == -1",
      },
      "fumble",
    ),
    sides: () => [20],
    grade({ bonus, dc }, [roll]) {
      const total = roll + bonus;
      const degree = showing([dc - 9, dc, dc + 10], (least) => total >= least) + ({ 1: -1, 20: 1 }[roll] ?? 0);
      return ["fumble", "failure", "success", "critical"][Math.max(0, Math.min(3, degree))];
    },
  },
  {
    game: "Traveller, with a boon",
    cases: [{ bonus: -3 }, { bonus: 1 }],
    dice: [{ count: 3, sides: 6, keep: { count: 2, which: "highest" }, read }],
    grades: grades({ success: "roll + bonus >= 8" }, "failure"),
    sides: () => many(3, 6),
    grade: ({ bonus }, faces) => (sum(faces) - Math.min(...faces) + bonus >= 8 ? "success" : "failure"),
  },
  {
    game: "Fifth edition, with disadvantage",
    cases: [{ need: 11 }, { need: 20 }],
    dice: [{ count: 2, sides: 20, keep: { count: 1, which: "lowest" }, read }],
    grades: grades({ success: "roll >= need" }, "failure"),
    sides: () => [20, 20],
    grade: ({ need }, faces) => (faces.every((face) => face >= need) ? "success" : "failure"),
  },
  {
    game: "2d20",
    cases: [{ pool: 3, number: 12, focus: 3, need: 3 }],
    dice: [{ count: "pool", sides: 20, read: { hits: "(face <= number) + (face <= focus)" } }],
    grades: grades({ momentum: "hits > need", success: "hits == need" }, "failure"),
    sides: ({ pool }) => many(pool, 20),
    grade({ number, focus, need }, faces) {
      const hits = sum(faces.map((face) => (face <= focus ? 2 : face <= number ? 1 : 0)));
      return ["failure", "success", "momentum"][Math.sign(hits - need) + 1];
    },
  },
  {
    game: "Call of Cthulhu 7, with a bonus die",
    cases: [{ skill: 45 }, { skill: 70 }],
    dice: [
      { count: 1, sides: 10, read: { units: "face - 1" } },
      { count: 1, sides: 10, read: { tens: "10 * (face - 1)" } },
      { count: 1, sides: 10, read: { other: "10 * (face - 1)" } },
    ],
    results: { roll: "min(tens + units ? tens + units : 100, other + units ? other + units : 100)" },
    grades: grades({ extreme: "roll <= skill / 5", hard: "roll <= skill / 2", regular: "roll <= skill" }, "failure"),
    sides: () => many(3, 10),
    grade({ skill }, [units, ...tens]) {
      const roll = Math.min(...tens.map((face) => Number(`${face - 1}${units - 1}`) || 100));
      return ["failure", "regular", "hard", "extreme"][showing([1, 2, 5], (part) => roll * part <= skill)];
    },
  },
  {
    game: "Vampire 5",
    cases: [{ pool: 4, need: 3 }],
    dice: [{ count: "pool", sides: 10, read: { hits: "face >= 6", tens: "face == 10" } }],
    results: { total: "hits + tens - tens % 2" },
    grades: grades({ critical: "total >= need && tens > 1", win: "total >= need" }, "failure"),
    sides: ({ pool }) => many(pool, 10),
    grade({ need }, faces) {
      const pairs = Math.floor(showing(faces, (face) => face === 10) / 2);
      return showing(faces, (face) => face > 5) + 2 * pairs < need ? "failure" : pairs ? "critical" : "win";
    },
  },
  {
    game: "Roll and keep, with no explosion",
    cases: [
      { rolled: 5, kept: 3, target: 14 },
      { rolled: 2, kept: 3, target: 7 },
      { rolled: 3, kept: 0, target: 1 },
    ],
    dice: [{ count: "rolled", sides: 6, keep: { count: "kept", which: "highest" }, read: { ...read, low: "lowest" } }],
    grades: grades({ clean: "roll >= target && low > 3", success: "roll >= target" }, "failure"),
    sides: ({ rolled }) => many(rolled, 6),
    grade({ kept, target }, faces) {
      const best = falling(faces).slice(0, kept);
      return sum(best) < target ? "failure" : best.at(-1) > 3 ? "clean" : "success";
    },
  },
];

/** Every way in which dice with these sides can fall. */
export function everyThrow([sides, ...others]: number[]): number[][] {
  if (!sides) return [[]];
  return everyThrow(others).flatMap((rest) => Array.from({ length: sides }, (_, face) => [face + 1, ...rest]));
}
