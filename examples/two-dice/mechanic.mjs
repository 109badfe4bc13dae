// Roll 2d6 and add a modifier. Reaching the target number is a success, and beating it by 4 a triumph.
const FACES = [1, 2, 3, 4, 5, 6];
const GRADES = ["failure", "success", "triumph"];

function resolve({ modifier, target }, [first, second]) {
  const total = first + second + modifier;
  if (target === undefined) return { total };
  return { total, grade: total >= target + 4 ? "triumph" : total >= target ? "success" : "failure" };
}

function odds(check) {
  const results = FACES.flatMap((first) => FACES.map((second) => resolve(check, [first, second])));
  const chanceOf = (grade) => results.filter((result) => result.grade === grade).length / results.length;
  return { grades: Object.fromEntries(GRADES.map((grade) => [grade, chanceOf(grade)])) };
}

export const mechanic = {
  grades: GRADES,
  startingDice: () => ({ count: 2, sides: 6 }),
  extraDiceDue: () => 0,
  markDice: (_check, faces) => faces.map((face) => ({ face })),
  isSuccess: (grade) => grade !== "failure",
  resolve,
  odds,
};
