import { actionsOf, runAction } from "../actions/action-list.ts";
import { rollMacro } from "../actions/hotbar.ts";
import { undoCard } from "../cards/card.ts";
import { ActorModel } from "../characters/actor.ts";
import { HitPointActor } from "../characters/hit-point-actor.ts";
import { SkillModel, SubskillModel } from "../characters/skill.ts";
import { delayUntilAfter } from "../combat/delay.ts";
import { toggleSurprise } from "../combat/turn-order.ts";
import { CheckRoll } from "../contract/check-roll.ts";
import { defineRuleset } from "../contract/define-ruleset.ts";
import { allRulesets } from "../contract/registry.ts";
import { CustomRoll } from "../custom/custom-roll.ts";
import { bonusFields } from "../effects/bonuses.ts";
import { openEncounter } from "../encounters/encounter-screen.ts";
import { forecast } from "../encounters/macros.ts";
import { squadAttack } from "../encounters/squad.ts";
import { totalOf } from "../engine/core/parts.ts";
import * as engine from "../engine/index.ts";
import { fieldControl } from "../forms/controls.ts";
import { hitPointHarm } from "../harm/damage.ts";
import { HarmableModel } from "../harm/harmable.ts";
import { HitPointThing } from "../harm/hit-points.ts";
import { applyDamage, undoDamage } from "../harm/macros.ts";
import { postDamage } from "../harm/post-damage.ts";
import { ArmourModel, DiceWeaponModel, GearModel, WeaponModel } from "../items/equipment.ts";
import { HolderModel } from "../items/holder.ts";
import { ItemModel } from "../items/item.ts";
import { rest } from "../ledger/rest.ts";
import { distanceBetweenTokens } from "../map/measure.ts";
import { migrations } from "../migration/migrations.ts";
import { createNpcsFromLines } from "../npcs/from-lines.ts";
import { npcLine } from "../npcs/line-notation.ts";
import { askForQuickNpc } from "../npcs/quick-form.ts";
import { startContest } from "../requests/contest.ts";
import { requestRoll, type RequestOptions } from "../requests/request.ts";
import { SkillwrightActorSheet } from "../sheets/actor-sheet.ts";
import { SkillwrightItemSheet } from "../sheets/item-sheet.ts";
import { startTask, type TaskOptions } from "../tasks/start-task.ts";
import { give } from "../trade/macros.ts";
import { migrateWorld } from "./migration.ts";
import { openBrowser, openLists, openParty, openWorkshop } from "./tools.ts";

/** `game.system.api`. Macros and modules store these names, so they stay. */
export const api = {
  engine,
  get dice() {
    const classes = [...allRulesets().map(({ rules }) => rules.Roll), CustomRoll];
    return Object.fromEntries(classes.map((Roll) => [Roll.name, Roll]));
  },
  defineRuleset,
  classes: {
    HolderModel,
    HarmableModel,
    HitPointThing,
    ActorModel,
    HitPointActor,
    ItemModel,
    SkillModel,
    SubskillModel,
    GearModel,
    WeaponModel,
    DiceWeaponModel,
    ArmourModel,
    CheckRoll,
    SkillwrightActorSheet,
    SkillwrightItemSheet,
  },
  helpers: { bonusFields, fieldControl, hitPointHarm, rest, totalOf },
  rollMacro,
  requestRoll: (options?: RequestOptions) => requestRoll(options),
  startContest,
  startTask: (options?: TaskOptions) => startTask(options),
  squadAttack,
  forecast,
  postDamage,
  applyDamage,
  undoDamage,
  undo: undoCard,
  give,
  distanceBetween: distanceBetweenTokens,
  createNpcsFromLines,
  npcLine,
  actionsOf,
  runAction,
  openParty,
  openBrowser,
  openEncounter,
  openLists,
  openWorkshop,
  quickNpc: askForQuickNpc,
  toggleSurprise,
  delayUntilAfter,
  migrations,
  migrateWorld: () => migrateWorld(true),
};
