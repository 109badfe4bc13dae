import { InputError } from "../errors.ts";
import type { Icons } from "./icons.ts";
import { mapPaths } from "../maps/pictures.ts";
import { ADVENTURE_CONTENT, EMBEDDED, EMBEDDED_FIELDS, type Pack, type PackDocument, uuidOf } from "./pack.ts";

const LINKS = /@UUID\[([^\]#]*)|^(Compendium\..+)$/g;
const IMAGES = /<img[^>]* src="([^"]*)"|^(\S+\.(?:svg|png|webp|jpe?g|gif|avif))$/g;
const WEB_LINKS = /<a[^>]* href="([^"]*)"/g;

function uuidsIn(document: PackDocument, uuid: string): string[] {
  const embedded = EMBEDDED_FIELDS.flatMap((field) =>
    (document[field] ?? []).flatMap((child) => uuidsIn(child, `${uuid}.${EMBEDDED[field]}.${child._id}`)),
  );
  return [uuid, ...embedded];
}

/** What an Adventure holds is in the world by the time its links are read. */
function importedUuids(adventure: PackDocument): string[] {
  return Object.entries(ADVENTURE_CONTENT).flatMap(([field, name]) =>
    ((adventure[field] ?? []) as PackDocument[]).flatMap((document) => uuidsIn(document, `${name}.${document._id}`)),
  );
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

function matches(strings: string[], pattern: RegExp): string[] {
  return [
    ...new Set(strings.flatMap((text) => [...text.matchAll(pattern)].map((match) => match[1] ?? match[2] ?? ""))),
  ];
}

function brokenReferences(
  { pack, document }: { pack: Pack; document: PackDocument },
  uuids: Set<string>,
  icons: Icons,
): string[] {
  const imported = importedUuids(document);
  const maps = [...(pack.maps?.keys() ?? [])].flatMap((name) => Object.values(mapPaths(name)));
  const strings = stringsIn(document);
  const links = [
    ...matches(strings, LINKS).filter((uuid) => !uuids.has(uuid) && !imported.includes(uuid)),
    ...matches(strings, WEB_LINKS).filter((href) => !URL.canParse(href)),
  ];
  const images = matches(strings, IMAGES).filter((image) => !icons.has(image) && !maps.includes(image));
  return [
    ...links.map((link) => `the link to ${link} leads nowhere`),
    ...images.map((image) => `the image ${image} is not one that the system ships`),
  ];
}

/** Checks what no entry shows by itself: that its id is its own, and that its links and images exist. */
export function checkReferences(packs: Pack[], icons: Icons): void {
  const entries = packs.flatMap((pack) =>
    pack.documents.map((document) => ({ pack, document, place: `${pack.source}: ${document.name}` })),
  );
  const uuids = new Set(entries.flatMap(({ pack, document }) => uuidsIn(document, uuidOf(pack, document._id))));
  const faults = entries.flatMap((entry) => {
    const first = entries.find(({ document }) => document._id === entry.document._id) ?? entry;
    const repeated = first === entry ? [] : [`the _id ${entry.document._id} already belongs to ${first.place}`];
    return [...repeated, ...brokenReferences(entry, uuids, icons)].map((fault) => `${entry.place}: ${fault}`);
  });
  if (faults.length) throw new InputError(faults.join("\n"));
}
