import type { CSSProperties } from "react";
import { LifeBoard } from "react-lifeboard";

// Custom properties are inherited, so you can also set them on any ancestor in a stylesheet.
const THEMES = {
  ink: { "--life-alive": "currentColor", "--life-dead": "transparent", "--life-radius": 0 },
  ember: {
    "--life-alive": "#ffb347",
    "--life-dead": "#2b1408",
    "--life-grid": "#47230f",
    color: "#fff",
  },
  blueprint: {
    "--life-alive": "#fff",
    "--life-dead": "#1d4ed8",
    "--life-grid": "#4a74e8",
    color: "#fff",
  },
};

export function Themes() {
  return (
    <div
      style={{
        display: "grid",
        gridTemplateColumns: "repeat(auto-fit, minmax(180px, 1fr))",
        gap: 12,
      }}
    >
      {Object.entries(THEMES).map(([name, theme]) => (
        <LifeBoard
          key={name}
          pattern="koks-galaxy"
          speed={4}
          trail
          style={theme as CSSProperties}
        />
      ))}
    </div>
  );
}
