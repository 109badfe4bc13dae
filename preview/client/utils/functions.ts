type Script = (...values: unknown[]) => Promise<unknown>;

/** Makes a function from its parameters' names and the text of its body. */
export const AsyncFunction = async function () {}.constructor as new (...parametersAndBody: string[]) => Script;
