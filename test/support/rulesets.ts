import { readFileSync } from "node:fs";

const { documentTypes } = JSON.parse(readFileSync(new URL("../../system.json", import.meta.url), "utf8"));

/** The id of every ruleset, so that a new one is tested without being listed. */
export const RULESETS = Object.keys(documentTypes.Actor).flatMap(
  (type) => /^(?!custom)(.+)Character$/.exec(type)?.[1] ?? [],
);

export const packOf = (id: string, kind: string) =>
  `${id.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}-${kind}`;
