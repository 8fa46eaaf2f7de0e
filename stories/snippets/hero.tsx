import { LifeBackground } from "react-lifeboard";

export const Hero = () => (
  <section style={{ position: "relative", padding: "12vh 24px", textAlign: "center" }}>
    <LifeBackground
      seed="acme"
      text="Acme"
      hold={6}
      repeat={30}
      cellSize={10}
      cellShape="rounded"
      interactive
      style={{ opacity: 0.75 }}
    />
    <div data-life-target style={{ height: 170, maxWidth: 640, margin: "0 auto 48px" }} />
    <div data-life-avoid style={{ width: "fit-content", margin: "0 auto" }}>
      <h1 style={{ margin: 0, fontSize: "clamp(2rem, 7vw, 4rem)", lineHeight: 1.1 }}>
        Ship faster
      </h1>
      <p>Small rules, large worlds. Move the pointer, and something grows.</p>
      <a href="#start" style={{ color: "inherit", fontWeight: 600 }}>
        Get started
      </a>
    </div>
  </section>
);
