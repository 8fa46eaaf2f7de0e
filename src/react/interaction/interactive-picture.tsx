import { Fragment, useEffect, useRef, useState, type ReactNode, type RefObject } from "react";
import type { LifeError } from "../../core/errors.js";
import type { Size } from "../../core/rect.js";
import { resolveLabels } from "../../core/resolve-labels.js";
import type { LifeMethods } from "../../game/life-methods.js";
import { cellAt } from "../../view/interaction/positions.js";
import { scaleIn } from "../../view/interaction/viewport.js";
import type { Scene } from "../../view/scene.js";
import { RADIUS } from "../../view/theme.js";
import type { Corner } from "../corner.js";
import { useServerStyle } from "../hooks/use-server-style.js";
import { useSize } from "../hooks/use-size.js";
import { Picture, type PictureProps } from "../picture/picture.js";
import type { GameView } from "../picture/use-scene.js";
import { VISUALLY_HIDDEN } from "../styles.js";
import type { CellEvents } from "./cell-events.js";
import { Cursor } from "./cursor.js";
import { INTERACTION_LABELS, getCursorReport, type InteractionLabels } from "./labels.js";
import { Overlay } from "./overlay.js";
import { createToolRegistry, useToolError, useTools, type ToolRegistry } from "./tool-registry.js";
import { TouchHint } from "./touch-hint.js";
import { useBoardInput } from "./use-board-input.js";
import { useInteraction } from "./use-interaction.js";
import type { ViewportOptions } from "./use-viewport.js";

export { checkView } from "../../view/interaction/views.js";

interface InteractivePictureProps extends ViewportOptions, CellEvents {
  game: GameView & Pick<LifeMethods, "set">;
  /** The picture's props. Its scene has the camera's view, which this component may replace. */
  picture: PictureProps;
  /**
   * The default text alternative. The picture keeps it when the app's `aria-label` moves to the
   * focusable surface.
   */
  description: string;
  labels: Partial<InteractionLabels>;
  pauseButton?: Corner | false;
  onError(error: LifeError | undefined): void;
  children?: ReactNode;
}

/**
 * The negative `z-index` keeps the picture below the pause button, which comes first in the DOM.
 */
const STYLE = { position: "relative", zIndex: -1, height: "100%" } as const;

const SURFACE_STYLE = {
  height: "100%",
  borderRadius: RADIUS,
  outlineOffset: 2,
  userSelect: "none",
  WebkitUserSelect: "none",
  WebkitTapHighlightColor: "transparent",
} as const;

/** Draws a board's picture and children, and handles its view, pointer input and keys. */
export function InteractivePicture(props: InteractivePictureProps) {
  const { game, picture, description, onError, onCellClick, children } = props;
  const labels = resolveLabels(INTERACTION_LABELS, props.labels);
  const interaction = useInteraction(picture.scene, game, props);
  const [toolRegistry] = useState(createToolRegistry);
  const [hasFocus, setHasFocus] = useState(false);
  const rootRef = useRef<HTMLDivElement>(null);
  const surfaceRef = useRef<HTMLDivElement>(null);
  useServerStyle(rootRef, STYLE);
  const { handlers, strokes, movesView, hasCursor, cursorWorld, ignoredDrags } = useBoardInput(
    interaction,
    surfaceRef,
    { ...props, toolRegistry, hasFocus },
  );

  const ownDescription = useTools(
    toolRegistry,
    (tools) => tools.find((tool) => tool.description)?.description,
  );
  const toolError = useToolError(toolRegistry);
  useEffect(() => onError(toolError), [onError, toolError]);

  const {
    "aria-label": name,
    "aria-labelledby": labelledBy,
    "aria-describedby": describedBy,
    ...drawing
  } = picture;
  const naming = {
    "aria-label": name,
    "aria-labelledby": labelledBy,
    "aria-describedby": describedBy,
  };
  const takesInput = hasCursor || movesView;
  const keys = [
    hasCursor && labels.cellKeys,
    movesView && (hasCursor ? labels.shiftedViewKeys : labels.viewKeys),
  ];
  const surface = takesInput && {
    role: "application",
    tabIndex: 0,
    ...naming,
    ...(name === description && { "aria-label": labels.surface }),
    "aria-description": keys.filter(Boolean).join(" "),
    ...handlers,
    style: {
      ...SURFACE_STYLE,
      cursor: strokes ? "crosshair" : onCellClick ? "pointer" : movesView ? "grab" : undefined,
      touchAction:
        hasFocus && (strokes || movesView) ? "none" : movesView ? "pan-x pan-y" : "manipulation",
    },
  };

  // While the game is paused, the status follows the current world. During playback it keeps the
  // world in which the cursor arrived, or screen readers would announce every generation.
  const cell =
    interaction.byKeyboard && cellAt(interaction.scene.geometry, interaction.cursor.position);
  const status =
    cell && labels.cursor(getCursorReport(game.running ? cursorWorld : game.world, cell));
  return (
    <div
      ref={rootRef}
      style={STYLE}
      onFocus={() => setHasFocus(true)}
      onBlur={() => setHasFocus(false)}
    >
      <div ref={surfaceRef} style={{ height: "100%" }} {...surface}>
        <Picture
          {...drawing}
          {...(!takesInput && naming)}
          {...((takesInput || name === description) && {
            "aria-label": ownDescription ?? description,
          })}
          scene={interaction.scene}
        />
        {children && (
          <Overlay
            interaction={interaction}
            toolRegistry={toolRegistry}
            set={game.set}
            cellSize={picture.cellSize}
            pauseButton={props.pauseButton}
          >
            {children}
          </Overlay>
        )}
        {hasCursor && <Cursor interaction={interaction} />}
      </div>
      {ignoredDrags > 0 && <TouchHint key={ignoredDrags}>{labels.touchHint}</TouchHint>}
      <ToolControls toolRegistry={toolRegistry} scene={interaction.scene} surfaceRef={surfaceRef} />
      {hasCursor && (
        <span role="status" style={VISUALLY_HIDDEN}>
          {status}
        </span>
      )}
    </div>
  );
}

const CONTROLS_STYLE = {
  position: "absolute",
  right: 0,
  bottom: 0,
  display: "flex",
  direction: "ltr",
} as const;

interface ToolControlsProps {
  toolRegistry: ToolRegistry;
  scene: Scene;
  surfaceRef: RefObject<HTMLElement | null>;
}

/**
 * Shows the tools' buttons in the bottom right corner of the picture. That is not the corner of the
 * board's box if the two have different aspect ratios.
 */
function ToolControls({ toolRegistry, scene, surfaceRef }: ToolControlsProps) {
  const tools = useTools(toolRegistry, (all) => all);
  const box = useSize(surfaceRef);
  if (!tools.some(({ controls }) => !!controls)) return null;
  const getSpace = (side: keyof Size) =>
    box
      ? Math.max(0, Math.floor((box[side] - scene.geometry.home[side] * scaleIn(scene, box)) / 2))
      : 0;
  return (
    <div style={{ ...CONTROLS_STYLE, right: getSpace("width"), bottom: getSpace("height") }}>
      {tools.map(({ controls }, index) => (
        <Fragment key={index}>{controls}</Fragment>
      ))}
    </div>
  );
}
