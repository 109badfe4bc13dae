// An independent account of what an actor should be: the rule texts, played over a plain list of events.

/** For each ruleset, an award and a purchase with the number that each adds to. */
export const GAMES = {
  skillTwenty: {
    system: { advancement: { experience: 100 } },
    award: ["awardExperience", "amount", "actor.system.advancement.experience"],
    buy: ["buySkillPoints", "actor.system.advancement.skillPoints"],
  },
  simpleTwenty: {
    award: ["awardSkillPoints", "amount", "actor.system.extras.skillPoints"],
    buy: ["spendSkillPoints", "total('points')"],
  },
  disciplines: {
    system: { feats: 30, level: 5 },
    award: ["awardFeats", "amount", "actor.system.feats"],
    buy: ["spendFeat", "actor.items.size"],
  },
  sanctioned: {
    award: ["awardPoints", "amount", "actor.system.awarded.primary"],
    buy: ["buyRanks", "total('ranks')"],
  },
  redux: { award: ["awardIp", "ip", "total('ip')"], buy: ["endYear", "total('ipThisYear')"] },
};

/** Runs in the page. */
export function observe([uuid, { award, buy }]) {
  const actor = fromUuidSync(uuid).actor ?? fromUuidSync(uuid);
  const total = (field) => actor.items.reduce((sum, { system }) => sum + (system[field] ?? 0), 0);
  const read = (source) => new Function("actor", "total", `return ${source}`)(actor, total);
  const { hp, tracks, criticalWounds = 0 } = actor.system;
  return {
    damage: hp?.damage ?? tracks.con.wounds,
    fatigue: tracks?.str.wounds ?? 0,
    marks: criticalWounds,
    statuses: [...actor.statuses].sort(),
    awarded: read(award[2]),
    bought: read(buy[1]),
    max: hp?.max ?? tracks.con.max,
    stamina: tracks?.str.max ?? 0,
  };
}

export const isDead = (id, { damage, max }) => id !== "disciplines" && damage >= 2 * max;

function heal(id, state, amount, revives) {
  if (isDead(id, state) && !revives) return;
  const spare = Math.max(0, amount - state.damage);
  state.damage -= amount - spare;
  state.fatigue = Math.max(0, state.fatigue - spare);
}

const PLAY = {
  hit(id, state, { amount, track, lethal }) {
    state[track === "str" ? "fatigue" : "damage"] += amount;
    if (lethal && state.damage >= state.max && !isDead(id, state)) state.marks++;
  },
  heal: (id, state, { amount, revives }) => heal(id, state, amount, revives),
  rest(id, state, { days }) {
    state.fatigue = 0;
    heal(id, state, days, false);
  },
  nudge: (_id, state, { by }) => (state.damage = Math.max(0, state.damage - by)),
  set: (_id, state, { damage }) => (state.damage = damage),
  award(id, state, { amount }) {
    state.awarded += amount;
    if (id === "redux") state.bought += amount;
  },
  buy(id, state) {
    if (id !== "redux") return void state.bought++;
    // The year's end takes a tenth of what was not learnt in it.
    state.awarded -= Math.round((state.awarded - state.bought) / 10);
    state.bought = 0;
  },
};

function statusesOf(id, state) {
  const { damage, fatigue, max, stamina } = state;
  if (id !== "disciplines") return damage < max ? [] : [isDead(id, state) ? "dead" : "outOfAction"];
  return [...(damage && damage >= max ? ["dying"] : []), ...(fatigue && fatigue >= stamina ? ["unconscious"] : [])];
}

/** `start` is what was observed before the first event. */
export function expected(id, start, events, { max, stamina } = start) {
  const state = { ...start, max, stamina };
  for (const event of events) if (!event.undone) PLAY[event.kind](id, state, event);
  return { ...state, statuses: statusesOf(id, state) };
}
