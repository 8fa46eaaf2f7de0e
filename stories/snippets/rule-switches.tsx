import { LifeBoard, LifeControls, useLife } from "react-lifeboard";
import { soup } from "react-lifeboard/core";

const SOUP = soup({ width: 96, height: 54 });
const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const SIDES = { birth: "Born with", survival: "Survives with" } as const;

export function RuleSwitches() {
  const life = useLife({ pattern: SOUP, speed: 15, autoPlay: true });
  const [birth = [], survival = []] = life.world.rule
    .split("/")
    .map((side) => [...side.slice(1)].map(Number));
  const rule = { birth, survival };

  function toggle(side: keyof typeof rule, count: number) {
    const counts = COUNTS.filter((each) => rule[side].includes(each) !== (each === count));
    life.configure({ rule: { ...rule, [side]: counts } });
  }

  return (
    <div className="stack">
      <LifeBoard life={life} grid={false} />
      {(["birth", "survival"] as const).map((side) => (
        <div key={side} role="group" aria-label={SIDES[side]} className="switches">
          <span>{SIDES[side]}</span>
          {COUNTS.map((count) => (
            <button
              key={count}
              className="field"
              aria-pressed={rule[side].includes(count)}
              onClick={() => toggle(side, count)}
            >
              {count}
            </button>
          ))}
        </div>
      ))}
      <div className="row spread">
        <LifeControls life={life} controls={["play", "step", "random", "speed"]} />
        <code>{life.world.rule}</code>
      </div>
      <p role="status" className="muted">
        {birth.includes(0) &&
          !life.running &&
          "Paused: a rule with births on 0 makes the whole board flash. Press play if that is safe for you."}
      </p>
    </div>
  );
}
