import type { SkillSet } from "../../contract/ruleset.ts";

const SPACE_SKILLS = ["spaceshipOperation", "fighterPilot"];
const LASERS = ["laserRapier", "laserPistol", "heavyLaserGun"];

/** The author lets each campaign have its own skills, and gives those for space. */
export const skillSets: SkillSet[] = [
  { id: "space" },
  {
    id: "modern",
    pack: "skillwright.skill-twenty-modern",
    without: { skills: SPACE_SKILLS, weapons: LASERS, armour: ["chainmail", "reflectiveArmour"] },
  },
  {
    id: "fantasy",
    pack: "skillwright.skill-twenty-fantasy",
    without: {
      skills: [...SPACE_SKILLS, "computerUse", "tinker", "drive"],
      weapons: [...LASERS, "pistol", "rifle"],
      armour: ["kevlar", "reflectiveArmour"],
    },
  },
];
