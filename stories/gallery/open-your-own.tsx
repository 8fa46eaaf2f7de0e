import { useRef, useState, type DragEvent } from "react";
import { LifeBoard, PanZoom, useLife } from "react-lifeboard";
import { createWorld, LifeError, parsePattern, type Pattern } from "react-lifeboard/core";
import { PlayerControls } from "../support/player";
import { usePatternDescription } from "../support/use-pattern-description";
import { Facts } from "./facts";
import { readFile } from "./read-file";

const EXAMPLE = `#N Copperhead
#O zdr
x = 8, y = 12, rule = B3/S23
b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!`;

/**
 * Returns whether a board would start this pattern automatically. It does not if the user prefers
 * reduced motion, or if the rule fills an empty board, which makes it flash.
 */
function canAutoPlay(pattern: Pattern): boolean {
  if (globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches) return false;
  const { rule, edges, width, height } = createWorld({ pattern });
  return !createWorld({ rule, edges, width, height }).step().population;
}

export function OpenYourOwn() {
  const [text, setText] = useState(EXAMPLE);
  const [pattern, setPattern] = useState(() => parsePattern(EXAMPLE));
  /** The name of the file or the text that the board shows. */
  const [shown, setShown] = useState<{ fileName?: string; text?: string }>({ text: EXAMPLE });
  const [openError, setOpenError] = useState<{ message: string; inText: boolean }>();
  const latestFile = useRef<Blob>(null);
  const life = useLife({ pattern: EXAMPLE, autoPlay: true });
  const description = usePatternDescription(life.origin).text ?? "…";

  async function open(file?: Blob, text?: string) {
    if (!file) return;
    latestFile.current = file;
    try {
      const read = await readFile(file);
      // This throws if the file is valid but cannot run, for example because its rule is not
      // supported.
      createWorld({ pattern: read });
      if (latestFile.current !== file) return;
      // Calling `load` restarts the game even if the pattern is unchanged, which a changed option
      // would not do.
      life.load({ pattern: read });
      if (canAutoPlay(read)) life.play();
      setPattern(read);
      setShown(file instanceof File ? { fileName: file.name } : { text });
      setOpenError(undefined);
    } catch (error) {
      if (latestFile.current !== file) return;
      const reason = error instanceof LifeError ? error.message : "The pattern could not be read.";
      const inText = !(file instanceof File);
      setOpenError({ message: file instanceof File ? `${file.name}: ${reason}` : reason, inText });
    }
  }

  function drop(event: DragEvent) {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    void open(event.dataTransfer.files[0]);
  }

  return (
    <div className="open-your-own" onDrop={drop} onDragOver={(event) => event.preventDefault()}>
      <div className="stack">
        <label className="stack">
          <b>Paste a pattern, or drop a file or an image here</b>
          <textarea
            className="field"
            rows={9}
            spellCheck={false}
            value={text}
            aria-invalid={openError?.inText}
            onChange={({ target: { value } }) => {
              setText(value);
              if (value.trim()) void open(new Blob([value]), value);
              else setOpenError(undefined);
            }}
          />
        </label>
        <div className="row">
          {/* The input is hidden because it is cleared after each choice, and would always say "No file chosen". */}
          <label className="field file-button">
            Open a file
            <input
              type="file"
              onChange={({ target }) => {
                void open(target.files?.[0]);
                // Without this, choosing the same file again would fire no change event.
                target.value = "";
              }}
            />
          </label>
          <span role="status" className="muted">
            Showing{" "}
            {shown.fileName ?? (shown.text === text ? "the text above" : "an earlier pattern")}
          </span>
        </div>
        {!openError &&
          pattern.warnings?.map((warning) => (
            <p key={warning} role="alert" className="error-message warning">
              Warning: {warning}
            </p>
          ))}
        {openError && (
          <p role="alert" className="error-message">
            {openError.message}
          </p>
        )}
      </div>
      <div className="stack">
        <LifeBoard life={life} trail>
          <PanZoom />
        </LifeBoard>
        <PlayerControls life={life} />
        <Facts
          facts={{
            Name: pattern.name,
            Author: pattern.author,
            Size: `${pattern.width} × ${pattern.height}`,
            Rule: life.world.rule,
            Edges: life.world.edges,
            "On an infinite board": description,
          }}
        />
        {pattern.comments.length > 0 && <p className="comments">{pattern.comments.join("\n")}</p>}
      </div>
    </div>
  );
}
