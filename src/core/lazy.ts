import { fail } from "./errors.js";

/** A module that is loaded on demand with `import()`. */
export interface Lazy<Module> {
  /** The module, once it has arrived. */
  loaded?: Module;
  /** Rejects with a `not-loaded` error if the fetch fails. The next call imports again,
   * but some browsers remember the failure until the page is reloaded. */
  load(): Promise<Module>;
}

/** Wraps an `import()`. `what` names the code in the error message for a failed fetch. */
export function lazy<Module>(what: string, importModule: () => Promise<Module>): Lazy<Module> {
  let fetching: Promise<Module> | undefined;
  const handle: Lazy<Module> = {
    load: () =>
      (fetching ??= importModule().then(
        (module) => (handle.loaded = module),
        () => {
          fetching = undefined;
          fail(
            "not-loaded",
            `The code for ${what} could not be fetched. Check the connection, and reload the page.`,
          );
        },
      )),
  };
  return handle;
}
