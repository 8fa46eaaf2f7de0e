import { useState, type HTMLAttributes, type ReactNode } from "react";
import { attempt } from "../../core/attempt.js";
import type { WorldOptions } from "../../core/create/world-options.js";
import type { LifeError } from "../../core/errors.js";
import { resolveLabels } from "../../core/resolve-labels.js";
import type { Geometry } from "../../view/geometry.js";
import { getPreferredView, LOOK_PROP_NAMES, type LookProps } from "../../view/look.js";
import { checkPauseButton, type Corner } from "../corner.js";
import { ErrorMessage, useErrorReport, type ErrorProps } from "../error-message.js";
import { PauseButton } from "../floating-button.js";
import { useLatch } from "../hooks/use-derived-state.js";
import { useHydrated } from "../hooks/use-hydrated.js";
import { useRootRef, useVisibility, type Forwarding } from "../hooks/use-root.js";
import { useServerStyle } from "../hooks/use-server-style.js";
import type { IconProps } from "../icon.js";
import type { CellEvents } from "../interaction/cell-events.js";
import type { ViewProps } from "../interaction/use-viewport.js";
import { Picture, Placeholder } from "../picture/picture.js";
import { usePicture } from "../game/use-picture.js";
import type { GameView } from "../picture/use-scene.js";
import { splitNaming, splitProps } from "../split-props.js";
import { getRootProps, isRestyled, type StyleOverrides } from "../style-overrides.js";
import type { Life } from "../use-life.js";
import { BOARD_LABELS, type LifeBoardLabels } from "./labels.js";
import { ROOT_STYLE, useRootStyle } from "./use-root-style.js";

/** The props that a board accepts both with and without `life`. */
export interface BoardProps
  extends
    LookProps,
    ViewProps,
    CellEvents,
    ErrorProps,
    StyleOverrides,
    IconProps,
    Omit<HTMLAttributes<HTMLDivElement>, "onError"> {
  /**
   * SVG elements to draw over the cells, and components such as `Highlight` and `PanZoom`. One SVG
   * unit is one cell, and the children move with the view.
   */
  children?: ReactNode;
  /**
   * Whether the picture fills the board's box and is cropped, like `object-fit: cover`. It has an
   * effect only if you give the board a height. Defaults to `false`.
   */
  cover?: boolean;
  /**
   * The corner of the pause button, or `false` for no button. A board with `life` or with
   * `autoPlay={false}` never has this button. Defaults to `"top-right"`.
   */
  pauseButton?: Corner | false;
  /**
   * Replaces any of the texts that are shown or read by screen readers, for example to translate
   * them.
   */
  labels?: Partial<LifeBoardLabels>;
}

interface BoardViewProps extends BoardProps, Forwarding {
  game: GameView & Pick<Life, "error" | "canDismissError" | "dismissError" | "set" | "addViewer">;
  /** The pattern whose code is still loading, and the geometry of its placeholder. */
  pending?: { pattern: WorldOptions["pattern"]; geometry: Geometry | undefined };
  /** Plays or pauses the game. The board has a pause button only if this is given. */
  toggle?: () => void;
}

/** The props that need the interaction module. */
const INTERACTION_PROP_NAMES = [
  "children",
  "view",
  "viewDuration",
  "onViewChange",
  "onCellClick",
  "onCellPointerMove",
] as const;

const KEEP_SERVER_HTML = {
  dangerouslySetInnerHTML: { __html: "" },
  suppressHydrationWarning: true,
};

/**
 * Lays the root out as a grid, in two cases. The picture fills any height that the root has, so an
 * error message needs its own row. In quirks mode, a picture outside a grid would be as tall as the
 * window.
 */
const AS_GRID = { display: "grid", gridTemplate: "minmax(0, 1fr) auto / minmax(0, 1fr)" };

/** Gives a playing SVG its own compositing layer, so that the page behind it is not repainted. */
const OWN_LAYER = { willChange: "opacity" };

