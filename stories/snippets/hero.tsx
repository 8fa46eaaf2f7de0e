import { LifeBackground } from "react-lifeboard";

export const Hero = () => (
  <section
    style={{
      position: "relative",
      padding: "18vh 24px",
      background: "#0b1020",
      color: "#fff",
      textAlign: "center",
    }}
  >
    <LifeBackground colorBy="age" interactive />
    <h1 style={{ margin: 0, fontSize: "clamp(2rem, 7vw, 4rem)", lineHeight: 1.1 }}>
      Small rules, large worlds
    </h1>
    <p>Move the pointer, and something grows.</p>
    <a href="#start" style={{ color: "inherit" }}>
      Get started
    </a>
  </section>
);
