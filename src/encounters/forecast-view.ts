import { actorModel } from "../characters/owner.ts";
import { verdict, type Verdict } from "../checks/check-view.ts";
import { clamp, sum } from "../engine/core/numbers.ts";
import { MOST_ROUNDS, type FightFigures } from "../engine/forecast/fights.ts";
import { fightVerdict, LEAST_WINS, marginOfError, type FightVerdict } from "../engine/forecast/verdict.ts";
import { isSingleUse } from "../items/equipment.ts";
import { ItemModel } from "../items/item.ts";
import { percent, t } from "../platform/text.ts";
import { MOST_ON_A_SIDE, type Forecaster, type Group, type Sides } from "./forecaster.ts";

const TONES: Record<FightVerdict, Verdict["tone"]> = {
  easy: "great",
  fair: "good",
  hard: "nearMiss",
  deadly: "worst",
  stalemate: "open",
};

/** The chart of rounds puts the longest fights together in its last column. */
const MOST_COLUMNS = 15;

const width = (share: number) => (share * 100).toFixed(2);
const tenths = (value: number) => value.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });

/** No run of fights shows that something is certain, or impossible. */
function estimate(share: number): string {
  return percent(clamp(share, { min: 0.001, max: 0.999 }));
}

function lengthsView({ lengths }: FightFigures) {
  const shares = [...lengths.slice(0, MOST_COLUMNS - 1), sum(lengths.slice(MOST_COLUMNS - 1))];
  const shown = shares.slice(0, shares.findLastIndex((share) => share >= 0.005) + 1);
  return shown.map((share, index) => ({
    round: index === MOST_COLUMNS - 1 ? `${MOST_COLUMNS}+` : String(index + 1),
    chance: estimate(share),
    height: width(share / Math.max(...shown)),
  }));
}

function risksView(heroes: readonly Group[], { risks }: FightFigures) {
  const owners = heroes.flatMap((group) => Array.from({ length: group.count }, () => group));
  return heroes.map((group) => {
    const own = risks.filter((_, index) => owners[index] === group);
    const [falls, dies] = [
      sum(own.map((each) => each.falls)) / own.length,
      sum(own.map((each) => each.dies)) / own.length,
    ];
    const text = t("Forecast.risk", { falls: estimate(falls), dies: estimate(dies) });
    return { name: group.name, text, down: width(falls - dies), dead: width(dies) };
  });
}

/** The unlinked tokens of one actor are one row, for as long as they fight alike. */
function matchUpsView(forecaster: Forecaster, attackers: readonly Group[], defenders: readonly Group[]) {
  const fighting = (side: readonly Group[]) => side.filter(({ model }) => forecaster.fateOf(model) === "standing");
  const cell = (attacker: Group, defender: Group) => {
    const best = forecaster.matchUp(attacker.model, defender.model);
    const harm = t("Forecast.meanHarm", { harm: tenths(best?.meanHarm ?? 0) });
    return { weapon: best?.label ?? "", hits: percent(best?.hits ?? 0), harm, isHarmless: !best?.blows.length };
  };
  const merged = (side: readonly Group[], figures: (group: Group) => unknown) => {
    const byLikeness = new Map<string, Group>();
    for (const group of side) {
      const key = JSON.stringify([group.model.parent.id, figures(group)]);
      byLikeness.set(key, byLikeness.has(key) ? { ...group, name: group.model.parent.name } : group);
    }
    return [...byLikeness.values()];
  };
  const columns = merged(fighting(defenders), (one) => fighting(attackers).map((other) => cell(other, one)));
  const rows = merged(fighting(attackers), (one) => columns.map((other) => cell(one, other))).map((attacker) => {
    const cells = columns.map((defender) => ({ ...cell(attacker, defender), name: defender.name }));
    const spared = cells.filter(({ isHarmless }) => isHarmless).map(({ name }) => name);
    const key = cells.some(({ weapon }) => weapon) ? "cannotHurt" : "noAttack";
    const warning = spared.length ? t(`Forecast.${key}`, { name: attacker.name, others: spared.join(", ") }) : "";
    return { name: attacker.name, cells, warning };
  });
  return { columns: columns.map(({ name }) => name), rows };
}

/** What they could do that the fights leave out. */
function unusedBy(groups: readonly Group[]): string {
  const items = groups.flatMap(({ model }) => model.itemsOf(ItemModel));
  const unused = items.filter((item) => item.actions.length || item.actsByOwnRoll || isSingleUse(item));
  const names = new Set(unused.map(({ label }) => label));
  return names.size ? t("Forecast.unused", { names: [...names].join(", ") }) : "";
}

export function forecastView(forecaster: Forecaster, sides: Sides, figures: FightFigures) {
  const [heroes, foes] = sides;
  const { wins, draws, fights } = figures;
  const result = fightVerdict(figures);
  const tables = [
    { label: t("Forecast.heroesAttack"), ...matchUpsView(forecaster, heroes, foes) },
    { label: t("Forecast.foesAttack"), ...matchUpsView(forecaster, foes, heroes) },
  ];
  const fallen = sides.flat().filter(({ model }) => forecaster.fateOf(model) !== "standing");
  const shares = [
    { key: "wins", tone: "good", share: wins[0] },
    { key: "draws", tone: "open", share: draws },
    { key: "losses", tone: "bad", share: wins[1] },
  ] as const;
  return {
    verdict: verdict(t(`Forecast.Verdict.${result}`), TONES[result]),
    summary: t("Forecast.summary", { chance: estimate(wins[0]), rounds: tenths(figures.rounds) }),
    margin: t("Forecast.margin", {
      fights: fights.toLocaleString(game.i18n.lang),
      margin: tenths(Math.max(0.1, 100 * marginOfError(wins[0], fights))),
    }),
    grades: shares
      .filter(({ share }) => share)
      .map(({ key, tone, share }) => ({
        label: t(`Forecast.${key}`),
        tone,
        chance: estimate(share),
        share: width(share),
      })),
    lengths: lengthsView(figures),
    risks: risksView(heroes, figures),
    tables,
    warnings: [
      ...fallen.map(({ name }) => t("Forecast.cannotAct", { name })),
      ...tables.flatMap(({ rows }) => rows.map(({ warning }) => warning).filter(Boolean)),
    ],
    notes: [t("Forecast.tactics", { rounds: MOST_ROUNDS }), t("Forecast.leftOut"), unusedBy(sides.flat())].filter(
      Boolean,
    ),
  };
}

/** How many of each kind of foe, with no others, make a fair fight and a hard one. */
export async function balanceView(forecaster: Forecaster, [heroes, foes]: Sides, signal: AbortSignal) {
  const kinds = new Map(foes.map((foe) => [foe.model.parent.id, foe]));
  const rows = [];
  for (const foe of kinds.values()) {
    const model = actorModel(foe.model.parent.token?.baseActor) ?? foe.model;
    const most = async (wins: number) => {
      const count = await forecaster.mostBeaten(heroes, { ...foe, model }, wins, signal);
      return count === MOST_ON_A_SIDE ? `${count}+` : count ? String(count) : t("Forecast.notEvenOne");
    };
    const { easy, fair, hard } = LEAST_WINS;
    rows.push({ name: model.parent.name, counts: [await most(easy), await most(fair), await most(hard)] });
  }
  return rows;
}
