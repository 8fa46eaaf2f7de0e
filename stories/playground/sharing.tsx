import { useState, type RefObject } from "react";
import type { Life, LifeEditorHandle } from "react-lifeboard";
import type { PatternNotes, World } from "react-lifeboard/core";
import { SaveButtons } from "../support/save-buttons";
import { useBrief } from "../support/use-brief";
import { linkTo } from "./link";

interface SharingProps {
  life: Life;
  /** What an RLE file says about the cells. */
  notes?: PatternNotes;
  /** Whether the board may show several panes. No one view holds them, so a picture shows all cells. */
  isSplit: boolean;
  editorRef: RefObject<LifeEditorHandle | null>;
  onFault(message: string | undefined): void;
}

export function Sharing({
  life: { world, origin, speed },
  notes,
  isSplit,
  editorRef,
  onFault,
}: SharingProps) {
  const [shared, setShared] = useState<{ link: string; generation: number; origin: World }>();
  const [copied, setCopied] = useBrief();
  // After a load or an edit, the link is no longer to what is on the board.
  if (shared && shared.origin !== origin) setShared(undefined);

  const reporting = (run: () => Promise<void>) => () => {
    onFault(undefined);
    run().catch((error: Error) => onFault(error.message));
  };

  async function share() {
    const made = { link: linkTo(world), generation: world.generation, origin };
    setShared(made);
    setCopied("");
    // Where the clipboard is closed, the link can still be copied from its field.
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
          onFault={onFault}
          subject={() => ({
            world,
            notes,
            name: `life-${world.generation}`,
            options: {
              view: isSplit ? undefined : editorRef.current!.view,
              speed: Math.min(speed, 50),
            },
          })}
        />
        <button className="field primary" onClick={reporting(share)}>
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
