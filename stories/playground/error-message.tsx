import { useState } from "react";
import type { Life } from "react-lifeboard";

/**
 * Holds an error message about the current run. The message is cleared at the next load, edit, play
 * or pause.
 */
export function useErrorMessage({ origin, running }: Life, initialMessage?: string) {
  const [error, setError] = useState({ message: initialMessage, origin, running });
  if (error.message && (error.origin !== origin || error.running !== running))
    setError({ ...error, message: undefined });
  return [error.message, (message?: string) => setError({ message, origin, running })] as const;
}

export function ErrorMessage({ message, onClose }: { message?: string; onClose(): void }) {
  if (!message) return null;
  return (
    <p className="error-message">
      <span role="alert" ref={scrollIntoView}>
        {message}
      </span>
      <button className="field" aria-label="Close this message" onClick={onClose}>
        Close
      </button>
    </p>
  );
}

const scrollIntoView = (element: HTMLElement | null) =>
  element?.parentElement!.scrollIntoView?.({ block: "nearest" });
