import { useState } from "react";
import type { Life } from "react-lifeboard";

/** A message about the present run. It goes at the next load, edit, play or pause, or when it is closed. */
export function useFault({ origin, running }: Life, first?: string) {
  const [fault, setFault] = useState({ message: first, origin, running });
  if (fault.message && (fault.origin !== origin || fault.running !== running))
    setFault({ ...fault, message: undefined });
  return [fault.message, (message?: string) => setFault({ message, origin, running })] as const;
}

export function Fault({ message, onClose }: { message?: string; onClose(): void }) {
  if (!message) return null;
  return (
    <p className="fault">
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
