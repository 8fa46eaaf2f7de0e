import { LifeBoard, useLife } from "react-lifeboard";

export function Player() {
  const life = useLife({ pattern: "glider", edges: "bounce", speed: 12 });
  return (
    <>
      <LifeBoard life={life} />
      <button onClick={life.toggle}>{life.running ? "Stop" : "Start"}</button>
      <button onClick={life.step}>Step</button>
      <button onClick={() => life.step(4)}>Four steps</button>
      <button onClick={() => life.load({ pattern: "pulsar" })}>Load a pulsar</button>
    </>
  );
}
