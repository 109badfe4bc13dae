import { InputError } from "../errors.ts";
import { SYSTEM_ID } from "../paths.ts";
import type { Manifest } from "./manifest.ts";

/** The manifest with the addresses at which a GitHub repository publishes the release of this tag. */
export function releaseManifest(manifest: Manifest, repository: string, tag: string): Manifest {
  const url = repository.replace(/(\.git)?\/?$/, "");
  if (!/^https:\/\/[\w.-]+\/[\w.-]+\/[\w.-]+$/.test(url)) {
    throw new InputError(`The repository must be given as https://<host>/<owner>/<name>, not "${repository}".`);
  }
  if (tag !== `v${manifest.version}`) {
    throw new InputError(`The tag is "${tag}", but system.json calls for "v${manifest.version}".`);
  }
  return {
    ...manifest,
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${SYSTEM_ID}.zip`,
  };
}
