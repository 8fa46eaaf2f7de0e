import { useState } from "react";
import type { CameraMode, Life } from "react-lifeboard";
import { createWorld, LifeError, type Edges, type WorldOptions } from "react-lifeboard/core";
import { Fault, useFault } from "./fault";

const RULES = {
  "B3/S23": "Conway’s Life",
  "B36/S23": "HighLife",
  "B3678/S34678": "Day & Night",
  "B2/S": "Seeds",
  "B3/S12345": "Maze",
  "B368/S245": "Morley",
  "B2-a/S12": "Just Friends",
  "B3/S2-i34q": "tlife",
  "/2/3": "Brian’s Brain",
  "345/2/4": "Star Wars",
  "2/13/21": "Fireworks",
  "R5,C0,M1,S34..58,B34..45,NM": "Bosco’s Rule",
  "B2/S34H": "Hex Life",
  "B245/S3H": "Hex ships",
  "B13/S012V": "4 neighbours",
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

/** Three by two, except on a sphere, which must be square. */
const sizeOf = (height: number, edges?: Edges) => ({
  width: edges === "sphere" ? height : 1.5 * height,
  height,
});

/** The size for the next pattern: the present one if it is on offer, or else one to suit the screen. */
export const usualSize = (height = 0) =>
  sizeOf(HEIGHTS.includes(height) ? height : innerWidth < 600 ? 28 : 40);

const writeSize = ({ width, height }: { width: number; height: number }) => `${width} × ${height}`;

interface SettingsProps {
  life: Life;
  camera?: CameraMode;
  onCamera(camera?: CameraMode): void;
}

export function Settings({ life, camera, onCamera }: SettingsProps) {
  const { world } = life;
  const isEndless = ["infinite", "tube", "corridor"].includes(world.edges);
  const [fault, setFault] = useFault(life);

  /** Takes the first of some settings that works. If none does, the reason shows here and not at the board. */
  function configure(wanted: WorldOptions, ...others: WorldOptions[]) {
    const possible = [wanted, ...others].find((options) => !refusalOf(options));
    if (possible) life.configure(possible);
    else setFault(refusalOf(wanted));
  }

  function refusalOf(options: WorldOptions) {
    try {
      createWorld({ ...options, pattern: world });
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      return error.message;
    }
  }

  /** A rule that cannot run on the present edges brings others, unless it names its own. */
  const changeRule = (rule: string) =>
    rule.includes(":")
      ? configure({ rule })
      : configure({ rule }, { rule, edges: "torus" }, { rule, edges: "infinite" });

  const sizes = Object.fromEntries(
    HEIGHTS.map((each) => [writeSize(sizeOf(each, world.edges)), each]),
  );

  function changeEdges(edges: Edges) {
    const side = writeSize(world) in sizes ? world.height : Math.max(world.width, world.height);
    const reshapes = edges === "sphere" || (world.edges === "sphere" && HEIGHTS.includes(side));
    configure({ edges, ...(reshapes && sizeOf(side, edges)) });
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
        value={writeSize(world)}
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
      <Fault message={fault} onClose={() => setFault()} />
    </div>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  /** What is shown for each value. */
  options: Record<string, string>;
  /** What is shown for any other. */
  unlisted?: string;
  onChange(value: string): void;
}

function Choice({ label, value, options, unlisted = value, onChange }: ChoiceProps) {
  return (
    <label>
      <span>{label}</span>
      <select className="field" value={value} onChange={(event) => onChange(event.target.value)}>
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
