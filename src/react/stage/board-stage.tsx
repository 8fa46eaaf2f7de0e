import { Fragment, useEffect, useRef, useState, type ReactNode } from "react";
import { LifeError } from "../../core/errors.js";
import { cellAt } from "../../view/stage/spots.js";
import { RADIUS } from "../../view/theme.js";
import { Picture, type PictureProps } from "../board/picture.js";
import type { Game } from "../board/use-scene.js";
import { useServerStyle } from "../hooks/use-server-style.js";
import type { Life } from "../life.js";
import { resolveLabels } from "../../core/resolve-labels.js";
import { VISUALLY_HIDDEN } from "../styles.js";
import { Cursor } from "./cursor.js";
import { reportOn, STAGE_LABELS, type StageLabels } from "./labels.js";
import { Overlay } from "./overlay.js";
import { createToolbox, useToolError, useTools, type Toolbox } from "./toolbox.js";
import { useBoardInput, type CellEvents } from "./use-board-input.js";
import { useStage } from "./use-stage.js";
import type { ViewportOptions } from "./use-viewport.js";

export { checkView } from "../../view/stage/views.js";

interface BoardStageProps extends ViewportOptions, CellEvents {
  game: Game & Pick<Life, "set">;
  /** The picture as it would be without a stage. */
  picture: PictureProps;
  /** The picture's own name, for when the user's goes to the element that takes the focus. */
  description: string;
  labels: Partial<StageLabels>;
  onRefusal(error: LifeError | undefined): void;
  children?: ReactNode;
}

/** Below the pause button, which comes first in the markup. */
const STYLE = { position: "relative", zIndex: -1, height: "100%" } as const;

const SURFACE_STYLE = {
  height: "100%",
  borderRadius: RADIUS,
  outlineOffset: 2,
  userSelect: "none",
  WebkitUserSelect: "none",
  WebkitTapHighlightColor: "transparent",
} as const;

/** A board's picture with its view, its children and its input. */
export function BoardStage(props: BoardStageProps) {
  const { game, picture, description, onRefusal, onCellClick, children } = props;
  const labels = resolveLabels(STAGE_LABELS, props.labels);
  const stage = useStage(picture.scene, game, props);
  const [toolbox] = useState(createToolbox);
  const [hasFocus, setHasFocus] = useState(false);
  const rootRef = useRef<HTMLDivElement>(null);
  const surfaceRef = useRef<HTMLDivElement>(null);
  useServerStyle(rootRef, STYLE);
  const { handlers, strokes, movesView, hasCursor, cursorWorld } = useBoardInput(
    stage,
    surfaceRef,
    { ...props, toolbox, hasFocus },
  );

  const ownDescription = useTools(
    toolbox,
    (tools) => tools.find((tool) => tool.description)?.description,
  );
  const toolError = useToolError(toolbox);
  useEffect(() => onRefusal(toolError), [onRefusal, toolError]);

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

  // While paused the cell is read afresh. During play that would announce every generation.
  const cell = stage.byKeyboard && cellAt(stage.scene.geometry, stage.cursor.spot);
  const status = cell && labels.cursor(reportOn(game.running ? cursorWorld : game.world, cell));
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
          scene={stage.scene}
        />
        {children && (
          <Overlay stage={stage} toolbox={toolbox} set={game.set} cellSize={picture.cellSize}>
            {children}
          </Overlay>
        )}
        {hasCursor && <Cursor stage={stage} />}
      </div>
      <ToolControls toolbox={toolbox} />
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

function ToolControls({ toolbox }: { toolbox: Toolbox }) {
  const tools = useTools(toolbox, (all) => all);
  if (!tools.some(({ controls }) => controls)) return null;
  return (
    <div style={CONTROLS_STYLE}>
      {tools.map(({ controls }, index) => (
        <Fragment key={index}>{controls}</Fragment>
      ))}
    </div>
  );
}
