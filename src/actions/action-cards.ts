import { CheckCard } from "../checks/check-card.ts";
import { checkView } from "../checks/check-view.ts";
import { failsAnyway, succeeded } from "../contract/check-rules.ts";
import { HarmCard } from "../harm/harm-card.ts";
import { withFields } from "../platform/data-model.ts";
import { text } from "../platform/fields.ts";
import type { Affected } from "./affected.ts";
import { attacksSpot } from "./aiming.ts";
import { useText, useView } from "./use-view.ts";
import { useName } from "./use.ts";
import { type UseCard, withUse } from "./with-use.ts";

function affectedOutcomes(card: UseCard) {
  return card.affected.map((each) => {
    const { uuid, name } = each;
    return {
      uuid,
      name,
      succeeded: card.reaches(each),
      saved: card.hasSaved(each),
      damage: card.harmTo(each)?.amount ?? 0,
    };
  });
}

/** An action that needs no roll of its user's. */
export class ActionCard extends withFields(withUse(HarmCard), () => ({ ruleset: text(), actor: text(), img: text() })) {
  protected get template(): string {
    return "chat/action";
  }

  reaches(): boolean {
    return true;
  }

  /** For macros and modules. These names stay. */
  get outcome() {
    return { succeeded: true, targets: [], affected: affectedOutcomes(this) };
  }

  protected context() {
    const { itemName, action } = this.use;
    const use = useView(this);
    const label = action.name === itemName ? "" : action.name;
    return { ruleset: this.ruleset, img: this.img, title: itemName, label, use, hasSeveralRows: use.rows.length > 1 };
  }

  toText(): string {
    return [`${this.parent.alias}: ${useName(this.use)}`, ...useText(useView(this))].join("\n");
  }
}

/** An action that goes through a check, an attack or a casting. */
export class ActionCheckCard extends withUse(CheckCard) {
  /** A check with no target number is for the GM to judge, so its action is on offer. */
  reaches({ uuid }: Affected): boolean {
    const { rules, card } = this.descriptor;
    if (attacksSpot(this.use.action)) return true;
    const works = card.works?.(this);
    const hit = this.targetGradings.find(({ defender }) => defender.uuid === uuid);
    if (hit) return works !== false && succeeded(rules, hit.result);
    return works ?? !failsAnyway(rules, this.grading.result);
  }

  override get wentWide(): boolean {
    return attacksSpot(this.use.action) && failsAnyway(this.descriptor.rules, this.grading.result);
  }

  override get outcome() {
    return { ...super.outcome, affected: affectedOutcomes(this) };
  }

  protected override context(): object {
    // Whoever is added to an attack would need a defence.
    const [check, use] = [checkView(this), useView(this, !this.attack)];
    return { ...check, use, mayRetarget: false, hasSeveralRows: check.hasSeveralRows || use.rows.length > 1 };
  }

  override toText(): string {
    return [super.toText(), ...useText(useView(this))].join("\n");
  }
}
