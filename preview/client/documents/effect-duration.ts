import { CONFIG } from "../core/config.ts";
import { game } from "../core/globals.ts";
import { isV14 } from "../core/release.ts";
import { asData, type Data } from "../utils/index.ts";
import type { ActiveEffect, Actor } from "./index.ts";

const SECONDS: Record<string, number> = {
  seconds: 1,
  minutes: 60,
  hours: 3600,
  days: 86_400,
  months: 2_592_000,
  years: 31_536_000,
};

interface Span {
  value: number;
  units: string;
  start: Data;
}

/** How long an effect lasts, in the terms of either generation, or undefined if it has no end. */
export function spanOf({ _source }: ActiveEffect): Span | undefined {
  const duration = asData(_source.duration);
  const units = isV14() ? String(duration.units) : ["seconds", "rounds", "turns"].find((name) => duration[name]);
  const value = isV14() ? duration.value : duration[units ?? ""];
  const v13Start = { time: duration.startTime, round: duration.startRound, turn: duration.startTurn };
  return units && typeof value === "number"
    ? { value, units, start: isV14() ? asData(_source.start) : v13Start }
    : undefined;
}

export function remainingOf({ value, units, start }: Span): number {
  const { combat, time } = game;
  const seconds = SECONDS[units];
  if (seconds) return value - (time.worldTime - Number(start.time ?? time.worldTime)) / seconds;
  if (!combat) return value;
  const rounds = combat.round - Number(start.round ?? combat.round);
  const turns = rounds * combat.turns.length + (combat.turn ?? 0) - Number(start.turn ?? 0);
  return Math.max(0, value - (units === "rounds" ? rounds : turns));
}

/** The update that marks an effect as starting now. */
export function startingNow(): Data {
  const [time, combat] = [game.time.worldTime, game.combat?.started ? game.combat : undefined];
  const [round, turn] = [combat?.round ?? null, combat?.turn ?? null];
  if (!isV14()) return { duration: { startTime: time, startRound: round, startTurn: turn } };
  return { start: { time, round, turn, combat: combat?.id ?? null, combatant: combat?.combatant?.id ?? null } };
}

/** V14 marks or deletes the effects whose time is up. V13 lets them run on. */
export async function expireEffects(actors: (Actor | null)[], event?: string): Promise<void> {
  const action = isV14() ? CONFIG.ActiveEffect.expiryAction : null;
  if (!action) return;
  for (const effect of new Set(actors.flatMap((actor) => actor?.appliedEffects ?? []))) {
    if (!effect.isExpiryTrackable) continue;
    const span = spanOf(effect);
    const { expiry } = effect.duration;
    const isDue = span ? remainingOf(span) <= 0 && (!expiry || expiry === event) : Boolean(expiry) && expiry === event;
    if (isDue) await (action === "delete" ? effect.delete() : effect.update({ "duration.expired": true }));
  }
}