/** Draws the game that it is given. `LifeBoard` supplies either the `life` prop or its own game. */
export function BoardView(props: BoardViewProps) {
  const {
    game,
    pending,
    toggle,
    forwardedRef,
    labels: overrides,
    showErrors = true,
    onError,
    cover,
    pauseButton = "top-right",
    style,
    classNames,
    unstyled,
    icons,
    ...others
  } = props;
  const [look, withoutLook] = splitProps(others, LOOK_PROP_NAMES);
  const [given, withoutInteraction] = splitProps(withoutLook, INTERACTION_PROP_NAMES);
  const { cellSize } = look;
  const { world, loaded } = game;
  const labels = resolveLabels(BOARD_LABELS, overrides);
  const description = labels.board(world, loaded?.name);
  const [naming, attributes] = splitNaming(withoutInteraction, description);
  const rootRef = useRootRef(forwardedRef);
  const visibility = useVisibility(rootRef, game.addViewer);

  const { pattern } = pending ?? loaded?.options ?? {};
  const interactionProps = { ...given, view: given.view ?? getPreferredView(pattern, look) };
  // Once interactive, a board stays so. It can then animate back when its `view` prop is removed.
  const interactive = useLatch(Object.values(interactionProps).some((prop) => prop !== undefined));
  const [wasInteractive] = useState(interactive);
  const [interactionError, setInteractionError] = useState<LifeError>();

  const expected = pending?.geometry;
  const { picture, isReady, interaction, badLook, fetchError } = usePicture(game, look, {
    visibility,
    cover,
    expected,
    interactive,
  });
  const badProp =
    badLook ??
    attempt(() => {
      checkPauseButton(pauseButton);
      interaction?.checkView(given);
    }).error;
  const error = useErrorReport(badProp, game.error ?? fetchError ?? interactionError, onError);
  const message = showErrors && error && labels.error(error);
  const canDismiss = error === game.error && game.canDismissError;

  const geometry = badProp ? undefined : loaded ? picture.scene.geometry : expected;
  const rootStyle = useRootStyle(rootRef, attributes.className, geometry, cellSize);
  // The pause button is positioned relative to the root, which therefore needs its style even if a
  // Content Security Policy has blocked the server's inline styles.
  useServerStyle(rootRef, toggle && !isRestyled(props, "root") ? ROOT_STYLE : {});
  const root = getRootProps(props, props, {
    ...rootStyle,
    ...(geometry && (message || visibility.inQuirksMode) && AS_GRID),
    ...(game.running && visibility.seen && !visibility.hidden && !picture.onCanvas && OWN_LAYER),
  });
  // While the board waits for lazily loaded code, it keeps the server's HTML. It never returns to
  // that branch, where React would then assign `innerHTML`, which Trusted Types forbid.
  const hasRendered = useLatch(isReady || !!error);
  if (useHydrated() && !hasRendered)
    return <div {...attributes} ref={rootRef} {...root} {...KEEP_SERVER_HTML} />;

  const isShown = isReady && !badProp;
  const counts = { "data-generation": world.generation, "data-population": world.population };
  const pictureProps = { ...picture, ...naming, cellSize, unstyled };
  return (
    <div {...attributes} ref={rootRef} {...root} {...((loaded || error) && counts)}>
      {isShown && toggle && pauseButton && (
        <PauseButton
          corner={pauseButton}
          running={game.running}
          label={game.running ? labels.pause : labels.play}
          toggle={toggle}
          classNames={classNames}
          icons={icons}
          unstyled={unstyled}
        />
      )}
      {!isShown ? (
        geometry && <Placeholder geometry={geometry} cellSize={cellSize} unstyled={unstyled} />
      ) : interactive && interaction ? (
        <interaction.InteractivePicture
          {...interactionProps}
          {...{ game, description, labels, visibility }}
          picture={pictureProps}
          pauseButton={toggle && pauseButton}
          animatesFirstView={!wasInteractive}
          onError={setInteractionError}
        />
      ) : (
        <Picture {...pictureProps} />
      )}
      {message && (
        <ErrorMessage
          styling={props}
          close={canDismiss ? { label: labels.dismiss, onClose: game.dismissError } : undefined}
        >
          {message}
        </ErrorMessage>
      )}
    </div>
  );
}
