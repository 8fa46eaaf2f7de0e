import { useEffect, useState, type CSSProperties } from "react";
import { LifeBoard, LifeControls, PanZoom, useLife } from "react-lifeboard";
import { readPattern, type Pattern } from "react-lifeboard/core";
import { describeLevel, levelOf, METAPIXEL_PERIOD, speedAt, viewAt, WINDOW } from "./zoom";

/** How long a zoom from one end to the other takes. */
const GLIDE_SECONDS = 24;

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
  /** 1 while the view glides out, -1 while it glides in, and 0 while it stands still. */
  const [direction, setDirection] = useState(1);
  const level = levelOf(view);
  const speed = speedAt(level);
  const life = useLife({ pattern, edges: "infinite", ...WINDOW, speed, autoPlay: "visible" });

  const isGliding = life.running && (direction > 0 ? level < 1 : direction < 0 && level > 0);
  useEffect(() => {
    if (!isGliding) return;
    let lastMs: number | undefined;
    let frame = requestAnimationFrame(function glide(nowMs) {
      const change = (direction * Math.min(nowMs - (lastMs ?? nowMs), 100)) / 1000 / GLIDE_SECONDS;
      setView((last) => viewAt(levelOf(last) + change));
      lastMs = nowMs;
      frame = requestAnimationFrame(glide);
    });
    return () => cancelAnimationFrame(frame);
  }, [isGliding, direction]);

  function glideTo(next: number) {
    setDirection(next);
    life.play();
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
        onPointerDownCapture={() => setDirection(0)}
        onKeyDownCapture={() => setDirection(0)}
      >
        <PanZoom buttons={false} />
      </LifeBoard>
      <div className="row">
        <LifeControls life={life} controls={["play"]} />
        <button className="field" onClick={() => glideTo(-1)}>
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
            setDirection(0);
            setView(viewAt(event.target.valueAsNumber / 1000));
          }}
          style={{ flex: "1 1 160px", accentColor: "var(--accent)" }}
        />
      </div>
      <p style={{ margin: 0 }}>{describeLevel(level)}</p>
      <p className="muted" style={{ fontVariantNumeric: "tabular-nums" }}>
        Generation {formatNumber(life.generation)} of the small game is generation{" "}
        {formatNumber(life.generation / METAPIXEL_PERIOD)} of the large one.{" "}
        {formatNumber(life.population)} cells are alive.
      </p>
    </div>
  );
}

const formatNumber = (value: number) => Math.floor(value).toLocaleString("en-US");
