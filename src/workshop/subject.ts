import type { Fault } from "../engine/custom/schema.ts";
import type { Page } from "./form-layout.ts";

/** What the editor works on: a whole game, or the house rules of another ruleset. */
export interface Subject {
  /** An unsaved draft is kept under this while the tab is open. */
  readonly id: string;
  readonly title: string;
  /** The editor writes straight into it. */
  readonly draft: object;
  pages(): Page[];
  /** With the paths of the draft's inputs. */
  faults(): Fault[];
  /** What the formula at this path may use. */
  namesFor(path: string): readonly string[];
  /** The keys that a new row of this list must not have. */
  takenKeys(list: string): string[];
  /** What stands beside the forms. It is asked only while there is no fault. */
  sample(): object;
  /** What the buttons in that sample do, and the select on the page of the check. */
  testRoll?(): void;
  useDice?(preset: string): void;
  /** False if the GM has backed out. */
  save(): Promise<boolean>;
}
