"use client";
import type { MouseEvent } from "react";
import { resolveLabels } from "../../core/resolve-labels.js";
import { FloatingButton } from "../floating-button.js";
import { RESET_VIEW, ZOOM_IN, ZOOM_OUT, type IconProps } from "../icon.js";
import { useBoard } from "../interaction/use-board.js";
import type { StyleOverrides, Styling } from "../style-overrides.js";

/** The words of `PanZoom`. */
export interface PanZoomLabels {
  zoomIn: string;
  zoomOut: string;
  resetView: string;
}

/** The props of {@link PanZoom}. */
export interface PanZoomProps extends StyleOverrides, IconProps {
  /** Whether it has buttons, as it does by default. */
  buttons?: boolean;
  /** Replaces any of the words that are spoken. */
  labels?: Partial<PanZoomLabels>;
}

const LABELS: PanZoomLabels = {
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  resetView: "Reset the view",
};

/**
 * Lets people move a board's view by drag, pinch, double click, keys and buttons. The wheel and one
 * finger scroll the page until a click, tap or pinch gives the board the focus.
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
    // A board's own `onClick` is for clicks on the game.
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
