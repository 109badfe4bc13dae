import type { Edit } from "../../characters/actor.ts";
import type { CreationStep } from "../../engine/core/creation.ts";
import { recordOf } from "../../engine/core/numbers.ts";
import * as engine from "../../engine/redux/index.ts";
import { withFields } from "../../platform/data-model.ts";
import { storedValue } from "../../platform/documents.ts";
import { integerOrBlank, list, snapshot, text } from "../../platform/fields.ts";
import { ReduxActor } from "./actors.ts";
import { settings } from "./settings.ts";
import { ReduxSkill } from "./skill.ts";

export class ReduxCharacter extends withFields(ReduxActor, () => ({
  /** What the 9d10 of classic play came to. */
  statPoints: integerOrBlank(engine.STAT_POINT_RANGE),
  /** The key of the skill that takes the character's time when the whole party studies. */
  studying: text(),
  claims: list(snapshot<engine.StoredClaim>()),
})) {
  /** Average Stats already add up to the budget, so they say nothing about whether work has begun. */
  override get isBlank(): boolean {
    return this.itemsOf(ReduxSkill).every(({ ip }) => ip === 0);
  }

  /** As created: without effects, and without what has been learnt or forgotten since. */
  get build(): engine.Build {
    const classic = settings.classic.value;
    const taught = this.profession?.skills ?? [];
    return {
      classic,
      stats: recordOf(engine.STATS, (stat) => Number(storedValue(this.parent, `system.stats.${stat}`))),
      statPoints: classic ? this.statPoints : settings.statPoints.value,
      studyYears: settings.studyYears.value,
      skills: this.itemsOf(ReduxSkill).map(({ key, label, stat, complexity, career, ip, ipInPlay }) => {
        const isCareer = taught.includes(key) || (classic && career);
        const signature = key === taught[0];
        return { key, name: label, stat, complexity, career: isCareer, signature, ip: engine.ipAfter(ip, -ipInPlay) };
      }),
    };
  }

  override creationSteps(): CreationStep[] {
    return engine.creationSteps(this.build);
  }

  override finishCreation(): Edit {
    const { stats, skills, classic, statPoints } = engine.finishCreation(this.build, Math.random);
    const items = this.itemsOf(ReduxSkill).map(({ parent, key, career, ipInPlay }, index) => ({
      _id: parent.id,
      system: {
        ip: engine.ipAfter(skills[index]?.ip ?? 0, ipInPlay),
        // The profession's own are not stored, so that they go with it.
        career: career || (!this.isInProfession(key) && skills[index]?.career === true),
      },
    }));
    return { actor: { system: { stats, ...(classic && { statPoints }) } }, items };
  }
}
