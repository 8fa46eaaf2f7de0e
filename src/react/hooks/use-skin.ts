import { useState } from "react";
import { sameContent } from "../same-content.js";
import type { Skin } from "../skin.js";

/** A component's skin, which keeps its identity although `classNames` is written inline. */
export function useSkin({ classNames, unstyled }: Skin): Skin {
  const [skin, setSkin] = useState<Skin>({ classNames, unstyled });
  if (!sameContent(skin, { classNames, unstyled })) setSkin({ classNames, unstyled });
  return skin;
}
