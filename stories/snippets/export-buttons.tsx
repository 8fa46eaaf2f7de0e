import { exportPng, exportRle, exportSvg, type Life } from "react-lifeboard";
import { save } from "./save";

export function ExportButtons({ life: { world } }: { life: Life }) {
  const svg = () => new Blob([exportSvg(world)], { type: "image/svg+xml" });
  return (
    <>
      <button onClick={() => save(svg(), "life.svg")}>SVG</button>
      <button onClick={async () => save(await exportPng(world), "life.png")}>PNG</button>
      <button onClick={() => save(exportRle(world), "life.rle")}>RLE</button>
    </>
  );
}
