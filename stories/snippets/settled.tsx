import { useState } from "react";
import { LifeBoard, LifeControls, useLife } from "react-lifeboard";

export function UntilSettled() {
  const [message, setMessage] = useState("Press Play.");
  const life = useLife({
    pattern: "diehard",
    speed: 30,
    onSettled({ kind, generation }) {
      life.pause();
      setMessage(`The board is ${kind} at generation ${generation}.`);
    },
  });
  return (
    <>
      <LifeBoard life={life} />
      <p role="status">{message}</p>
      <LifeControls life={life} controls={["play", "reset"]} />
    </>
  );
}
