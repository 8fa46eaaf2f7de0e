import { useState } from "react";
import { createLifeState, lifeReducer, type CameraMode, type Life } from "react-lifeboard";
import type { Edges, WorldOptions } from "react-lifeboard/core";
import { ErrorMessage, useErrorMessage } from "./error-message";

const RULES = {
  "B3/S23": "Conway’s Life",
  "B36/S23": "HighLife",
  "B3678/S34678": "Day & Night",
  "B2/S": "Seeds",
  "B3/S12345": "Maze",
  "B368/S245": "Morley",
  "B2-a/S12": "Just Friends",
  "B3/S2-i34q": "tlife",
  Immigration: "Immigration",
  QuadLife: "QuadLife",
  "/2/3": "Brian’s Brain",
  "345/2/4": "Star Wars",
  "2/13/21": "Fireworks",
  "R5,C0,M1,S34..58,B34..45,NM": "Bosco’s Rule",
  "B2/S34H": "Hex Life",
  "B245/S3H": "Hex ships",
  "B13/S012V": "4 neighbors",
};

const EDGES: Record<Edges, string> = {
  torus: "Torus",
  infinite: "Infinite",
  margin: "Fly out",
  bounce: "Bounce",
  dead: "Dead wall",
  alive: "Live wall",
  klein: "Klein bottle",
  "cross-surface": "Cross-surface",
  sphere: "Sphere",
  tube: "Tube",
  corridor: "Corridor",
};

const CAMERAS: Record<CameraMode | "", string> = {
  "": "Automatic",
  follow: "Follow",
  fit: "Fit all",
  split: "Split",
  fixed: "Fixed",
};

const HEIGHTS = [28, 40, 80, 320];

/** Boards have a 3:2 shape, except for a sphere, which must be square. */
const sizeOf = (height: number, edges?: Edges) => ({
  width: edges === "sphere" ? height : 1.5 * height,
  height,
});

/**
 * Returns the size for the next pattern. It keeps `height` if the Size list offers it, and
 * otherwise suits the screen.
 */
export const getStandardSize = (height = 0) =>
  sizeOf(HEIGHTS.includes(height) ? height : innerWidth < 600 ? 28 : 40);

const formatSize = ({ width, height }: { width: number; height: number }) => `${width} × ${height}`;

interface SettingsProps {
  life: Life;
  camera?: CameraMode;
  onCamera(camera?: CameraMode): void;
}

export function Settings({ life, camera, onCamera }: SettingsProps) {
  const { world } = life;
  const isEndless = ["infinite", "tube", "corridor"].includes(world.edges);
  const [errorMessage, setErrorMessage] = useErrorMessage(life);

  /**
   * Applies the first valid options. If none are valid, shows the error beside the settings and not
   * on the board.
   */
  function configure(wanted: WorldOptions, ...others: WorldOptions[]) {
    const possible = [wanted, ...others].find((options) => !getErrorMessage(options));
    if (possible) life.configure(possible);
    else setErrorMessage(getErrorMessage(wanted));
  }

  const getErrorMessage = (options: WorldOptions) =>
    lifeReducer(createLifeState({ pattern: world }), { type: "configure", options }).error?.message;

  /**
   * If the rule cannot run with the current edges, the edges change too. A rule with a ":" suffix
   * names its own edges.
   */
  const changeRule = (rule: string) =>
    rule.includes(":")
      ? configure({ rule })
      : configure({ rule }, { rule, edges: "torus" }, { rule, edges: "infinite" });

  const sizes = Object.fromEntries(
    HEIGHTS.map((each) => [formatSize(sizeOf(each, world.edges)), each]),
  );

  /**
   * A sphere must be square. At a standard size it takes the board's height if the cells fit, and
   * otherwise it takes the longer side. Leaving the sphere restores the 3:2 shape.
   */
  function changeEdges(edges: Edges) {
    const { width, height } = world;
    const square = (side: number) => ({ edges, width: side, height: side });
    if (edges === "sphere") {
      const largest = square(Math.max(width, height));
      return configure(formatSize(world) in sizes ? square(height) : largest, largest);
    }
    const standardHeight = HEIGHTS.find((each) => each === height || sizeOf(each).width === height);
    configure(
      { edges, ...(world.edges === "sphere" && standardHeight && sizeOf(standardHeight)) },
      { edges },
    );
  }

  return (
    <div className="settings">
      <Choice
        label="Rule"
        value={world.rule}
        options={RULES}
        unlisted="Custom"
        onChange={changeRule}
      />
      <RuleField rule={world.rule} onEnter={changeRule} />
      <Choice
        label="Edges"
        value={world.edges}
        options={EDGES}
        onChange={(edges) => changeEdges(edges as Edges)}
      />
      <Choice
        label={isEndless ? "Window" : "Size"}
        value={formatSize(world)}
        options={Object.fromEntries(Object.keys(sizes).map((size) => [size, size]))}
        onChange={(size) => configure(sizeOf(sizes[size]!, world.edges))}
      />
      {isEndless && (
        <Choice
          label="Camera"
          value={camera ?? ""}
          options={CAMERAS}
          onChange={(mode) => onCamera((mode as CameraMode) || undefined)}
        />
      )}
      <ErrorMessage message={errorMessage} onClose={() => setErrorMessage()} />
    </div>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  /** The text to show for each value. */
  options: Record<string, string>;
  /** The text to show for a value that is not in `options`. */
  unlisted?: string;
  onChange(value: string): void;
}

function Choice({ label, value, options, unlisted = value, onChange }: ChoiceProps) {
  // A rejected option stays selected until the list loses the focus, so that the arrow keys can
  // move past it.
  const [tried, setTried] = useState<{ option: string; from: string }>();
  if (tried && tried.from !== value) setTried(undefined);
  const isRejected = tried?.from === value && tried.option !== value;
  return (
    <label>
      <span>{label}</span>
      <select
        className="field"
        value={isRejected ? tried.option : value}
        aria-invalid={isRejected || undefined}
        onChange={({ target: { value: option } }) => {
          setTried({ option, from: value });
          if (option !== value) onChange(option);
        }}
        onBlur={() => setTried(undefined)}
      >
        {Object.entries({ ...options, [value]: options[value] ?? unlisted }).map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

function RuleField({ rule, onEnter }: { rule: string; onEnter(rule: string): void }) {
  const [draft, setDraft] = useState<string>();
  function enter() {
    if (draft?.trim() && draft !== rule) onEnter(draft);
    setDraft(undefined);
  }
  return (
    <label>
      <span>Rule as text</span>
      <input
        className="field"
        value={draft ?? rule}
        spellCheck={false}
        autoComplete="off"
        onChange={(event) => setDraft(event.target.value)}
        onKeyDown={(event) => event.key === "Enter" && enter()}
        onBlur={enter}
      />
    </label>
  );
}
