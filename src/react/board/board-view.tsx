import { useState, useSyncExternalStore } from "react";
import type { HTMLAttributes, ReactNode, Ref } from "react";
import type { LifeError } from "../../core/errors.js";
import type { Geometry } from "../../view/geometry.js";
import type { BoardEngine } from "../engine/board-engine.js";
import { boardEngineChunk, fullEngineAtHand } from "../engine/standalone-engine.js";
import { ErrorMessage } from "../error-message.js";
import { useErrorReport } from "../hooks/use-error-report.js";
import { useLazy } from "../hooks/use-lazy.js";
import type { Visibility } from "../hooks/use-root.js";
import type { Life } from "../life.js";
import { resolveLabels } from "../resolve-labels.js";
import { BOARD_LABELS, type LifeBoardLabels } from "./labels.js";
import { validateLook, widthStyle, type LookProps } from "./look.js";
import { Picture, Placeholder } from "./picture.js";
import { useRenderer } from "./use-renderer.js";
import { useScene } from "./use-scene.js";

/** The props that a board takes whoever holds its game. */
export interface BoardProps
  extends LookProps, Omit<HTMLAttributes<HTMLDivElement>, "onError" | "children"> {
  /** Given a height as well as a width, whether to fill the box and crop, as a background does. */
  cover?: boolean;
  /** Replaces any of the words that are shown or spoken. */
  labels?: Partial<LifeBoardLabels>;
  /** Called once for each bad input, whose message the board shows. */
  onError?: (error: LifeError) => void;
}

interface BoardViewProps extends BoardProps {
  rootRef: Ref<HTMLDivElement>;
  visibility: Visibility;
  game: Pick<Life, "world" | "loaded" | "error"> & { engine?: BoardEngine };
  /** The shape for which to hold a place until something has been loaded. */
  expected?: Geometry;
  button?: ReactNode;
}

const KEEP_SERVER_HTML = {
  dangerouslySetInnerHTML: { __html: "" },
  suppressHydrationWarning: true,
};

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
    ...rest
  } = props;
  const { camera, cellSize, cellShape, grid, trail, renderer, cover, ...others } = rest;
  const { "aria-label": label, ...attributes } = others;
  const { world, loaded } = game;
  const labels = resolveLabels(BOARD_LABELS, overrides);
  const badLook = validateLook(rest);

  const engine = game.engine ?? fullEngineAtHand();
  const engineError = useLazy(!engine && world.edges === "infinite" ? boardEngineChunk : undefined);
  const look = badLook ? {} : { camera, cellShape, grid, trail, cover };
  const scene = useScene(game, look, visibility, engine?.cameras);
  const shown = loaded && !badLook;
  const { renderWith, painterError } = useRenderer(shown ? renderer : "svg", scene.geometry);
  const error = useErrorReport(badLook, game.error ?? engineError ?? painterError, onError);

  const geometry = badLook ? undefined : loaded ? scene.geometry : expected;
  const root = {
    ...attributes,
    ref: rootRef,
    style: {
      position: "relative",
      ...(geometry && widthStyle(geometry, cellSize)),
      ...style,
    } as const,
  };
  const hydrated = useHydrated();
  // While the board waits for its code, whatever the server drew stays in place.
  if (hydrated && !loaded && !error) return <div {...root} {...KEEP_SERVER_HTML} />;
  const counts = { "data-generation": world.generation, "data-population": world.population };
  return (
    <div {...root} {...((loaded || error) && counts)}>
      {shown && button}
      {shown ? (
        <Picture
          scene={scene}
          label={label ?? labels.board(world, loaded.name)}
          offScreen={visibility.hidden}
          {...renderWith}
          cellSize={cellSize}
        />
      ) : (
        geometry && <Placeholder geometry={geometry} cellSize={cellSize} />
      )}
      {error && <ErrorMessage>{labels.error(error)}</ErrorMessage>}
    </div>
  );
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
