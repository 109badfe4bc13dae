import { SharedSetting } from "../platform/shared-setting.ts";

interface Step {
  entry: string;
  isOff: boolean;
}

/** The weapons and armour that the GM took off the campaign's lists, each as `type.key`. No item is deleted for it. */
export const equipmentTakenOff = new SharedSetting<{ entries: string[] }, Step>(
  "equipmentTakenOff",
  { entries: [] },
  ({ entries }, { entry, isOff }) => ({
    entries: [...entries.filter((other) => other !== entry), ...(isOff ? [entry] : [])],
  }),
);

export function isTakenOff(type: string, key: unknown): boolean {
  return equipmentTakenOff.value.entries.includes(`${type}.${String(key)}`);
}

export function setTakenOff(type: string, keys: readonly string[], isOff: boolean): Promise<void> {
  return equipmentTakenOff.edit(keys.map((key) => ({ entry: `${type}.${key}`, isOff })));
}
