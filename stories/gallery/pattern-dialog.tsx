import { useEffect, useRef, useState } from "react";
import { PanZoom } from "react-lifeboard";
import type { LibraryPattern } from "react-lifeboard/patterns";
import { fragmentFor, storyAddress } from "../support/address";
import { getNotes } from "../support/notes";
import { Player } from "../support/player";
import { SaveButtons } from "../support/save-buttons";
import { PatternLink } from "./card";
import { Copyable } from "./copyable";
import { Facts } from "./facts";
import {
  getPlaybackSpeed,
  findRelatedPatterns,
  getRle,
  getJsx,
  suggestLength,
} from "./pattern-details";

interface PatternDialogProps {
  pattern: LibraryPattern;
  onChoose(pattern: LibraryPattern): void;
  onClose(): void;
}

export function PatternDialog({ pattern, onChoose, onClose }: PatternDialogProps) {
  const { name, title, description, period, speed, lifespan, discoverer, year, aliases } = pattern;
  const [errorMessage, setErrorMessage] = useState<string>();
  const heading = useRef<HTMLHeadingElement>(null);
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const element = dialog.current!;
    // jsdom has no modal dialogs.
    if (!element.showModal) element.open = true;
    else if (!element.open) element.showModal();
    // Following a link to a related pattern removes that link, which had the focus.
    heading.current!.focus();
  }, [name]);

  return (
    <dialog
      ref={dialog}
      className="pattern-dialog"
      aria-label={title}
      closedby="any"
      onClose={onClose}
    >
      <header className="row spread">
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <button className="field" onClick={() => dialog.current!.close()}>
          Close
        </button>
      </header>
      {/* A growing pattern loops on its card, but keeps growing in the dialog. */}
      <Player
        key={name}
        pattern={pattern}
        speed={getPlaybackSpeed(pattern)}
        loop={pattern.view === "fit" ? undefined : pattern.loop}
        trail
      >
        <PanZoom />
      </Player>
      <div className="stack">
        <p>{description}</p>
        <Facts
          facts={{
            Cells: pattern.population,
            Period: period,
            Speed: speed,
            [pattern.kind === "methuselah" ? "Lifespan" : "Settles at"]: lifespan,
            Rule: pattern.rule ?? "B3/S23",
            "Found by": discoverer,
            Year: year?.toString(),
            "Also called": aliases?.join(", "),
          }}
        />
        <a
          className="field"
          href={storyAddress("playground--playground") + fragmentFor(pattern)}
          target="_top"
        >
          Open in the Playground
        </a>
        <div className="row">
          <b>Save</b>
          <SaveButtons
            key={name}
            formats={["svg", "gif", "rle"]}
            suggested={suggestLength(pattern)}
            onError={setErrorMessage}
            getSubject={() => ({
              world: pattern,
              name,
              notes: getNotes(pattern),
              options: { speed: getPlaybackSpeed(pattern) },
            })}
          />
        </div>
        {errorMessage && (
          <p role="alert" className="error-message">
            {errorMessage}
          </p>
        )}
        <nav aria-label="Related patterns" className="related">
          <b>Related</b>
          {findRelatedPatterns(pattern).map((other) => (
            <PatternLink key={other.name} pattern={other} onChoose={onChoose} />
          ))}
        </nav>
        <Copyable title="JSX" text={getJsx(pattern)} />
        <Copyable title="RLE" text={getRle(pattern)} />
      </div>
    </dialog>
  );
}
