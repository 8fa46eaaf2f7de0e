import { useState, type PointerEvent } from "react";

interface GestureCaptureOptions {
  /** A change of this, as of the tool by an outside toolbar, counts as turning to the editor. */
  tool: string | undefined;
  hidden: boolean;
}

/** Whether someone is using the editor, and not just passing it. Only then does it take the wheel and one finger. */
export function useGestureCapture({ tool, hidden }: GestureCaptureOptions) {
  const [hasFocus, setHasFocus] = useState(false);
  const [byTouch, setByTouch] = useState(false);
  const [invited, setInvited] = useState({ tool, is: false });
  if (tool !== invited.tool || (hidden && invited.is)) setInvited({ tool, is: !hidden });

  return {
    takesTouch: hasFocus || invited.is,
    wheelZooms: hasFocus && !byTouch,
    handlers: {
      onFocusCapture: () => setHasFocus(true),
      onBlurCapture: () => setHasFocus(false),
      onPointerDownCapture: ({ pointerType }: PointerEvent) => setByTouch(pointerType === "touch"),
    },
  };
}
