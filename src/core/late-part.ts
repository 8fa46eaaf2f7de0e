import { fail } from "./errors.js";

export const NOT_FETCHED = "A part of react-lifeboard could not be fetched.";

/** A place for code that may arrive after the code that uses it, which therefore cannot import it. */
export function latePart<Part>(ifMissing = NOT_FETCHED) {
  let installed: Part | undefined;
  return {
    install: (part: Part) => (installed = part),
    get: () => installed ?? fail("not-loaded", ifMissing),
  };
}
