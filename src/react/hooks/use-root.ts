import { useEffect, useImperativeHandle, useRef, useState, type ForwardedRef } from "react";

export interface Visibility {
  /** Whether it has ever been on screen. In jsdom it never is. */
  readonly seen: boolean;
  /** Whether it is known to be off screen. */
  readonly hidden: boolean;
}

export interface Forwarding {
  forwardedRef: ForwardedRef<HTMLDivElement>;
}

/** A ref for a component's root element, which the user's ref also gets, and whether it is in sight. */
export function useRoot(forwarded: ForwardedRef<HTMLDivElement>) {
  const rootRef = useRef<HTMLDivElement>(null);
  useImperativeHandle(forwarded, () => rootRef.current!, []);

  const [visibility, setVisibility] = useState<Visibility>({ seen: false, hidden: false });
  useEffect(() => {
    if (typeof IntersectionObserver !== "function") return;
    const observer = new IntersectionObserver((entries) => {
      const { isIntersecting } = entries.at(-1)!;
      setVisibility(({ seen }) => ({ seen: seen || isIntersecting, hidden: !isIntersecting }));
    });
    observer.observe(rootRef.current!);
    return () => observer.disconnect();
  }, []);

  return { rootRef, visibility };
}
