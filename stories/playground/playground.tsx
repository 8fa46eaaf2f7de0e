import { useRef, useState } from "react";
import {
  GenerationCounter,
  LifeControls,
  PatternPicker,
  PopulationChart,
  useLife,
  type CameraMode,
  type LifeEditorHandle,
  type PatternChoice,
} from "react-lifeboard";
import { gosperGliderGun, type LibraryPattern } from "react-lifeboard/patterns";
import { linkedPattern } from "../support/address";
import { BEST_KNOWN, PATTERNS_BY_KIND } from "../support/kinds";
import { usePatternDescription } from "../support/use-pattern-description";
import { Board } from "./board";
import { readDraft, useDraft } from "./draft";
import { ErrorMessage, useErrorMessage } from "./error-message";
import { Heading } from "./heading";
import { readLink, useLink } from "./link";
import { Settings, getStandardSize } from "./settings";
import { Sharing } from "./sharing";
import { useSource } from "./use-source";
import { useUndoKeys } from "./use-undo-keys";
import "./playground.css";

const CONTROLS = [
  "play",
  "rewind",
  "back",
  "step",
  "clear",
  "random",
  "undo",
  "redo",
  "speed",
  "jump",
] as const;

/** The best-known patterns come first, and are also listed under their own kinds. */
const CHOICES: PatternChoice[] = [
  ...BEST_KNOWN.slice(0, 6).map((pattern) => ({
    name: `best-known-${pattern.name}`,
    title: pattern.title,
    kind: "Best known",
    pattern,
  })),
  ...PATTERNS_BY_KIND,
];

const getPattern = (choice: PatternChoice) => (choice.pattern ?? choice) as LibraryPattern;

/**
 * Returns the options that load a pattern on a board of the standard size, or on its own board if
 * that is larger.
 */
function getLoadOptions(pattern: LibraryPattern, height?: number) {
  const size = getStandardSize(height);
  // A pattern in a tube may work only at that tube's exact height.
  if (pattern.board!.edges === "tube") return { pattern };
  // A methuselah's own view fits all of its cells. Without that view, the camera stays on the
  // center and does not zoom out for the gliders that escape.
  if (pattern.kind === "methuselah") return { pattern: { ...pattern, view: undefined }, ...size };
  return pattern.board!.height! > size.height ? { pattern } : { pattern, ...size };
}

/** Each link has its own game and draft, so that following a link or going back loses no work. */
export function Playground() {
  const link = useLink();
  return <Game key={link} link={link} />;
}

function Game({ link }: { link: string }) {
  const [first] = useState(() => ({
    ...readLink(link),
    draft: readDraft(link),
    loadOptions: getLoadOptions(linkedPattern() ?? gosperGliderGun),
  }));
  const [camera, setCamera] = useState<CameraMode>();
  // A draft or a shared world starts paused, so that the visitor sees it as it was saved.
  const pattern = first.draft?.pattern ?? first.world;
  const life = useLife({
    ...(pattern ? { pattern } : { ...first.loadOptions, autoPlay: !first.errorMessage }),
    speed: 15,
  });
  const editorRef = useRef<LifeEditorHandle>(null);
  const source = useSource(life, first.draft);
  const description = usePatternDescription(
    life.origin,
    !["infinite", "tube"].includes(life.origin.edges),
  );
  const [isViewMoved, setViewMoved] = useState(false);
  const [clicked, setClicked] = useState<string>();
  const loadedChoices = CHOICES.filter((choice) => getPattern(choice).name === source?.entryName);
  useUndoKeys(life);
  useDraft(life, { link, source, draft: first.draft, editorRef });
  const [errorMessage, setErrorMessage] = useErrorMessage(
    life,
    first.draft ? undefined : first.errorMessage,
  );
  const [firstLoaded] = useState(life.loaded);
  const isDraftOfLink = first.draft && link && !first.errorMessage && life.loaded === firstLoaded;

  return (
    <main className="playground">
      <header>
        <Heading life={life} source={source} description={description.text} />
        <Sharing
          life={life}
          identity={description.identity}
          isSplit={camera === "split"}
          isViewMoved={isViewMoved}
          notes={source?.notes}
          editorRef={editorRef}
          onError={setErrorMessage}
        />
        <ErrorMessage message={errorMessage} onClose={() => setErrorMessage()} />
        {isDraftOfLink && (
          <p className="shared">
            <span>The board is as you left it.</span>
            <button
              className="field"
              onClick={() => life.load(first.world ? { pattern: first.world } : first.loadOptions)}
            >
              Open the original
            </button>
          </p>
        )}
      </header>

      <div className="stage">
        <Board life={life} editorRef={editorRef} camera={camera} onViewMoved={setViewMoved} />
        <LifeControls
          life={life}
          controls={CONTROLS}
          className="controls"
          maxSpeed={life.world.edges === "infinite" ? 1e6 : undefined}
          style={{ gap: "6px 4px" }}
        />
      </div>

      <section aria-label="Patterns" className="patterns">
        <PatternPicker
          patterns={CHOICES}
          labels={{ search: "Search" }}
          value={
            (loadedChoices.find(({ name }) => name === clicked) ?? loadedChoices[0])?.name ?? null
          }
          onChange={(name, choice) => {
            setClicked(name);
            life.load(getLoadOptions(getPattern(choice), life.world.height));
          }}
          style={{ maxHeight: "100%" }}
        />
      </section>
      <section aria-label="World" className="world">
        <Settings life={life} camera={camera} onCamera={setCamera} />
      </section>
      <section aria-label="Population" className="census">
        <GenerationCounter life={life} showPopulation className="counts" />
        <PopulationChart life={life} height={128} labels={{ population: "Live cells" }} />
      </section>
    </main>
  );
}
