import fs from "node:fs";
import path from "node:path";
import { whenChanged } from "../build/cache.ts";
import { InputError } from "../errors.ts";
import { listFiles, remove, writeFile } from "../files.ts";
import { SYSTEM_ID } from "../paths.ts";

const MOST_BYTES = 400_000;
const QUALITIES = [82, 65, 45];
const THUMB = { width: 300, height: 100 };

const fileNames = (name: string) => ({ picture: `${name}.webp`, thumb: `${name}-thumb.webp` });

/** Where Foundry finds a map's two files. */
export function mapPaths(name: string): { picture: string; thumb: string } {
  return fileNames(`systems/${SYSTEM_ID}/maps/${name}`);
}

async function render(name: string, svg: string): Promise<{ picture: Buffer; thumb: Buffer }> {
  const { default: sharp } = await import("sharp");
  const { data, info } = await sharp(Buffer.from(svg)).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const pixels = () => sharp(data, { raw: info });
  for (const quality of QUALITIES) {
    const picture = await pixels().webp({ quality, effort: 3 }).toBuffer();
    if (picture.length < MOST_BYTES) return { picture, thumb: await pixels().resize(THUMB).webp().toBuffer() };
  }
  throw new InputError(`The picture of the map ${name} is over ${MOST_BYTES / 1000} KB. Make the map smaller.`);
}

/** Renders the drawings that have changed, and removes the pictures of those that are gone. */
export async function writeMaps(drawings: Map<string, string>, dist: string): Promise<void> {
  const folder = path.join(dist, SYSTEM_ID, "maps");
  fs.mkdirSync(folder, { recursive: true });
  const wanted = [...drawings.keys()].flatMap((name) => Object.values(fileNames(name)));
  for (const file of listFiles(folder)) if (!wanted.includes(file)) remove(path.join(folder, file));
  for (const [name, svg] of drawings) {
    const files = fileNames(path.join(folder, name));
    const step = { name: `map-${name}`, settings: [svg, QUALITIES, THUMB], outputs: Object.values(files) };
    await whenChanged(dist, step, async () => {
      const { picture, thumb } = await render(name, svg);
      writeFile(files.picture, picture);
      writeFile(files.thumb, thumb);
    });
  }
}
