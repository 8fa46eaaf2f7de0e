import { LifeBoard, useBoard } from "react-lifeboard";

/** Draws a ring around the first live cell. The ring is two pixels thick at any zoom. */
function FirstCell() {
  const { world, toPoint, upright, pixel } = useBoard();
  const [first] = world.cells();
  if (!first) return null;
  const [cx, cy] = toPoint(first);
  return (
    <circle
      transform={upright}
      cx={cx}
      cy={cy}
      r={1}
      fill="none"
      stroke="currentColor"
      strokeWidth={2 * pixel}
    />
  );
}

export const OwnChild = () => (
  <LifeBoard pattern="glider" width={20} height={12} speed={3}>
    <FirstCell />
  </LifeBoard>
);
