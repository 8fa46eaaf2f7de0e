import { LifeError, quote } from "../core/errors.js";
import { ErrorMessage, useErrorReport, type ErrorProps } from "./error-message.js";

/** Stands in for a component whose `life` prop is not from `useLife`. */
export function BadLife({ life, onError, showErrors = true }: ErrorProps & { life?: unknown }) {
  const message = `life must be the result of useLife, not ${quote(life)}.`;
  useErrorReport(new LifeError("invalid-option", message), null, onError);
  return showErrors && <ErrorMessage>{message}</ErrorMessage>;
}
