import { useState, useSyncExternalStore } from "react";
import type { HTMLAttributes, ReactNode, RefObject } from "react";
import { attempt } from "../../core/attempt.js";
import type { LifeError } from "../../core/errors.js";
import { isPattern } from "../../core/patterns/pattern.js";
import { resolveLabels } from "../../core/resolve-labels.js";
import { isBounded } from "../../core/rules/board.js";
import type { LoadAction } from "../../game/game-state.js";
import { needsColorizer } from "../../view/coloring/options.js";
import type { Geometry } from "../../view/geometry.js";
import { ErrorMessage, type ErrorProps } from "../error-message.js";
import { useErrorReport } from "../hooks/use-error-report.js";
import { useLazy } from "../hooks/use-lazy.js";
import type { Visibility } from "../hooks/use-root.js";
import type { CellEvents } from "../interaction/use-board-input.js";
import type { ViewProps } from "../interaction/use-view-prop.js";
import type { Life } from "../life.js";
import type { BoardEngine } from "../modules/board-engine.js";
import { boardEngineChunk, fullEngineAtHand } from "../modules/standalone-engine.js";
import { splitNaming } from "../split-naming.js";
import { getRootProps, type StyleOverrides } from "../style-overrides.js";
import { BOARD_LABELS, type LifeBoardLabels } from "./labels.js";
import { validateLook, withoutLook, type LookProps } from "./look.js";
import { Picture, Placeholder } from "./picture.js";
import { useCrowding } from "./use-crowding.js";
import { useParts } from "./use-parts.js";
import { useRenderer } from "./use-renderer.js";
import { useRootStyle } from "./use-root-style.js";
import { useScene, type Game } from "./use-scene.js";

/** The props that a board takes whoever holds its game. */
export interface BoardProps
  extends
    LookProps,
    ViewProps,
    CellEvents,
    ErrorProps,
    StyleOverrides,
    Omit<HTMLAttributes<HTMLDivElement>, "onError"> {
  /** SVG in cell coordinates, which moves with the view: shapes, `Highlight`, `PanZoom` and the like. */
  children?: ReactNode;
  /** Given a height as well as a width, whether to fill the box and crop, as a background does. */
  cover?: boolean;
  /** Replaces any of the words that are shown or spoken. */
  labels?: Partial<LifeBoardLabels>;
}

interface BoardViewProps extends BoardProps {
  rootRef: RefObject<HTMLDivElement | null>;
  visibility: Visibility;
  game: Game &
    Pick<Life, "error" | "canDismissError" | "dismissError" | "set" | "speed"> & {
      engine?: BoardEngine;
      pendingLoad?: LoadAction | null;
    };
  /** The shape for which to hold a place until something has been loaded. */
  expected?: Geometry;
  button?: ReactNode;
}

const KEEP_SERVER_HTML = {
  dangerouslySetInnerHTML: { __html: "" },
  suppressHydrationWarning: true,
};

/** The picture takes all of a height that the root is given, so a message needs a row of its own. */
const WITH_MESSAGE = { display: "grid", gridTemplate: "minmax(0, 1fr) auto / minmax(0, 1fr)" };

/** Draws a game. It holds no simulation. */
export function BoardView(props: BoardViewProps) {
  const {
    game,
    expected,
    button,
    rootRef,
    visibility,
    labels: overrides,
    onError,
    style,
    classNames,
    unstyled,
    children,
    view: givenView,
    onViewChange,
    onCellClick,
    onCellPointerMove,
    ...look
  } = props;
  const { cover, showErrors = true, ...others } = withoutLook(look);
  const { cellSize, renderer } = look;
  const { world, loaded } = game;
  const labels = resolveLabels(BOARD_LABELS, overrides);
  const description = labels.board(world, loaded?.name);
  const [naming, attributes] = splitNaming(others, description);

  const { pattern } = (game.pendingLoad ?? loaded)?.options ?? {};
  const view =
    givenView ??
    (!look.camera && isPattern(pattern) && pattern.view === "tight" ? "tight" : undefined);
  const stageProps = { children, view, onViewChange, onCellClick, onCellPointerMove };
  const { staged, late } = useStaging(Object.values(stageProps).some((prop) => prop !== undefined));
  const { colorizer, interaction, partError, waiting } = useParts(needsColorizer(look), staged);
  const badLook =
    validateLook(look, colorizer) ?? attempt(() => interaction?.checkView(view)).error;
  const [commandError, setRefusal] = useState<LifeError>();

  const engine = game.engine ?? fullEngineAtHand();
  const needsEngine = world.states > 2 || !isBounded(world);
  const engineError = useLazy(!engine && needsEngine ? boardEngineChunk : undefined);
  const scene = useScene(game, badLook ? {} : look, visibility, engine, colorizer);
  const ready = loaded && !waiting;
  const shown = ready && !badLook;
  const crowded = useCrowding(game, visibility);
  const { renderWith, painterError } = useRenderer(
    shown ? renderer : "svg",
    scene.geometry,
    crowded,
  );
  const error = useErrorReport(
    badLook,
    game.error ?? engineError ?? partError ?? painterError ?? commandError ?? null,
    onError,
  );

  const message = showErrors && error && labels.error(error);
  const close =
    error === game.error && game.canDismissError
      ? { label: labels.dismiss, onClose: game.dismissError }
      : undefined;

  const geometry = badLook ? undefined : loaded ? scene.geometry : expected;
  const rootStyle = useRootStyle(rootRef, attributes.className, geometry, cellSize);
  const root = {
    ...attributes,
    ref: rootRef,
    ...getRootProps(props, props, { ...rootStyle, ...(geometry && message && WITH_MESSAGE) }),
  };
  const hydrated = useHydrated();
  // While the board waits for its code, whatever the server drew stays in place.
  if (hydrated && !ready && !error) return <div {...root} {...KEEP_SERVER_HTML} />;
  const counts = { "data-generation": world.generation, "data-population": world.population };
  const picture = {
    scene,
    ...naming,
    offScreen: visibility.hidden,
    ...renderWith,
    cellSize,
    unstyled,
  };
  return (
    <div {...root} {...((loaded || error) && counts)}>
      {shown && button}
      {!shown ? (
        geometry && <Placeholder geometry={geometry} cellSize={cellSize} unstyled={unstyled} />
      ) : staged && interaction ? (
        <interaction.InteractivePicture
          {...stageProps}
          {...{ game, picture, description, labels, visibility, late }}
          onRefusal={setRefusal}
        />
      ) : (
        <Picture {...picture} />
      )}
      {message && (
        <ErrorMessage styling={props} close={close}>
          {message}
        </ErrorMessage>
      )}
    </div>
  );
}

/** A board keeps its stage once it has needed one, so that it can glide back from a `view`. */
function useStaging(needed: boolean) {
  const [staging, setStaging] = useState({ staged: needed, late: false });
  if (needed && !staging.staged) setStaging({ staged: true, late: true });
  return staging;
}

const subscribeToNothing = () => () => {};

/** Whether the component began as server HTML. */
function useHydrated(): boolean {
  const hydrating = useSyncExternalStore(
    subscribeToNothing,
    () => false,
    () => true,
  );
  return useState(hydrating)[0];
}
