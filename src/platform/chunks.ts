import { Refusal } from "./notify.ts";

/** Wraps a dynamic import. An update of the system renames its chunks, so an older page may ask for one in vain. */
export async function fetched<Module>(module: Promise<Module>): Promise<Module> {
  return module.catch((error: unknown) => {
    console.warn(error);
    throw new Refusal("Tool.notLoaded");
  });
}
