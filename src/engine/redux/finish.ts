import { rollFace } from "../core/mechanic.ts";
import type { Random } from "../core/mechanic.ts";
import { sum } from "../core/numbers.ts";
import { SIDES } from "./check.ts";
import { CLASSIC_STARTING, classicBudgets, ratingSpent, startingCap, statBudget, studyBudget } from "./creation.ts";
import type { Build, BuildSkill } from "./creation.ts";
import { ipAfter, ipForLevel, levelForIp, SKILL_KEYS } from "./skills.ts";
import { STAT_RANGE, STATS } from "./stats.ts";

/** Few enough that each comes out at a useful level. */
const SKILLS_TO_STUDY = 10;
/** Simple skills are so cheap that they would otherwise all be mastered. */
const COMFORTABLE_LEVEL = 7;
const ESSENTIAL_SKILLS: readonly string[] = Object.values(SKILL_KEYS);

function shuffled<T>(values: readonly T[], random: Random): T[] {
  const tickets = values.map((value) => ({ value, ticket: random() }));
  return tickets.sort((first, second) => first.ticket - second.ticket).map(({ value }) => value);
}

/** Moves random Stats by `step` until the points match or no Stat can move. */
function settleStats(build: Build, step: 1 | -1, random: Random): void {
  const { spent, total } = statBudget(build);
  const hasRoom = (value: number) => (step > 0 ? value < STAT_RANGE.max : value > STAT_RANGE.min);
  for (let left = (total - spent) * step; left > 0; left--) {
    const [stat] = shuffled(
      STATS.filter((key) => hasRoom(build.stats[key])),
      random,
    );
    if (!stat) return;
    build.stats[stat] += step;
  }
}

/** What the player began, then the career, then what everyone needs, then what the character has a talent for. */
function byPreference(build: Build, random: Random): BuildSkill[] {
  const appeal = ({ ip, key, stat, career }: BuildSkill) =>
    (ip > 0 ? 1000 : 0) +
    (career ? 500 : 0) +
    (ESSENTIAL_SKILLS.includes(key) ? 100 : 0) +
    Math.floor(build.stats[stat] / 2);
  return shuffled(build.skills, random).sort((first, second) => appeal(second) - appeal(first));
}

function nextLevelIp(skill: BuildSkill): number {
  return ipForLevel(skill.complexity, levelForIp(skill) + 1);
}

function spendStudy(build: Build, preferred: BuildSkill[]): void {
  const budget = studyBudget(build);
  let left = budget.spent < budget.total ? budget.total - ratingSpent(build) : 0;
  const talent = (skill: BuildSkill) => Math.max(1, build.stats[skill.stat]);
  const price = (skill: BuildSkill) => (nextLevelIp(skill) - skill.ip) / talent(skill);
  const chosen = preferred.filter(
    ({ ip, key, career }, index) => index < SKILLS_TO_STUDY || ip > 0 || career || ESSENTIAL_SKILLS.includes(key),
  );

  const buyLevels = (skills: BuildSkill[], highest: number) => {
    while (left > 0) {
      const [cheapest] = skills
        .filter((skill) => levelForIp(skill) < Math.min(highest, startingCap(build, skill)))
        .sort((first, second) => price(first) - price(second));
      if (!cheapest) return;
      const cost = price(cheapest);
      cheapest.ip = cost <= left ? nextLevelIp(cheapest) : ipAfter(cheapest.ip, left * talent(cheapest));
      left -= cost;
    }
  };
  buyLevels(chosen, COMFORTABLE_LEVEL);
  buyLevels(chosen, Infinity);
  buyLevels(preferred, Infinity);
}

function spendClassicPoints(build: Build, preferred: BuildSkill[]): void {
  const left = (pool: keyof ReturnType<typeof classicBudgets>) => {
    const { spent, total } = classicBudgets(build)[pool];
    return Math.max(0, total - spent);
  };
  const raiseLowest = (skills: BuildSkill[], points: number) => {
    for (let point = 0; point < points; point++) {
      const [lowest] = skills.toSorted((first, second) => levelForIp(first) - levelForIp(second));
      if (lowest && levelForIp(lowest) < CLASSIC_STARTING.level) lowest.ip = nextLevelIp(lowest);
    }
  };
  const career = () => preferred.filter((skill) => skill.career);
  const others = () => preferred.filter((skill) => !skill.career);

  for (const skill of others().slice(0, left("careerSkills"))) skill.career = true;
  raiseLowest(career(), left("careerPoints"));
  raiseLowest(others().slice(0, 4), left("freePoints"));
  raiseLowest(career(), left("freePoints"));
}

/** Spends whatever is left within the rules, and keeps every choice already made. */
export function finishCreation(unfinished: Build, random: Random): Build {
  const build = {
    ...unfinished,
    stats: { ...unfinished.stats },
    skills: unfinished.skills.map((skill) => ({ ...skill })),
  };
  if (build.classic && typeof build.statPoints !== "number") {
    build.statPoints = sum(Array.from({ length: CLASSIC_STARTING.statDice }, () => rollFace(SIDES, random)));
    // Stats set before the roll could not have known what it would allow.
    settleStats(build, -1, random);
  }
  settleStats(build, 1, random);
  (build.classic ? spendClassicPoints : spendStudy)(build, byPreference(build, random));
  return build;
}
