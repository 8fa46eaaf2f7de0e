import { LifeFigure } from "react-lifeboard";

export const Figures = () => (
  <div style={{ display: "grid", gridTemplateColumns: "repeat(3, 1fr)", gap: 12 }}>
    <LifeFigure pattern="glider" startAt={2} />
    <LifeFigure pattern="pulsar" animate speed={3} />
    <LifeFigure
      pattern="blinker"
      width={7}
      height={5}
      animate
      speed={2}
      highlights={[{ area: { x: 2, y: 1, width: 3, height: 3 }, label: "Blinker" }]}
    >
      <circle cx={3.5} cy={2.5} r={0.2} />
    </LifeFigure>
  </div>
);
