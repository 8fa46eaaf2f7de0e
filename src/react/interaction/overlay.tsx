import { memo, useMemo, useRef, type ReactNode } from "react";
import { bottomOf, intersection, rectBetween, rightOf, type Size } from "../../core/rect.js";
import { pictureOf } from "../../view/geometry.js";
import { mappingOf } from "../../view/interaction/positions.js";
import { pictureIn, scaleIn, toWorld } from "../../view/interaction/viewport.js";
import { cellsShown } from "../../view/interaction/views.js";
import { formatRect, roundRect } from "../../view/paths.js";
import type { Scene } from "../../view/scene.js";
import { fitOf } from "../../view/svg/attributes.js";
import { guessScale, OVER_PICTURE, SLANTED, UPRIGHT } from "../../view/svg/overlay.js";
import { RADIUS } from "../../view/theme.js";
import type { Corner } from "../corner.js";
import { useLatest } from "../hooks/use-latest.js";
import { useServerStyle } from "../hooks/use-server-style.js";
import { useSize } from "../hooks/use-size.js";
import type { ToolRegistry } from "./tool-registry.js";
import { PaneContext, type BoardContext } from "./use-board.js";
import type { Interaction } from "./use-interaction.js";

interface OverlayProps {
  interaction: Interaction;
  toolRegistry?: ToolRegistry;
  set: BoardContext["set"];
  cellSize?: number;
  /** The corner in which the board has a pause button. */
  pauseButton?: Corner | false;
  children: ReactNode;
}

const STYLE = { ...OVER_PICTURE, borderRadius: RADIUS, overflow: "hidden" };

/** Draws a board's children over each pane of an SVG or canvas picture. */
export function Overlay({ interaction, set, cellSize, ...rest }: OverlayProps) {
  const { scene, view, run } = interaction;
  const boxRef = useRef<HTMLDivElement>(null);
  useServerStyle(boxRef, STYLE);
  const size = useSize(boxRef);

  const getLatest = useLatest({ interaction, set });
  const actions = useMemo(
    (): Actions => ({
      set: (...edit) => getLatest().set(...edit),
      zoom: (factor) => getLatest().interaction.zoom(factor, true),
      resetView: view.isMoved ? () => getLatest().interaction.view.reset() : undefined,
    }),
    [getLatest, view.isMoved],
  );

  const picture = pictureOf(scene.geometry);
  const scale = size ? scaleIn(scene, size) : guessScale(scene.geometry, cellSize);
  return (
    <div ref={boxRef} style={STYLE}>
      <svg
        data-overlay=""
        width="100%"
        height="100%"
        viewBox={formatRect(picture)}
        preserveAspectRatio={fitOf(scene)}
        display="block"
      >
        {scene.panes.map((_, index) => (
          <OverlayPane key={index} {...{ index, scene, run, size, scale, actions }} {...rest} />
        ))}
      </svg>
    </div>
  );
}

type Actions = Pick<BoardContext, "set" | "zoom" | "resetView">;

interface OverlayPaneProps
  extends
    Pick<OverlayProps, "toolRegistry" | "pauseButton" | "children">,
    Pick<Interaction, "run"> {
  index: number;
  scene: Scene;
  size: Size | undefined;
  /** CSS pixels per drawing unit of the picture. */
  scale: number;
  actions: Actions;
}

/** This is memoized, so that moving the pointer does not render the children again. */
const OverlayPane = memo(function OverlayPane({
  index,
  scene,
  run,
  pauseButton,
  size,
  scale,
  actions,
  toolRegistry,
  children,
}: OverlayPaneProps) {
  const { geometry, world } = scene;
  const { hexagonal } = geometry;
  const pane = scene.panes[index]!;
  const { frame, view } = pane;
  const seen = size && scene.cover ? intersection(frame, pictureIn(scene, size)) : frame;
  const board: BoardContext = {
    ...actions,
    world,
    view: cellsShown(geometry, view),
    frame:
      seen === frame
        ? view
        : rectBetween(
            ...toWorld(pane, [seen.x, seen.y]),
            ...toWorld(pane, [rightOf(seen), bottomOf(seen)]),
          ),
    pixel: view.width / frame.width / scale,
    hexagonal,
    upright: hexagonal ? UPRIGHT : undefined,
    ...mappingOf(geometry),
  };
  return (
    <svg {...roundRect(frame)} viewBox={formatRect(view)} aria-hidden={index > 0 || undefined}>
      <g transform={hexagonal ? SLANTED : undefined} fill="currentColor" pointerEvents="auto">
        <PaneContext.Provider
          value={{ board, scene, run, pauseButton, toolRegistry: index ? undefined : toolRegistry }}
        >
          {children}
        </PaneContext.Provider>
      </g>
    </svg>
  );
});
