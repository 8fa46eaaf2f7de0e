import { useEffect, useState } from "react";

const DURATION_MS = 3000;

/**
 * Holds a message such as "Copied". A timer clears the message, because no event tells when it
 * stops being true.
 */
export function useTemporaryMessage() {
  const [shown, setShown] = useState<{ message: string }>();
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setShown(undefined), DURATION_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return [shown?.message, (message: string) => setShown({ message })] as const;
}
