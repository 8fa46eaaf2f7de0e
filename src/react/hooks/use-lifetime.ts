import { useEffect, useInsertionEffect, useRef, version } from "react";

/**
 * Calls `start` when the component mounts, and `stop` when it unmounts. Unlike the cleanup of an
 * effect, `stop` is not called for StrictMode or for a hidden `<Activity>`.
 */
export function useLifetime({ start, stop }: { start: () => void; stop: () => void }): void {
  useInsertionEffect(() => (start(), stop), [start, stop]);

  // React before 19.2 skips that cleanup while Suspense hides the component. Those versions have no
  // `<Activity>`, so an effect that does not run again at once has been unmounted.
  const isMountedRef = useRef(false);
  useEffect(() => {
    if (!/^(18|19\.[01])\./.test(version)) return;
    isMountedRef.current = true;
    return () => {
      isMountedRef.current = false;
      queueMicrotask(() => isMountedRef.current || stop());
    };
  }, [stop]);
}
