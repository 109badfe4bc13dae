import { Actor, Folder } from "../documents/index.ts";
import { game } from "./globals.ts";

/** Copies the system's actors into a new world, a folder for each pack, by the same route as a GM's import. */
export async function importActors(): Promise<void> {
  const packs = game.packs.filter(({ metadata }) => metadata.type === "Actor" && metadata.packageType !== "module");
  const folders = await Folder.createDocuments(packs.map(({ title }) => ({ name: title, type: "Actor" })));
  const contents = await Promise.all(packs.map((pack) => pack.getDocuments()));
  const actors = contents.flatMap((documents, index) =>
    documents.map((actor) => ({ ...game.actors.fromCompendium(actor, { keepId: true }), folder: folders[index]?.id })),
  );
  await Actor.createDocuments(actors, { keepId: true, fromCompendium: true });
}
