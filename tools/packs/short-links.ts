import { closest } from "fastest-levenshtein";
import { isData, mapValues } from "../data.ts";
import { InputError, messageOf } from "../errors.ts";

export interface Target {
  uuid: string;
  name: string;
  img?: unknown;
}

/** What a source can link to, by addresses like `item:weapons/dagger`. */
export type Targets = Map<string, Target>;

const SHORT_LINK = /<a href="(?!https?:|mailto:)(\w+:[^"]*)">(.*?)<\/a>/gs;

export function targetAt(address: string, targets: Targets): Target {
  const target = targets.get(address);
  if (target) return target;
  const nearest = targets.size ? ` (nearest: ${closest(address, [...targets.keys()])})` : "";
  throw new InputError(`the link to ${address} leads nowhere${nearest}`);
}

/** A copy in whose HTML each short link has become one of Foundry's. One with no label shows its target's name. */
export function withLinks<Value>(value: Value, targets: Targets): Value {
  const faults = new Set<string>();
  const link = (whole: string, address: string, label: string) => {
    try {
      const { uuid, name } = targetAt(decodeURI(address), targets);
      // Foundry reads a link from one run of text, so its label can hold no markup.
      const words = label.replace(/<[^>]+>/g, "").replace(/\s+/g, " ") || name;
      return `${uuid.startsWith("Scene.") ? `[[/map ${uuid.slice("Scene.".length)}]]` : `@UUID[${uuid}]`}{${words}}`;
    } catch (error) {
      faults.add(messageOf(error));
      return whole;
    }
  };
  const convert = (part: unknown): unknown => {
    if (typeof part === "string") return part.replace(SHORT_LINK, link);
    if (Array.isArray(part)) return part.map(convert);
    return isData(part) ? mapValues(part, convert) : part;
  };
  const converted = convert(value) as Value;
  if (faults.size) throw new InputError([...faults].join("\n"));
  return converted;
}
