import { useState, type RefObject } from "react";
import type { Life, LifeEditorHandle } from "react-lifeboard";
import type { PatternNotes, World } from "react-lifeboard/core";
import { SaveButtons } from "../support/save-buttons";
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
  editorRef: RefObject<LifeEditorHandle | null>;
  onError(message: string | undefined): void;
}

export function Sharing({
  life: { world, origin, speed },
  notes,
  isSplit,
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
          getSubject={() => ({
            world,
            notes,
            name: `life-${world.generation}`,
            options: {
              view: isSplit ? undefined : editorRef.current!.view,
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
