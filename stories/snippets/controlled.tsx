import { useState } from "react";
import { LifeBoard } from "react-lifeboard";
import { createWorld } from "react-lifeboard/core";

export function Controlled() {
  const [world, setWorld] = useState(() =>
    createWorld({ pattern: "glider", width: 16, height: 8 }),
  );
  return (
    <>
      <LifeBoard
        pattern={world}
        autoPlay={false}
        onCellClick={(cell) => setWorld(world.set([cell], 1 - world.get(...cell)))}
      />
      <button onClick={() => setWorld(world.step())}>Next</button>
    </>
  );
}
