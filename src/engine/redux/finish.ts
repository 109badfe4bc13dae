import { rollFace } from "../core/mechanic.ts";
import type { Random } from "../core/mechanic.ts";
import { sum } from "../core/numbers.ts";
import { SIDES } from "./check.ts";
import { CLASSIC_STARTING, classicBudgets, ratingSpent, startingCap, statBudget, studyBudget } from "./creation.ts";
import type { Build, BuildSkill } from "./creation.ts";
import { ipAfter, ipForLevel, levelForIp, SKILL_KEYS, skillCap } from "./skills.ts";
import { AVERAGE_STAT, STAT_RANGE, STATS } from "./stats.ts";
import type { Stat } from "./stats.ts";

/** Few enough that each comes out at a useful level. */
const SKILLS_TO_STUDY = 10;
/** Simple skills are so cheap that they would otherwise all be mastered. */
const COMFORTABLE_LEVEL = 7;
/** The most of the study that the profession's first skill takes before the others have theirs. */
const SIGNATURE_SHARE = 0.5;
const SIGNATURE_WEIGHT = 3;
const ESSENTIAL_SKILLS: readonly string[] = Object.values(SKILL_KEYS);

function shuffled<T>(values: readonly T[], random: Random): T[] {
  const tickets = values.map((value) => ({ value, ticket: random() }));
  return tickets.sort((first, second) => first.ticket - second.ticket).map(({ value }) => value);
}

/** How much the character's work leans on a Stat. */
function useOf({ skills }: Build, stat: Stat): number {
  const users = skills.filter((skill) => skill.stat === stat);
  return sum(users.map(({ career, signature }) => Number(career ?? false) + (signature ? SIGNATURE_WEIGHT : 0)));
}

/** The lowest value at which a Stat keeps its skills within their caps. */
function floorOf(build: Build, stat: Stat): number {
  const levels = build.classic ? [] : build.skills.filter((skill) => skill.stat === stat).map(levelForIp);
  return Math.max(STAT_RANGE.min, ...levels.map((level) => Math.ceil(level / skillCap(1))));
}

/** Spare points go first to a Stat that holds a skill back, and then by lot, weighted towards the profession. */
function raiseStats(build: Build, random: Random): void {
  const { spent, total } = statBudget(build);
  for (let left = total - spent; left > 0; left--) {
    const open = STATS.filter((stat) => build.stats[stat] < STAT_RANGE.max);
    const tickets = open.flatMap((stat) => Array.from({ length: 1 + useOf(build, stat) }, () => stat));
    const stat = open.find((key) => build.stats[key] < floorOf(build, key)) ?? shuffled(tickets, random)[0];
    if (!stat) return;
    build.stats[stat] += 1;
  }
}

/** Takes the points over the total evenly, sparing what the profession needs and what the player raised. */
function lowerStats(build: Build, random: Random): void {
  const { spent, total } = statBudget(build);
  const raised = STATS.filter((stat) => build.stats[stat] > AVERAGE_STAT);
  const slack = (stat: Stat) => build.stats[stat] - useOf(build, stat) / 2 - (raised.includes(stat) ? AVERAGE_STAT : 0);
  for (let over = spent - total; over > 0; over--) {
    const open = STATS.filter((stat) => build.stats[stat] > floorOf(build, stat));
    const [stat] = shuffled(open, random).sort((first, second) => slack(second) - slack(first));
    if (!stat) return;
    build.stats[stat] -= 1;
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
  const signature = chosen.find((skill) => skill.signature);
  if (signature) {
    const reserve = left * (1 - SIGNATURE_SHARE);
    const highest = Math.min(COMFORTABLE_LEVEL, startingCap(build, signature));
    while (levelForIp(signature) < highest && left - price(signature) >= reserve) {
      left -= price(signature);
      signature.ip = nextLevelIp(signature);
    }
    buyLevels(chosen, 1);
    // No cheap skill outgrows the one that the character is known for.
    for (let level = levelForIp(signature); level < COMFORTABLE_LEVEL; level++) {
      buyLevels(chosen, level);
      buyLevels([signature], level + 1);
    }
  }
  buyLevels(chosen, COMFORTABLE_LEVEL);
  buyLevels(chosen, Infinity);
  buyLevels(preferred, Infinity);
}

function spendClassicPoints(build: Build, preferred: BuildSkill[]): void {
  const left = (pool: keyof ReturnType<typeof classicBudgets>) => {
    const { spent, total } = classicBudgets(build)[pool];
    return Math.max(0, total - spent);
  };
  const raiseLowest = (skills: BuildSkill[], points: number, highest: number = CLASSIC_STARTING.level) => {
    for (let point = 0; point < points; point++) {
      const [lowest] = skills.toSorted((first, second) => levelForIp(first) - levelForIp(second));
      if (lowest && levelForIp(lowest) < highest) lowest.ip = nextLevelIp(lowest);
    }
  };
  const career = () => preferred.filter((skill) => skill.career);
  const others = () => preferred.filter((skill) => !skill.career);

  for (const skill of others().slice(0, left("careerSkills"))) skill.career = true;
  raiseLowest(
    preferred.filter(({ signature }) => signature),
    left("careerPoints"),
    COMFORTABLE_LEVEL,
  );
  raiseLowest(career(), left("careerPoints"));
  raiseLowest(others().slice(0, 4), left("freePoints"));
  raiseLowest(career(), left("freePoints"));
}

/** Spends whatever is left within the rules, and keeps every choice that they allow. */
export function finishCreation(unfinished: Build, random: Random): Build {
  const build = {
    ...unfinished,
    stats: { ...unfinished.stats },
    skills: unfinished.skills.map((skill) => ({ ...skill })),
  };
  if (build.classic && typeof build.statPoints !== "number") {
    build.statPoints = sum(Array.from({ length: CLASSIC_STARTING.statDice }, () => rollFace(SIDES, random)));
  }
  // Nobody chose a new character's average Stats, and the dice of classic play leave no choice.
  if (build.classic || STATS.every((stat) => build.stats[stat] === AVERAGE_STAT)) lowerStats(build, random);
  raiseStats(build, random);
  (build.classic ? spendClassicPoints : spendStudy)(build, byPreference(build, random));
  return build;
}
