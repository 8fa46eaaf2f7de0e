import { memo } from "react";
import { LifeFigure } from "react-lifeboard";
import { createWorld, soup } from "react-lifeboard/core";

/** The same name always gives the same picture. It is memoized, because lists render often. */
export const Avatar = memo(function Avatar({ name }: { name: string }) {
  const half = soup({ width: 4, height: 7, density: 0.45, seed: name });
  // One cell is always alive, so no avatar is blank.
  const rows = createWorld({ pattern: half })
    .set([[3, 3]], 1)
    .rows();
  const hue = parseInt(rows.flat().join(""), 2) % 359;
  return (
    <LifeFigure
      pattern={rows.map((row) => [...row, ...row.slice(0, 3).reverse()])}
      width={9}
      height={9}
      cellSize={4}
      cellGap={0}
      grid={false}
      aria-hidden
      style={{ "--life-alive": `oklch(62% 0.15 ${hue})` } as object}
    />
  );
});

const NAMES = Array.from({ length: 200 }, (_, index) => `user${index + 1}`);

export const Members = () => (
  <ul style={{ columnWidth: 120, margin: 0, padding: 0 }}>
    {NAMES.map((name) => (
      <li key={name} style={{ display: "flex", alignItems: "center", gap: 8, paddingBottom: 8 }}>
        <Avatar name={name} /> {name}
      </li>
    ))}
  </ul>
);
