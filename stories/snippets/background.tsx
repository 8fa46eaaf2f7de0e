import { LifeBackground } from "react-lifeboard";

export const Page = () => (
  <main style={{ maxWidth: "32em", margin: "0 auto", padding: "30vh 24px 80vh" }}>
    <LifeBackground style={{ position: "fixed" }} />
    <h1 data-life-avoid>A living background</h1>
    <p data-life-avoid>
      Fixed to the window, it stays in place while the page scrolls, and is never larger than the
      screen.
    </p>
  </main>
);
