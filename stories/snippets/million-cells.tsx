import { useEffect, useRef, useState } from "react";
import { GenerationCounter, LifeBoard, LifeControls, useLife } from "react-lifeboard";
import { soup } from "react-lifeboard/core";

/** Returns how much `count` grows per second, measured every 500 ms. */
function useRate(count: number): number {
  const [rate, setRate] = useState(0);
  const latest = useRef(count);
  useEffect(() => {
    latest.current = count;
  });
  useEffect(() => {
    let [counted, time] = [latest.current, performance.now()];
    const timer = setInterval(() => {
      const now = performance.now();
      setRate(Math.max(0, ((latest.current - counted) * 1000) / (now - time)));
      [counted, time] = [latest.current, now];
    }, 500);
    return () => clearInterval(timer);
  }, []);
  return rate;
}

export function MillionCells() {
  const [pattern] = useState(() => soup({ width: 1024, height: 1024 }));
  const life = useLife({ pattern, speed: 60, autoPlay: true });
  const rate = useRate(life.generation);
  const isFullSpeed = life.speed === Infinity;
  return (
    <div className="stack">
      <div className="row spread">
        <LifeControls life={life} controls={["play", "step", "random", "speed"]} />
        <button
          className="field"
          aria-pressed={isFullSpeed}
          onClick={() => life.setSpeed(isFullSpeed ? 60 : Infinity)}
        >
          Full speed
        </button>
      </div>
      <div className="row spread">
        <GenerationCounter life={life} showPopulation />
        <span>
          <b>{Math.round(rate).toLocaleString("en-US")}</b> generations a second
        </span>
      </div>
      <LifeBoard life={life} />
    </div>
  );
}
