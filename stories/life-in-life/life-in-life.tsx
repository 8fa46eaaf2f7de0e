import {
  useEffect,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type WheelEvent,
} from "react";
import { flushSync } from "react-dom";
import { LifeBoard, LifeControls, PanZoom, useLife } from "react-lifeboard";
import { readPattern, type Pattern } from "react-lifeboard/core";
import {
  describeView,
  glide,
  hasArrived,
  levelOf,
  METAPIXEL_PERIOD,
  speedAt,
  viewAt,
  WINDOW,
} from "./zoom";

/** How far the + and - keys move along the path. */
const KEY_STEPS: Record<string, number> = { "+": -0.1, "=": -0.1, "-": 0.1 };

/** Far-away cells are faint, so the board has a dark ground in both themes. */
const NIGHT_COLORS = {
  "--life-dead": "#060a10",
  "--life-alive": "#9dfff0",
  color: "#e4e9ef",
} as CSSProperties;

/** Narrows the board in a short window, so that the controls below it stay in view. */
const FIT_WINDOW = { maxWidth: `max(480px, (100vh - 300px) * ${WINDOW.width / WINDOW.height})` };

async function loadGalaxy(): Promise<Pattern> {
  const { default: text } = await import("./metapixel-galaxy.mc?raw");
  return readPattern(new Blob([text]));
}

export function LifeInLife() {
  const [loaded, setLoaded] = useState<Pattern | Error>();
  useEffect(() => void loadGalaxy().then(setLoaded, setLoaded), []);
  if (loaded instanceof Error)
    return <p role="alert">The pattern did not load: {loaded.message}</p>;
  return loaded ? <Explorer pattern={loaded} /> : <p role="status">Loading the pattern…</p>;
}

function Explorer({ pattern }: { pattern: Pattern }) {
  const [view, setView] = useState(() => viewAt(0));
  /** The level that the view is gliding to, if any. */
  const [goal, setGoal] = useState<number | undefined>(1);
  const level = levelOf(view);
  const speed = speedAt(level);
  const life = useLife({ pattern, edges: "infinite", ...WINDOW, speed, autoPlay: "visible" });

  const isGliding = life.running && goal !== undefined && !hasArrived(view, goal);
  useEffect(() => {
    if (!isGliding) return;
    let lastMs: number | undefined;
    let frame = requestAnimationFrame(function move(nowMs) {
      const seconds = Math.min(nowMs - (lastMs ?? nowMs), 100) / 1000;
      setView((last) => glide(last, goal, seconds));
      lastMs = nowMs;
      frame = requestAnimationFrame(move);
    });
    return () => cancelAnimationFrame(frame);
  }, [isGliding, goal]);

  function glideTo(next: number) {
    setGoal(next);
    life.play();
  }

  /** The wheel zooms only a board that has the focus, and only if no glide replaces its view. */
  function startWheelZoom({ currentTarget }: WheelEvent) {
    currentTarget
      .querySelector<HTMLElement>("[role=application]")
      ?.focus({ preventScroll: true, focusVisible: false });
    flushSync(() => setGoal(undefined));
  }

  /** The middle of the view is often empty, so the zoom keys follow the path instead. */
  function zoomByKey(event: KeyboardEvent) {
    setGoal(undefined);
    const step = KEY_STEPS[event.key];
    if (!step || event.ctrlKey || event.metaKey) return;
    event.stopPropagation();
    setView(viewAt(Math.min(1, Math.max(0, level + step))));
  }

  return (
    <div className="stack" style={FIT_WINDOW}>
      <LifeBoard
        life={life}
        renderer="canvas"
        grid={false}
        view={view}
        style={NIGHT_COLORS}
        onViewChange={(next) => isGliding || setView(next)}
        onPointerDownCapture={() => setGoal(undefined)}
        onWheelCapture={startWheelZoom}
        onKeyDownCapture={zoomByKey}
      >
        <PanZoom buttons={false} />
      </LifeBoard>
      <div className="row">
        <LifeControls life={life} controls={["play"]} />
        <button className="field" onClick={() => glideTo(0)}>
          Zoom in
        </button>
        <button className="field" onClick={() => glideTo(1)}>
          Zoom out
        </button>
        <input
          type="range"
          aria-label="Zoom"
          aria-valuetext={`${formatNumber(view.width)} cells across`}
          min={0}
          max={1000}
          value={Math.round(1000 * level)}
          onChange={(event) => {
            setGoal(undefined);
            setView(viewAt(event.target.valueAsNumber / 1000));
          }}
          style={{ flex: "1 1 160px", accentColor: "var(--accent)" }}
        />
      </div>
      <p style={{ margin: 0 }}>{describeView(view)}</p>
      <p className="muted" style={{ fontVariantNumeric: "tabular-nums" }}>
        Generation {formatNumber(life.generation)} of the small game is generation{" "}
        {formatNumber(life.generation / METAPIXEL_PERIOD)} of the large one.{" "}
        {formatNumber(life.population)} cells are alive.
      </p>
    </div>
  );
}

const formatNumber = (value: number) => Math.floor(value).toLocaleString("en-US");
