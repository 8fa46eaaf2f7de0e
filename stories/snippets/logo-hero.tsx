import { LifeBackground } from "react-lifeboard";
import logo from "./logo.svg";

export const LogoHero = () => (
  <section
    style={{
      position: "relative",
      display: "flex",
      flexWrap: "wrap",
      alignItems: "center",
      justifyContent: "center",
      gap: "48px 8vw",
      padding: "14vh 24px",
      background: "#0b1020",
      color: "#fff",
    }}
  >
    <LifeBackground
      seed="acme"
      image={logo}
      hold={Infinity}
      cellSize={9}
      cellShape="rounded"
      colorBy="age"
      interactive
      style={{ opacity: 0.9 }}
    />
    <div data-life-avoid style={{ maxWidth: "26em" }}>
      <h1 style={{ margin: 0, fontSize: "clamp(2rem, 6vw, 3.5rem)", lineHeight: 1.1 }}>
        Energy that never settles
      </h1>
      <p>The logo stays, and the game plays around it.</p>
      <a href="#start" style={{ color: "inherit", fontWeight: 600 }}>
        Get started
      </a>
    </div>
    <div data-life-target style={{ width: 270, height: 270 }} />
  </section>
);
