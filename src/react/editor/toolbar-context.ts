import type { SelectHTMLAttributes } from "react";
import { isRestyled, type StyleOverrides } from "../style-overrides.js";
import type { LifeEditorHandle } from "./handle.js";
import type { LifeEditorLabels } from "./labels.js";

/** What each part of the toolbar is given. */
export interface ToolbarContext {
  editor: LifeEditorHandle;
  labels: Required<LifeEditorLabels>;
  styling: StyleOverrides;
  rule: string;
}

export type ChoiceProps = ToolbarContext & SelectHTMLAttributes<HTMLSelectElement>;

/** The system draws an open list, on its own background. */
export const listStyleOf = (styling: StyleOverrides) =>
  isRestyled(styling, "select") ? undefined : { color: "CanvasText", background: "Canvas" };
