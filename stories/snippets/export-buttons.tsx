import { exportGif, exportPng, exportRle, exportSvg } from "react-lifeboard";
import type { World } from "react-lifeboard/core";
import { save } from "./save";

// Use it as <ExportButtons world={life.world} />.
export function ExportButtons({ world }: { world: World }) {
  const svg = () => new Blob([exportSvg(world)], { type: "image/svg+xml" });
  return (
    <>
      <button onClick={() => save(svg(), "life.svg")}>SVG</button>
      <button onClick={async () => save(await exportPng(world), "life.png")}>PNG</button>
      <button onClick={async () => save(await exportGif(world), "life.gif")}>GIF</button>
      <button onClick={() => save(exportRle(world), "life.rle")}>RLE</button>
    </>
  );
}
