import { LifeBackground, LifeBoard } from "react-lifeboard";

export const Page = () => (
  <main style={{ width: 400 }}>
    <LifeBoard data-testid="board" pattern="pulsar" />
    <LifeBoard data-testid="canvas" pattern="acorn" startAt={50} renderer="canvas" />
    <header data-testid="hero" style={{ position: "relative", height: 200 }}>
      <LifeBackground seed="acme" text="Acme" />
    </header>
  </main>
);
