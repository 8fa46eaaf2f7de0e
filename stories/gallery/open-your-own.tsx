import { useRef, useState, type DragEvent } from "react";
import { createLifeState, LifeBoard, lifeReducer, PanZoom, useLife } from "react-lifeboard";
import { createWorld, LifeError, parsePattern, type Pattern } from "react-lifeboard/core";
import { Transport } from "../support/player";
import { useVerdict } from "../support/use-verdict";
import { Facts } from "./facts";
import { readFile } from "./read-file";

const EXAMPLE = `#N Copperhead
#O zdr
x = 8, y = 12, rule = B3/S23
b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!`;

/** Whether a board would start to play a pattern. It does not under reduced motion, or if the rule flashes. */
function playsByItself(pattern: Pattern): boolean {
  if (globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches) return false;
  return lifeReducer(createLifeState({ pattern }), { type: "autoPlay", on: true }).running;
}

export function OpenYourOwn() {
  const [text, setText] = useState(EXAMPLE);
  const [pattern, setPattern] = useState(() => parsePattern(EXAMPLE));
  const [fileName, setFileName] = useState<string>();
  const [fault, setFault] = useState<{ message: string; inText: boolean }>();
  const latestFile = useRef<Blob>(null);
  const life = useLife({ pattern: EXAMPLE, autoPlay: true });
  const what = useVerdict(life.origin) ?? "…";

  async function open(file?: Blob) {
    if (!file) return;
    latestFile.current = file;
    try {
      const read = await readFile(file);
      // It may be a fine file that cannot run, such as one with a rule of another family.
      createWorld({ pattern: read });
      if (latestFile.current !== file) return;
      // By hand, so that the same pattern starts afresh too.
      life.load({ pattern: read });
      if (playsByItself(read)) life.play();
      setPattern(read);
      setFileName(file instanceof File ? file.name : undefined);
      setFault(undefined);
    } catch (error) {
      if (latestFile.current !== file) return;
      const reason = error instanceof LifeError ? error.message : "It could not be read.";
      const inText = !(file instanceof File);
      setFault({ message: file instanceof File ? `${file.name}: ${reason}` : reason, inText });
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
            aria-invalid={fault?.inText}
            onChange={({ target: { value } }) => {
              setText(value);
              if (value.trim()) void open(new Blob([value]));
              else setFault(undefined);
            }}
          />
        </label>
        <div className="row">
          {/* The input's own text would say that no file is chosen, because the input is emptied. */}
          <label className="field file-button">
            Open a file
            <input
              type="file"
              onChange={({ target }) => {
                void open(target.files?.[0]);
                // Otherwise the same file could not be chosen twice.
                target.value = "";
              }}
            />
          </label>
          <span role="status" className="muted">
            Showing {fileName ?? "the text above"}
          </span>
        </div>
        {!fault &&
          pattern.warnings?.map((warning) => (
            <p key={warning} role="alert" className="fault warning">
              Warning: {warning}
            </p>
          ))}
        {fault && (
          <p role="alert" className="fault">
            {fault.message}
          </p>
        )}
      </div>
      <div className="stack">
        <LifeBoard life={life} trail>
          <PanZoom />
        </LifeBoard>
        <Transport life={life} />
        <Facts
          facts={{
            Name: pattern.name,
            Author: pattern.author,
            Size: `${pattern.width} × ${pattern.height}`,
            Rule: life.world.rule,
            Edges: life.world.edges,
            "On the plane": what,
          }}
        />
        {pattern.comments.length > 0 && <p className="comments">{pattern.comments.join("\n")}</p>}
      </div>
    </div>
  );
}
