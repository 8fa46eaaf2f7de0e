import type { Skin } from "../skin.js";
import type { LifeEditorHandle } from "./handle.js";
import type { LifeEditorLabels } from "./labels.js";

/** What each part of the toolbar is given. */
export interface ToolbarContext {
  editor: LifeEditorHandle;
  labels: Required<LifeEditorLabels>;
  skin: Skin;
  rule: string;
}
