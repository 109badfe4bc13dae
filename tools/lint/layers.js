// @ts-check
// ESLint loads this file with plain Node, so its types are comments.
import path from "node:path";

/** The folders of src/, from the top down. Each imports only from those after it, types included. */
export const LAYERS = [
  "setup",
  "rulesets",
  "documents",
  "workshop",
  "custom",
  "encounters",
  "party",
  "sheets",
  "browser",
  "trade",
  "actions",
  "migration",
  "welcome",
  "npcs",
  "lists",
  "links",
  "tasks",
  "requests",
  "checks",
  "map",
  "combat",
  "ledger",
  "characters",
  "harm",
  "conditions",
  "cards",
  "effects",
  "items",
  "contract",
  "history",
  "table",
  "forms",
  "platform",
  "engine",
];

/** @param {string[]} file */
function layerOf(file) {
  const isEntry = file.length === 2;
  return isEntry ? -1 : LAYERS.indexOf(file[1] ?? "");
}

/** @param {string[]} file */
function rulesetOf([, folder, id, ...rest]) {
  const isRuleset =
    rest.length > 0 &&
    (folder === "rulesets" ||
      (folder === "engine" && !["core", "custom", "forecast", "lists", "map"].includes(id ?? "")));
  return isRuleset ? id : undefined;
}

/**
 * Only the two files that gather the rulesets name them.
 * @param {string[]} file
 */
function gathersRulesets(file) {
  return ["src/rulesets/index.ts", "src/engine/index.ts"].includes(file.join("/"));
}

/**
 * Why one file may not import another, if it may not. Paths are split at the slashes, from the project's root.
 * @param {string[]} from
 * @param {string[]} to
 */
export function importFault(from, to) {
  if (from[0] === "preview" && to[0] !== "preview") return "The preview host knows nothing of the system or its tools.";
  if (from[0] !== "src" || to.at(-1)?.endsWith(".json")) return undefined;
  if (to[0] !== "src") return "The system imports nothing from outside src/.";
  if (from[1] === "engine" && to[1] !== "engine") return "The engine depends on nothing else in src/.";
  const ruleset = rulesetOf(to);
  if (ruleset && ruleset !== rulesetOf(from) && !gathersRulesets(from)) {
    return rulesetOf(from) ? "One ruleset never imports another." : "Shared code never imports a ruleset.";
  }
  if (from.length > 2 && layerOf(from) < 0) return `Give src/${from[1] ?? ""}/ its place in tools/lint/layers.js.`;
  if (layerOf(to) >= layerOf(from)) return undefined;
  return `Imports run down the layers, and ${to[1] ?? ""} is above ${from[1] ?? ""}.`;
}

/** @type {import("eslint").Rule.RuleModule} */
export const layers = {
  meta: { type: "problem", schema: [{ type: "object", properties: { root: { type: "string" } } }] },
  create(context) {
    /** @param {string} file */
    const split = (file) => path.relative(context.options[0].root, file).split(path.sep);

    /** @param {import("estree").Node & { source?: import("estree").Node | null }} node */
    function check(node) {
      const target = node.source?.type === "Literal" ? String(node.source.value) : "";
      if (!target.startsWith(".")) return;
      const to = split(path.resolve(path.dirname(context.filename), target));
      const message = importFault(split(context.filename), to);
      if (message) context.report({ node, message });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
