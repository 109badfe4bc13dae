import type { ChangeRule } from "../engine/core/changes.ts";
import { typeDataModel, withFields } from "../platform/data-model.ts";
import { snapshot } from "../platform/fields.ts";
import { forgetHistory, type StoredSteps } from "./history.ts";

/** The data model of any actor whose changes are steps of a history, and so can be undone. */
export abstract class RecordedModel extends withFields(typeDataModel<Actor.Implementation>(), () => ({
  history: snapshot<StoredSteps>(),
})) {
  /** The rules that its history's changes may name. */
  get changeRules(): readonly ChangeRule[] {
    return [];
  }

  /** The ids of the statuses that follow from its wounds. They are put on and taken off for it. */
  get woundStatuses(): string[] {
    return [];
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    forgetHistory(this.parent);
  }
}

export function recordedModel(actor: { system: unknown } | null | undefined): RecordedModel | undefined {
  return actor?.system instanceof RecordedModel ? actor.system : undefined;
}
