import type { ActorModel } from "../characters/actor.ts";
import { actorModel } from "../characters/owner.ts";
import { loadSkillList } from "../characters/skill-list.ts";
import { withTargetNumber } from "../contract/check-rules.ts";
import type { CheckOptions } from "../contract/check.ts";
import { keepingTurnsLeft } from "../effects/timed-effects.ts";
import type { Part } from "../engine/core/parts.ts";
import { compareStandings, type Standing } from "../engine/core/turn-order.ts";
import { type Data, requireId, updateCombatants } from "../platform/documents.ts";
import { type CardFields, currentVisibility, postCard, type Visibility } from "../platform/messages.ts";
import { combatantName } from "../platform/mob-names.ts";
import { inform } from "../platform/notify.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { numeral, t } from "../platform/text.ts";
import { publicName, tokenOf } from "../platform/tokens.ts";
import { combatantsOf, isUnseen, standingOf } from "../table/standing.ts";
import type { InitiativeCard } from "./initiative-card.ts";
import { type Move, orderChanges, reorder, updateFor } from "./turn-order.ts";

export interface InitiativeRow {
  name: string;
  ruleset: string;
  total: number;
  faces: number[];
  parts: Part[];
}

/** A roll, and the standing that it is to replace. */
type Entry = Move & { from: Standing };

/** Those whose dice are being rolled or sent, for whom a second click must not roll again. */
const rolling = new WeakSet<Combatant.Implementation>();

export function initiativeRoll(actor: ActorModel, options: CheckOptions = {}) {
  const { rules } = actor.ruleset;
  const plan = actor.planCheck("initiative", options);
  return { plan, roll: rules.Roll.fromCheck(withTargetNumber(rules, plan.check, plan.target)) };
}

/** Nobody is asked to roll by hand for a roll-off that may never count. */
async function placeFor(initiative: number, actor?: ActorModel): Promise<Move["to"]> {
  const roll = actor && initiativeRoll(actor, { rollOff: true }).roll;
  await roll?.evaluate({ allowInteractive: false });
  const rollOff = roll && actor.ruleset.rules.score(roll.outcome);
  return { initiative, rollOff: rollOff ?? 0, lot: Math.random(), delayed: false };
}

async function rollByRules(actor: ActorModel) {
  const { id: ruleset, rules } = actor.ruleset;
  await loadSkillList(actor.ruleset);
  const { plan, roll } = initiativeRoll(actor);
  // A GM who rolls by hand is not asked for the dice of a whole mob.
  await roll.evaluate({ allowInteractive: actor.isCharacter });
  return { roll, ruleset, total: rules.score(roll.outcome) ?? 0, faces: roll.faces, parts: plan.parts };
}

/** For a combatant with no actor, such as a hazard. */
async function rollPlainFormula(combatant: Combatant.Implementation) {
  const roll = await combatant.getInitiativeRoll().evaluate({ allowInteractive: false });
  const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
  return { roll, ruleset: "", total: roll.total, faces, parts: [] };
}

async function rollFor(combatant: Combatant.Implementation, from: Standing) {
  const actor = actorModel(combatant.actor);
  const { roll, ...result } = await (actor ? rollByRules(actor) : rollPlainFormula(combatant));
  const row: InitiativeRow = { name: combatantName(combatant), ...result };
  return { combatant, from, to: await placeFor(row.total, actor), roll, row };
}

/**
 * Two users or tabs may roll for one combatant at once. Each hears the writes in the server's order, so the later one
 * knows that it lost, and puts the earlier roll back. Resolves to those for whom it lost.
 */
async function writeUnlessBeaten(combat: Combat.Implementation, updates: Data[]): Promise<Combatant.Implementation[]> {
  const heard = new Map<Combatant.Implementation, Standing[]>();
  const listener = Hooks.on("updateCombatant", (combatant, changes) => {
    const isRoll = foundry.utils.hasProperty(changes, `flags.${SYSTEM_ID}.lot`);
    const isOurs = combatant.parent === combat && updates.some(({ _id }) => _id === combatant.id);
    if (isRoll && isOurs) heard.set(combatant, [...(heard.get(combatant) ?? []), standingOf(combatant)]);
  });
  await updateCombatants(combat, updates).finally(() => Hooks.off("updateCombatant", listener));
  const lost = [...heard].flatMap(([combatant, [first, second]]): Move[] =>
    first && second
      ? [{ combatant, to: { initiative: first.initiative, rollOff: first.rollOff, lot: first.lot } }]
      : [],
  );
  const restored = lost.map((move) => updateFor(move));
  if (restored.length) await updateCombatants(combat, restored);
  return lost.map(({ combatant }) => combatant);
}

