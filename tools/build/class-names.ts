/** Worlds store these names: a message holds that of its Roll class, and a choice of sheet is `<scope>.<class name>`. */
const STORED = [
  ...["D20Roll", "D20PoolRoll", "ExplodingD10Roll", "SkillwrightItemSheet"],
  ...["SkillTwentySheet", "SimpleTwentySheet", "DisciplinesSheet", "SanctionedSheet", "ReduxSheet"],
];

/** Foundry names a window's hooks after its class, so a module can listen for `renderPartyScreen`. */
const HOOKED = ["FirstLaunch", "ListsWindow", "PartyScreen"];

/** The only classes whose names survive minifying. */
export const CLASS_NAMES = [...STORED, ...HOOKED];
