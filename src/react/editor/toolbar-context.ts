import type { SelectHTMLAttributes } from "react";
import { isRestyled, type Skin } from "../skin.js";
import type { LifeEditorHandle } from "./handle.js";
import type { LifeEditorLabels } from "./labels.js";

/** What each part of the toolbar is given. */
export interface ToolbarContext {
  editor: LifeEditorHandle;
  labels: Required<LifeEditorLabels>;
  skin: Skin;
  rule: string;
}

export type ChoiceProps = ToolbarContext & SelectHTMLAttributes<HTMLSelectElement>;

/** The system draws an open list, on its own background. */
export const listStyleOf = (skin: Skin) =>
  isRestyled(skin, "select") ? undefined : { color: "CanvasText", background: "Canvas" };
