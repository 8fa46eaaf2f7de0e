import { useState, type HTMLAttributes, type ReactNode, type Ref } from "react";
import type { LifeError } from "../../core/errors.js";
import { ErrorMessage } from "../error-message.js";
import { useErrorReport } from "../hooks/use-error-report.js";
import { useHydrated } from "../hooks/use-hydrated.js";
import type { Visibility } from "../hooks/use-root.js";
import type { GameState } from "../state/game-reducer.js";
import { wordsOf } from "../words.js";
import { BOARD_LABELS, type LifeBoardLabels } from "./labels.js";
import { faultOf, widthStyle, type LookProps } from "./look.js";
import { Picture } from "./picture.js";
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
  game: Pick<GameState, "world" | "loaded" | "error">;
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
    button,
    rootRef,
    visibility,
    labels,
    onError,
    style,
    "aria-label": label,
    ...rest
  } = props;
  const { camera, cellSize, cellShape, grid, trail, renderer, cover, ...attributes } = rest;
  const { world, loaded } = game;
  const words = wordsOf(BOARD_LABELS, labels);
  const badLook = faultOf(rest);
  const scene = useScene(
    game,
    badLook ? {} : { camera, cellShape, grid, trail, cover },
    visibility,
  );

  const [badPicture, setBadPicture] = useState<LifeError | null>(null);
  const error = useErrorReport(badLook, game.error ?? badPicture, onError);

  const shown = loaded && !badLook;
  const size = shown && widthStyle(scene, cellSize);
  const root = {
    ...attributes,
    ref: rootRef,
    style: { position: "relative", ...size, ...style } as const,
  };
  const hydrated = useHydrated();
  // While the board waits for its code, whatever the server drew stays in place.
  if (!loaded && !error) return <div {...root} {...(hydrated && KEEP_SERVER_HTML)} />;
  return (
    <div {...root} data-generation={world.generation} data-population={world.population}>
      {shown && button}
      {shown && (
        <Picture
          scene={scene}
          label={label ?? words.board(world, loaded.name)}
          offScreen={visibility.hidden}
          onFault={setBadPicture}
          renderer={renderer}
          cellSize={cellSize}
        />
      )}
      {error && <ErrorMessage>{words.error(error)}</ErrorMessage>}
    </div>
  );
}
