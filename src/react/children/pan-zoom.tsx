"use client";
import type { MouseEvent } from "react";
import { resolveLabels } from "../../core/resolve-labels.js";
import { FloatingButton } from "../floating-button.js";
import { RESET_VIEW, ZOOM_IN, ZOOM_OUT, type IconProps } from "../icon.js";
import { useBoard } from "../interaction/use-board.js";
import type { StyleOverrides, Styling } from "../style-overrides.js";

/** The texts of `PanZoom`. Pass any of them in its `labels` prop. */
export interface PanZoomLabels {
  /** The name of the button that zooms in. Defaults to `"Zoom in"`. */
  zoomIn: string;
  /** The name of the button that zooms out. Defaults to `"Zoom out"`. */
  zoomOut: string;
  /**
   * The name of the button that undoes the user's panning and zooming. Defaults to
   * `"Reset the view"`.
   */
  resetView: string;
}

/** The props of {@link PanZoom}. */
export interface PanZoomProps extends StyleOverrides, IconProps {
  /** Whether to show the buttons that zoom in, zoom out and reset the view. Defaults to `true`. */
  buttons?: boolean;
  /** Replaces any of the buttons' names, for example to translate them. */
  labels?: Partial<PanZoomLabels>;
}

const LABELS: PanZoomLabels = {
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  resetView: "Reset the view",
};

/**
 * Lets users pan and zoom a board by dragging, pinching, double-clicking, the wheel, keys and
 * buttons. Use it as a child of `LifeBoard`. The wheel and one-finger drags scroll the page until a
 * click, tap or pinch focuses the board.
 *
 * @example <LifeBoard pattern="acorn"><PanZoom /></LifeBoard>
 */
export function PanZoom({ buttons = true, labels: overrides, ...styling }: PanZoomProps): null {
  const labels = resolveLabels(LABELS, overrides);
  const { zoom, resetView } = useBoard();
  const shared = { styling, labels };
  const controls = buttons && (
    <>
      <ViewButton {...shared} action="zoomOut" icon={ZOOM_OUT} run={() => zoom(1 / 2)} />
      <ViewButton {...shared} action="zoomIn" icon={ZOOM_IN} run={() => zoom(2)} />
      <ViewButton {...shared} action="resetView" icon={RESET_VIEW} run={resetView} />
    </>
  );
  useBoard({ movesView: true, controls });
  return null;
}

interface ViewButtonProps {
  styling: Styling;
  labels: PanZoomLabels;
  action: keyof PanZoomLabels;
  icon: string;
  run?: () => void;
}

function ViewButton({ labels, action, icon, styling, run }: ViewButtonProps) {
  const label = labels[action];
  function onClick(event: MouseEvent) {
    // The board's `onClick` prop should not fire for clicks on this button.
    event.stopPropagation();
    run?.();
  }
  return (
    <FloatingButton
      {...{ label, action, icon, styling, onClick }}
      title={label}
      aria-disabled={!run || undefined}
      style={{ marginLeft: -10, ...(!run && { opacity: 0.45, cursor: "default" }) }}
    />
  );
}
