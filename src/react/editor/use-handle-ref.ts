import { useImperativeHandle, type Ref } from "react";
import { useLatest } from "../hooks/use-latest.js";
import type { LifeEditorHandle } from "./handle.js";

/**
 * Gives a ref a handle that always acts on the latest editor. It is a new object only when what a
 * toolbar shows has changed, so the ref can also be a state's setter.
 */
export function useHandleRef(
  ref: Ref<LifeEditorHandle> | undefined,
  handle: LifeEditorHandle,
): void {
  const latest = useLatest(handle);
  const { tool, state, stamp, canResetView, hasSelection } = handle;
  useImperativeHandle(
    ref,
    () => {
      const live = {} as LifeEditorHandle;
      for (const key of Object.keys(latest.current) as (keyof LifeEditorHandle)[]) {
        const call = (...inputs: unknown[]) =>
          (latest.current[key] as (...inputs: unknown[]) => unknown)(...inputs);
        Object.defineProperty(live, key, {
          enumerable: true,
          get: () => (typeof latest.current[key] === "function" ? call : latest.current[key]),
        });
      }
      return live;
    },
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a new object is how a setter hears of these
    [latest, tool, state, stamp.title, canResetView, hasSelection],
  );
}
