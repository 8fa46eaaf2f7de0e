import { useState, type CSSProperties, type ReactNode } from "react";
import { LifeBoard } from "react-lifeboard";
import { soup } from "react-lifeboard/core";

const soupOf = (seed: number) => ({ seed, pattern: soup({ width: 96, height: 64, seed }) });

export function Background({ children }: { children: ReactNode }) {
  const [{ seed, pattern }, setSoup] = useState(() => soupOf(1));
  return (
    <>
      <LifeBoard
        pattern={pattern}
        onSettled={() => setSoup(soupOf(seed + 1))}
        startAt={30}
        speed={8}
        renderer="canvas"
        cellShape="round"
        grid={false}
        trail
        cover
        style={
          {
            position: "fixed",
            inset: 0,
            "--life-alive": "#14b8a655",
            "--life-dead": "transparent",
            "--life-radius": 0,
          } as CSSProperties
        }
      />
      {/* Positioned, so that it lies above the board. Leave the top right free for the pause button. */}
      <div style={{ position: "relative", width: "fit-content", margin: "25vh auto 0" }}>
        {children}
      </div>
    </>
  );
}
