/** An Active Effect's change, in the terms of either generation. */
export interface Change {
  key: string;
  type: string;
  value: unknown;
}

function add(current: unknown, delta: unknown): unknown {
  if (current instanceof Set || Array.isArray(current)) return [...(current as unknown[]), ...[delta].flat()];
  if (typeof current === "boolean") return current || delta;
  if (typeof current === "string") return current + String(delta);
  return current === null || current === undefined ? delta : Number(current) + Number(delta);
}

export function applyChange(current: unknown, delta: unknown, type: string): unknown {
  switch (type) {
    case "add":
      return add(current, delta);
    case "subtract":
      return Number(current) - Number(delta);
    case "multiply":
      return typeof current === "boolean" ? current && delta : Number(current) * Number(delta);
    case "upgrade":
      return Number(delta) > Number(current) ? delta : current;
    case "downgrade":
      return Number(delta) < Number(current) ? delta : current;
    case "override":
      return delta;
    default:
      return current;
  }
}

export function parseOrKeep(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** Outside a schema, a change's type is guessed from the value that it changes. */
export function guessDelta(current: unknown, value: unknown): unknown {
  if (typeof current === "number") return Number(value) || 0;
  if (typeof current === "string") return String(value);
  return typeof current === "boolean" ? Boolean(parseOrKeep(value)) : parseOrKeep(value);
}
