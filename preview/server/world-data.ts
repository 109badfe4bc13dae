import { asData, isPlainObject, isValidId } from "../shared/data.ts";
import { WORLD_DOCUMENTS } from "../shared/hierarchy.ts";
import { USERS, type WorldData } from "../shared/protocol.ts";

const GROUND = "#66765c";

/** Either generation may open it, so it has the fields of both. */
const SCENE = {
  _id: "previewScene0001",
  name: "The table",
  active: true,
  ownership: { default: 2 },
  width: 1400,
  height: 1100,
  padding: 0,
  backgroundColor: GROUND,
  levels: [{ _id: "defaultLevel0000", name: "Ground", background: { color: GROUND } }],
  tokens: [],
};

export function newWorld(awaitsImport: boolean): WorldData {
  return parseWorld({ documents: {}, awaitsImport });
}

/** Checks a saved world's outline, and supplies the users and the scene if it has none. */
export function parseWorld(saved: unknown): WorldData {
  if (!isPlainObject(saved) || !isPlainObject(saved.documents)) {
    throw new Error('This is not a saved world: it has no "documents".');
  }
  const supplied = { User: Object.values(USERS), Scene: [SCENE], ...saved.documents };
  const documents = WORLD_DOCUMENTS.map((name) => {
    const list = asData(supplied)[name] ?? [];
    if (!Array.isArray(list) || !list.every((entry) => isValidId(asData(entry)._id))) {
      throw new Error(`The saved world's ${name} documents must be a list, each with an _id of 16 letters or digits.`);
    }
    return [name, list];
  });
  return structuredClone({
    documents: Object.fromEntries(documents) as WorldData["documents"],
    packs: asData(saved.packs) as WorldData["packs"],
    awaitsImport: saved.awaitsImport === true,
  });
}
