import { IP_RANGE, tidy, type Training } from "./skills.ts";

interface Tallies {
  ip: number;
  ipInPlay: number;
  ipThisYear: number;
}

/**
 * The IP that keep a skill's level, and its way to the next, at another complexity. The difference counts as gained
 * in play, so that what was spent at creation stays within its budget.
 */
export function atComplexity(skill: Training & Tallies, complexity: number): Tallies {
  const scaled = (ip: number) => Math.min(IP_RANGE.max, tidy((ip * complexity) / skill.complexity));
  const ip = scaled(skill.ip);
  return { ip, ipInPlay: tidy(skill.ipInPlay + ip - skill.ip), ipThisYear: scaled(skill.ipThisYear) };
}
