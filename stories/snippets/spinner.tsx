import { LifeFigure } from "react-lifeboard";

/** The spinner moves even before any JavaScript has loaded. */
export const Spinner = ({ size = 16 }) => (
  <LifeFigure
    pattern="octagon"
    edges="dead"
    width={8}
    height={8}
    cellSize={size / 8}
    animate
    speed={6}
    grid={false}
    cellGap={0}
    pauseButton={false}
    aria-label="Loading"
    style={{ "--life-alive": "currentColor", "--life-dead": "transparent" } as object}
  />
);

export const Spinners = () => (
  <div role="status">
    <p>
      Fetching your orders <Spinner />
    </p>
    <p>
      <Spinner size={32} /> <Spinner size={48} />
    </p>
  </div>
);
