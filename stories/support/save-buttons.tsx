import { useEffect, useRef, useState } from "react";
import { exportGif, exportPng, exportRle, exportSvg, type AnimationOptions } from "react-lifeboard";
import type { World } from "react-lifeboard/core";
import { save } from "../snippets/save";

type Options = Parameters<typeof exportGif>[1];

const FILES = {
  svg: (world: World, options: Options) =>
    new Blob([exportSvg(world, { generations: "period", ...options })], { type: "image/svg+xml" }),
  gif: exportGif,
  png: exportPng,
  rle: exportRle,
};

interface SaveButtonsProps {
  formats: readonly (keyof typeof FILES)[];
  /** What to save, asked at the click. */
  subject(): { world: World; name: string; options: AnimationOptions };
  onFault(message: string | undefined): void;
}

/** While a GIF is being made, its button shows how far it is, and cancels it. */
export function SaveButtons({ formats, subject, onFault }: SaveButtonsProps) {
  const [progress, setProgress] = useState<number>();
  const controllerRef = useRef<AbortController>(undefined);
  useEffect(() => () => controllerRef.current?.abort(), []);

  async function make(format: keyof typeof FILES) {
    controllerRef.current?.abort();
    if (format === "gif" && progress !== undefined) return;
    const { signal } = (controllerRef.current = new AbortController());
    const { world, name, options } = subject();
    onFault(undefined);
    try {
      save(
        await FILES[format](world, { ...options, signal, onProgress: setProgress }),
        `${name}.${format}`,
      );
    } catch (error) {
      if (!signal.aborted) onFault((error as Error).message);
    }
    setProgress(undefined);
  }

  return (
    <div role="group" aria-label="Save" className="joined">
      {formats.map((format) => {
        const isBusy = format === "gif" && progress !== undefined;
        const label = isBusy ? "Cancel the GIF" : `Save as ${format.toUpperCase()}`;
        return (
          <button
            key={format}
            className="field"
            aria-label={label}
            title={label}
            onClick={() => make(format)}
          >
            {isBusy ? `${Math.floor(100 * progress)}%` : format.toUpperCase()}
          </button>
        );
      })}
    </div>
  );
}
