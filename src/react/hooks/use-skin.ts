import { useState } from "react";
import { sameContent } from "../../game/same-content.js";
import type { StyleOverrides } from "../style-overrides.js";

/** A component's skin, which keeps its identity although `classNames` is written inline. */
export function useSkin({ classNames, unstyled }: StyleOverrides): StyleOverrides {
  const [styling, setSkin] = useState<StyleOverrides>({ classNames, unstyled });
  if (!sameContent(styling, { classNames, unstyled })) setSkin({ classNames, unstyled });
  return styling;
}
