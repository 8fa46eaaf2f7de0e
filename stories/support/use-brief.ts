import { useEffect, useState } from "react";

const SHOWN_FOR = 3000;

/** State for a message such as "Copied", which goes by itself because nothing tells when it stops being true. */
export function useBrief() {
  const [shown, setShown] = useState<{ message: string }>();
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setShown(undefined), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [shown]);
  return [shown?.message, (message: string) => setShown({ message })] as const;
}
