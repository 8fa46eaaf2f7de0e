import { LifeFigure } from "react-lifeboard";

const START = { area: { x: 3, y: 3, width: 3, height: 3 }, color: "gray" };

export const Filmstrip = () => (
  <div
    style={{ display: "grid", gridTemplateColumns: "repeat(auto-fit, minmax(96px, 1fr))", gap: 12 }}
  >
    {[0, 1, 2, 3, 4].map((generation) => (
      <figure key={generation} style={{ margin: 0 }}>
        <LifeFigure
          pattern="glider"
          width={8}
          height={8}
          startAt={generation}
          view={{ x: 2, y: 2, width: 6, height: 6 }}
          colorBy="fate"
          highlights={[START]}
        />
        <figcaption>Generation {generation}</figcaption>
      </figure>
    ))}
  </div>
);
