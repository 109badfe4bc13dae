import { DELETE, REPLACE, withoutPrefix } from "../../shared/diff.ts";
import { type DocumentName, embeddedIn } from "../../shared/hierarchy.ts";
import { asData, asList, type Data, equals, isEmpty, isPlainObject } from "../utils/index.ts";

interface Comparison {
  before: Data;
  after: Data;
  /** What was asked for, with prefixed keys. */
  changes: Data;
  /** Also lists what was asked for but is already so, as `diff: false` does. */
  unchanged: boolean;
  name?: DocumentName;
}

function embeddedDiff({ before, after, changes, unchanged }: Comparison, key: string, name: DocumentName): Data[] {
  const byId = (data: Data) => new Map(asList(data[key]).map((entry) => [entry._id, entry]));
  const [earlier, later] = [byId(before), byId(after)];
  return asList(changes[key]).flatMap((change) => {
    const [old, current = {}] = [earlier.get(change._id), later.get(change._id)];
    if (!old) return [current];
    const diff = sourceDiff({ before: old, after: current, changes: change, unchanged, name });
    return isEmpty(diff) ? [] : [{ ...diff, _id: change._id }];
  });
}

/** The difference that turns `before` into `after`, in the form that the server applies. */
export function sourceDiff(comparison: Comparison): Data {
  const { before, after, changes, unchanged, name } = comparison;
  const diff: Data = {};
  for (const key of new Set([...Object.keys(after), ...Object.keys(changes).map(withoutPrefix)])) {
    const [old, value] = [before[key], after[key]];
    const embedded = embeddedIn(name)[key];
    if (value === undefined) {
      if (old !== undefined || (unchanged && DELETE + key in changes)) diff[DELETE + key] = null;
    } else if (REPLACE + key in changes) {
      if (unchanged || !equals(old, value)) diff[REPLACE + key] = value;
    } else if (embedded) {
      const entries = embeddedDiff(comparison, key, embedded);
      if (entries.length > 0) diff[key] = entries;
    } else if (isPlainObject(old) && isPlainObject(value)) {
      const inner = sourceDiff({ before: old, after: value, changes: asData(changes[key]), unchanged });
      if (!isEmpty(inner)) diff[key] = inner;
    } else if ((unchanged && key in changes) || !equals(old, value)) diff[key] = value;
  }
  return diff;
}
