import { useState, type RefObject } from "react";
import type { Life, LifeEditorHandle } from "react-lifeboard";
import type { Identity, PatternNotes, World } from "react-lifeboard/core";
import { getLength, SaveButtons, type Length } from "../support/save-buttons";
import { useTemporaryMessage } from "../support/use-temporary-message";
import { linkTo } from "./link";

interface SharingProps {
  life: Life;
  /** The name, author and comments to write into an RLE file. */
  notes?: PatternNotes;
  /**
   * Whether the board may show several panes. No single view covers them, so a saved picture shows
   * all cells.
   */
  isSplit: boolean;
  /** Whether the user has chosen the view. Otherwise a saved animation shows all that happens. */
  isViewMoved: boolean;
  /** What the cells of `life.origin` do. */
  identity?: Identity;
  editorRef: RefObject<LifeEditorHandle | null>;
  onError(message: string | undefined): void;
}

/** The generations for which the result of a reaction is shown. */
const RESULT_GENERATIONS = 60;

/** Returns the length of the rest of a reaction or of one loop, if an export can be that long. */
function suggestLength(
  { kind, since, period }: Identity,
  world: World,
  origin: World,
): Length | undefined {
  if (kind === "unsettled" || kind === "puffer") return;
  const left = origin.generation + since - world.generation;
  if (left > 0 && kind !== "gun")
    return left < 1000
      ? getLength(Math.min(left + RESULT_GENERATIONS, 1000), "To the end")
      : undefined;
  // On other edges, what leaves the pattern comes back or hits a wall.
  const loops =
    kind === "gun" ? ["infinite", "margin"] : kind === "spaceship" ? ["infinite"] : [world.edges];
  if (kind === "scattered" || !loops.includes(world.edges) || !period || period > 1000) return;
  return { ...getLength(period, "One loop"), generations: "period" };
}

export function Sharing({
  life: { world, origin, speed },
  notes,
  isSplit,
  isViewMoved,
  identity,
  editorRef,
  onError,
}: SharingProps) {
  const [shared, setShared] = useState<{ link: string; generation: number; origin: World }>();
  const [copied, setCopied] = useTemporaryMessage();
  // After a load or an edit, the link no longer matches the board.
  if (shared && shared.origin !== origin) setShared(undefined);

  const withErrorReport = (run: () => Promise<void>) => () => {
    onError(undefined);
    run().catch((error: Error) => onError(error.message));
  };

  async function share() {
    const made = { link: linkTo(world), generation: world.generation, origin };
    setShared(made);
    setCopied("");
    // If the clipboard is not available, the visitor can still copy the link from its field.
    await navigator.clipboard?.writeText(made.link).then(
      () => setCopied("Copied the link"),
      () => {},
    );
  }

  return (
    <>
      <div className="actions">
        <SaveButtons
          formats={["svg", "gif", "stillSvg", "png", "rle"]}
          onError={onError}
          suggested={identity && suggestLength(identity, world, origin)}
          getSubject={(isAnimated) => ({
            world,
            notes,
            name: `life-${world.generation}`,
            options: {
              view: isSplit || (isAnimated && !isViewMoved) ? undefined : editorRef.current!.view,
              speed: Math.min(speed, 50),
            },
          })}
        />
        <button className="field primary" onClick={withErrorReport(share)}>
          Share link
        </button>
      </div>
      {shared && (
        <div className="shared">
          <span role="status">
            {copied || "The link"} to generation {shared.generation.toLocaleString("en-US")}
          </span>
          <input
            className="field"
            aria-label="Link"
            readOnly
            value={shared.link}
            onFocus={(event) => event.target.select()}
          />
          <button className="field" onClick={() => setShared(undefined)}>
            Close
          </button>
        </div>
      )}
    </>
  );
}
