import { defineRuleset, type RulesetDefinition } from "../contract/define-ruleset.ts";
import { allRulesets, registerRuleset } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { announce } from "../platform/hooks.ts";
import { RULESETS } from "../rulesets/index.ts";

/** Registers the system's rulesets, and then those of modules. Foundry reports a listener that throws, and goes on. */
export function gatherRulesets(): Ruleset[] {
  RULESETS.forEach(registerRuleset);
  let isOpen = true;
  announce("registerRulesets", (definition: RulesetDefinition<never>) => {
    // Types and settings are registered straight after the hook, and Foundry does not wait for a listener.
    if (!isOpen) throw new Error("A ruleset must be registered before the listener returns.");
    registerRuleset(defineRuleset(definition));
  });
  isOpen = false;
  return allRulesets();
}
