import { useEffect, useState } from "react";
import {
  exportGif,
  exportPng,
  exportRle,
  exportSvgAsync,
  type AnimationOptions,
} from "react-lifeboard";
import type { Pattern, PatternNotes, World } from "react-lifeboard/core";
import { save } from "../snippets/save";

type Options = Parameters<typeof exportGif>[1];

interface Format {
  /** The button's text. */
  text: string;
  /** The format's name in the button's accessible label. Defaults to `text`. */
  name?: string;
  suffix: string;
  isAnimated?: boolean;
  write(subject: World | Pattern, options: Options, notes?: PatternNotes): Blob | Promise<Blob>;
}

const writeSvg = async (world: World | Pattern, options: Options) =>
  new Blob([await exportSvgAsync(world, options)], { type: "image/svg+xml" });

const FORMATS = {
  svg: {
    text: "SVG",
    name: "animated SVG",
    suffix: ".svg",
    isAnimated: true,
    write: writeSvg,
  },
  stillSvg: {
    text: "Still SVG",
    name: "still SVG",
    suffix: "-still.svg",
    write: writeSvg,
  },
  gif: {
    text: "GIF",
    suffix: ".gif",
    isAnimated: true,
    write: (world, options) => exportGif(world, options),
  },
  png: { text: "PNG", suffix: ".png", write: (world, options) => exportPng(world, options) },
  rle: { text: "RLE", suffix: ".rle", write: (world, _, notes) => exportRle(world, notes) },
} satisfies Record<string, Format>;

type FormatName = keyof typeof FORMATS;

/** The length of an animation, and its text in the list of lengths. */
export interface Length {
  generations: number | "period";
  text: string;
}

export const getLength = (generations: number, what?: string): Length => {
  const count = generations.toLocaleString("en-US");
  return { generations, text: what ? `${what} (${count})` : `${count} generations` };
};

const LENGTHS = [100, 250, 500, 1000].map((generations) => getLength(generations));

interface Subject {
  world: World | Pattern;
  name: string;
  options: AnimationOptions;
  notes?: PatternNotes;
}

interface SaveButtonsProps {
  formats: readonly FormatName[];
  /** The length that suits the pattern, which is offered first. */
  suggested?: Length;
  /** Returns what to save. It is called when a button is clicked. */
  getSubject(isAnimated: boolean): Subject;
  onError(message: string | undefined): void;
}

/** One button for each format, and the length of animations. */
export function SaveButtons({ formats, suggested, ...rest }: SaveButtonsProps) {
  const [chosen, choose] = useState<string>();
  const lengths = suggested ? [suggested, ...LENGTHS] : LENGTHS;
  const { text, generations } = lengths.find(({ text }) => text === chosen) ?? lengths[0]!;
  return (
    <>
      <div role="group" aria-label="Save" className="joined">
        {formats.map((format) => (
          <SaveButton key={format} format={FORMATS[format]} generations={generations} {...rest} />
        ))}
      </div>
      <select
        className="field length"
        aria-label="Length of a saved animation"
        title="Length of a saved animation"
        value={text}
        onChange={({ target }) => choose(target.value)}
      >
        {lengths.map(({ text }) => (
          <option key={text}>{text}</option>
        ))}
      </select>
    </>
  );
}

interface SaveButtonProps extends Pick<SaveButtonsProps, "getSubject" | "onError"> {
  format: Format;
  generations: Length["generations"];
}

/** While its file is being written, a button shows the progress, and cancels only that file. */
function SaveButton({ format, generations, getSubject, onError }: SaveButtonProps) {
  const { text, name = text, suffix, isAnimated = false } = format;
  const [job, setJob] = useState<AbortController>();
  const [progress, setProgress] = useState(0);
  useEffect(() => () => job?.abort(), [job]);

  async function saveFile() {
    const controller = new AbortController();
    const { signal } = controller;
    const { world, name, options, notes } = getSubject(isAnimated);
    const all = { ...options, ...(isAnimated && { generations }), signal, onProgress: setProgress };
    onError(undefined);
    setProgress(0);
    setJob(controller);
    try {
      const file = await format.write(world, all, notes);
      if (!signal.aborted) save(file, name + suffix);
    } catch (error) {
      if (!signal.aborted) onError((error as Error).message);
    }
    if (!signal.aborted) setJob(undefined);
  }

  const isBusy = job && isAnimated;
  const label = isBusy ? `Cancel the ${name}` : `Save as ${name}`;
  return (
    <button
      className="field"
      aria-label={label}
      title={label}
      onClick={isBusy ? () => setJob(undefined) : saveFile}
    >
      {isBusy ? `${Math.floor(100 * progress)}%` : text}
    </button>
  );
}
