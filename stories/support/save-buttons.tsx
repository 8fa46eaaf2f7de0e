import { useEffect, useRef, useState } from "react";
import {
  exportGif,
  exportPng,
  exportRle,
  exportSvgAsync,
  type AnimationOptions,
} from "react-lifeboard";
import type { PatternNotes, World } from "react-lifeboard/core";
import { save } from "../snippets/save";

type Options = Parameters<typeof exportGif>[1];

interface Format {
  /** The button's text. */
  text: string;
  /** The format's name in the button's accessible label. Defaults to `text`. */
  name?: string;
  suffix: string;
  write(world: World, options: Options, notes?: PatternNotes): Blob | Promise<Blob>;
}

const writeSvg = async (world: World, options: Options) =>
  new Blob([await exportSvgAsync(world, options)], { type: "image/svg+xml" });

const FORMATS = {
  svg: {
    text: "SVG",
    name: "animated SVG",
    suffix: ".svg",
    write: (world, options) => writeSvg(world, { generations: "period", ...options }),
  },
  stillSvg: {
    text: "Still SVG",
    name: "still SVG",
    suffix: "-still.svg",
    write: (world, options) => writeSvg(world, { ...options, generations: undefined }),
  },
  gif: { text: "GIF", suffix: ".gif", write: (world, options) => exportGif(world, options) },
  png: { text: "PNG", suffix: ".png", write: (world, options) => exportPng(world, options) },
  rle: { text: "RLE", suffix: ".rle", write: (world, _, notes) => exportRle(world, notes) },
} satisfies Record<string, Format>;

interface SaveButtonsProps {
  formats: readonly (keyof typeof FORMATS)[];
  /** Returns what to save. It is called when a button is clicked. */
  getSubject(): { world: World; name: string; options: AnimationOptions; notes?: PatternNotes };
  onError(message: string | undefined): void;
}

/**
 * One button for each format. While a GIF is being encoded, its button shows the progress and
 * cancels the export.
 */
export function SaveButtons({ formats, getSubject, onError }: SaveButtonsProps) {
  const [progress, setProgress] = useState<number>();
  const controllerRef = useRef<AbortController>(undefined);
  useEffect(() => () => controllerRef.current?.abort(), []);

  async function saveAs(format: keyof typeof FORMATS) {
    controllerRef.current?.abort();
    if (format === "gif" && progress !== undefined) return;
    const { signal } = (controllerRef.current = new AbortController());
    const { world, name, options, notes } = getSubject();
    const { write, suffix }: Format = FORMATS[format];
    onError(undefined);
    try {
      save(
        await write(
          world,
          { ...options, signal, onProgress: format === "gif" ? setProgress : undefined },
          notes,
        ),
        name + suffix,
      );
    } catch (error) {
      if (!signal.aborted) onError((error as Error).message);
    }
    setProgress(undefined);
  }

  return (
    <div role="group" aria-label="Save" className="joined">
      {formats.map((format) => {
        const { text, name = text }: Format = FORMATS[format];
        const isBusy = format === "gif" && progress !== undefined;
        const label = isBusy ? "Cancel the GIF" : `Save as ${name}`;
        return (
          <button
            key={format}
            className="field"
            aria-label={label}
            title={label}
            onClick={() => saveAs(format)}
          >
            {isBusy ? `${Math.floor(100 * progress)}%` : text}
          </button>
        );
      })}
    </div>
  );
}
