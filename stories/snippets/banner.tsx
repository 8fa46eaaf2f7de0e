import { LifeBackground } from "react-lifeboard";

export const Banner = () => (
  <div style={{ position: "relative", height: 220 }}>
    <LifeBackground text="Hello" repeat={12} />
  </div>
);
