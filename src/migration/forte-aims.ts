import type { Data } from "../platform/documents.ts";

/** Migration 1: a Government Sanctioned forté's benefit was only text. Those in the system's own words now add it. */
export function aimFortes(system: Data): void {
  const { kind, benefit } = system;
  if (kind !== "forte" || typeof benefit !== "string" || "forteAim" in system) return;
  const [, damage, faces] = /^For every 10 ranks, (?:(deal 1 more damage)|(add \+1 to each face))/.exec(benefit) ?? [];
  if (!damage && !faces) return;
  system.forteAim = damage ? "damage" : "faces";
  system.isConstant = /with a service pistol\.$/.test(benefit);
}
