import { useState } from "react";
import { Highlight, LifeBoard } from "react-lifeboard";

export function Scrubbing() {
  const [generation, setGeneration] = useState(30);
  return (
    <>
      <LifeBoard
        pattern="gosper-glider-gun"
        autoPlay={false}
        startAt={generation}
        view={generation < 60 ? { x: 12, y: 10, width: 40, height: 20 } : undefined}
        viewDuration={1.5}
        colorBy="lineage"
      >
        <Highlight
          area={{ x: 34, y: 20, width: 3, height: 3 }}
          followFrom={19}
          label="The first glider"
          labelSide="below"
        />
      </LifeBoard>
      <input
        type="range"
        aria-label="Generation"
        max={120}
        value={generation}
        onChange={({ target }) => setGeneration(target.valueAsNumber)}
        style={{ width: "100%", margin: "12px 0" }}
      />
    </>
  );
}