/** Resolves to the rolls that count: those for whom no other roll came first. */
function enter<Rolled extends Entry>(combat: Combat.Implementation, entries: Rolled[]): Promise<Rolled[]> {
  return orderChanges.run(requireId(combat), async () => {
    const fresh = entries.filter(
      ({ combatant, from }) => combat.combatants.has(from.id) && standingOf(combatant).lot === from.lot,
    );
    if (!fresh.length) return [];
    const lost: Combatant.Implementation[] = [];
    const write: typeof updateCombatants = async (...batch) => void lost.push(...(await writeUnlessBeaten(...batch)));
    const movers = fresh.map(({ combatant }) => combatant);
    await keepingTurnsLeft(movers, () => reorder(combat, fresh, { write }));
    return fresh.filter(({ combatant }) => !lost.includes(combatant));
  });
}

async function postInitiative(results: { row: InitiativeRow }[], rolls: Roll[], visibility: Visibility): Promise<void> {
  if (!results.length) return;
  const title = t("Check.initiative");
  const system: CardFields<InitiativeCard> = { rows: results.map(({ row }) => row).sort((a, b) => b.total - a.total) };
  await postCard<InitiativeCard>({ type: "initiative", system, title, alias: title, rolls }, visibility);
}

async function rollAndPost(combat: Combat.Implementation, combatants: Combatant.Implementation[]): Promise<void> {
  const rolled = [];
  for (const [combatant, from] of combatants.map((one) => [one, standingOf(one)] as const)) {
    rolled.push(await rollFor(combatant, from));
  }
  const results = await enter(combat, rolled);
  results.sort((a, b) => compareStandings(standingOf(a.combatant), standingOf(b.combatant)));
  const seen = results.filter(({ combatant }) => !isUnseen(combatant));
  const hidden = results.filter((result) => !seen.includes(result));
  const rolls = seen.map(({ roll }) => roll).filter((roll) => roll.dice.length);
  await postInitiative(seen, rolls, currentVisibility());
  // A whisper that carries rolls shows as a placeholder to everyone, which would give the ambush away.
  await postInitiative(hidden, [], "gm");
}

/** One batch of updates and one card, with a second for the GM that holds the hidden combatants. */
export async function rollInitiative(
  combat: Combat.Implementation,
  combatants: Combatant.Implementation[],
): Promise<void> {
  const due = [...new Set(combatants)].filter((combatant) => !rolling.has(combatant));
  for (const combatant of due) rolling.add(combatant);
  await rollAndPost(combat, due).finally(() => due.forEach((combatant) => rolling.delete(combatant)));
}

/** A roll from the sheet must not give away a row that is hidden in the tracker. */
export function initiativeDefaults(actor: Actor.Implementation): CheckOptions {
  const listed = game.combat ? combatantsOf(actor, game.combat) : [];
  if (!listed.length || !listed.every(isUnseen)) return {};
  return currentVisibility() === "public" ? { unseen: true, visibility: "gm" } : { unseen: true };
}

/** Adds its token to the combat if it is not there yet. */
async function findOrJoin(actor: Actor.Implementation, combat: Combat.Implementation) {
  const token = tokenOf(actor);
  if (token && token.parent === canvas.scene && !combatantsOf(actor, combat).length) {
    const { id: tokenId, actorId, hidden, parent } = token;
    await combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, hidden, sceneId: parent?.id }]);
  }
  const listed = combatantsOf(actor, combat);
  return listed.find(({ initiative }) => initiative === null) ?? listed[0];
}

/** Puts a total that was rolled from the sheet in the tracker. As there, only a GM may roll again. */
export async function enterInitiative(
  actor: ActorModel,
  setup: { check: object; target: number | null },
  faces: number[],
): Promise<void> {
  const { combat } = game;
  if (!combat) return;
  const combatant = await orderChanges.run(requireId(combat), () => findOrJoin(actor.parent, combat));
  if (!combatant) {
    inform(t("Combat.notEntered", { name: publicName(actor.parent) }));
    return;
  }
  const { rules } = actor.ruleset;
  const total = rules.score(rules.mechanic.resolve(withTargetNumber(rules, setup.check, setup.target), faces)) ?? 0;
  const from = standingOf(combatant);
  const mayRoll = from.initiative === null || game.user.isGM;
  const entered = mayRoll ? await enter(combat, [{ combatant, from, to: await placeFor(total, actor) }]) : [];
  if (entered.length) return;
  inform(
    t("Combat.keepsInitiative", { name: combatantName(combatant), initiative: numeral(combatant.initiative ?? 0) }),
  );
}
