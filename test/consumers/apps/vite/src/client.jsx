import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { LifeBoard, LifeControls, useLife } from "react-lifeboard";
import { setKernel } from "react-lifeboard/core";

const kernel = new URLSearchParams(location.search).get("kernel");
if (kernel) setKernel(kernel);

function App() {
  const large = useLife({ pattern: "acorn", edges: "torus", width: 400, height: 400 });
  const plane = useLife({ pattern: "acorn", edges: "infinite" });
  return (
    <>
      <LifeControls life={large} controls={["step"]} />
      <LifeBoard id="large" life={large} />
      <LifeControls life={plane} controls={["jump"]} />
      <LifeBoard id="plane" life={plane} />
    </>
  );
}

createRoot(document.querySelector("main")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
