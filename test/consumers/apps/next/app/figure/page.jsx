import { LifeFigure } from "react-lifeboard";

const highlights = [{ area: { x: 9, y: 4, width: 13, height: 13 }, label: "Pulsar" }];

export default function Page() {
  return (
    <LifeFigure id="figure" pattern="pulsar" animate highlights={highlights}>
      <circle cx={3.5} cy={4.5} r={2} />
    </LifeFigure>
  );
}
