import { LifeBoard } from "react-lifeboard";
import { createWorld, identify, jump, parsePattern } from "react-lifeboard/core";

export default async function Page() {
  const glider = parsePattern("bo$2bo$3o!");
  const rPentomino = createWorld({ pattern: "b2o$2o$bo!" });
  const ash = await jump(rPentomino, 1_000_000);
  return (
    <>
      <p id="kind">{identify(createWorld({ pattern: glider })).kind}</p>
      <p id="ash">{ash.population}</p>
      <LifeBoard id="glider" pattern={glider} width={12} height={12} />
    </>
  );
}
