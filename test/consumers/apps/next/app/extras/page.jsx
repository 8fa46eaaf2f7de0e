import { LifeBoard } from "react-lifeboard";

export default function Page() {
  return (
    <>
      <LifeBoard id="rle" pattern="bo$2bo$3o!" />
      <LifeBoard id="acorn" pattern="acorn" />
      <LifeBoard id="bounce" pattern="glider" edges="bounce" />
    </>
  );
}
