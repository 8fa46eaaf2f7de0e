import { useEffect, useMemo, useState, type RefObject } from "react";
import { attempt } from "../../core/attempt.js";
import { fail, type LifeError } from "../../core/errors.js";
import { checkText, measureText } from "../../core/patterns/text.js";
import { drawTextArtwork, loadImageArtwork } from "../../view/background/artwork.js";
import type { Shape } from "../../view/background/shape.js";
import { canPaint } from "../../view/canvas/load-painter.js";

const MAX_LINES = 100;

interface LoadedArtwork {
  /** Identifies the `image` and `text` props that this result belongs to. */
  readonly key: string;
  readonly shape?: Shape;
  readonly error?: LifeError;
}

/**
 * Returns the shape for a background's `image` or `text`. An image, or text with characters that
 * the built-in font lacks, is prepared asynchronously, and `isPending` is true until then.
 */
export function useShape(
  rootRef: RefObject<Element | null>,
  image: string | undefined,
  text: string | undefined,
) {
  const { value: hasGlyphs, error: badText } = useMemo(
    () =>
      attempt(() => {
        checkText(text ?? "");
        if ((text ?? "").trim().split("\n").length > MAX_LINES)
          fail("too-large", `A background's text can have at most ${MAX_LINES} lines.`);
        return !Number.isNaN(measureText(text ?? ""));
      }),
    [text],
  );
  const needsArtwork = !!image || hasGlyphs === false;
  const key = `${image} ${text}`;
  const [loaded, setLoaded] = useState<LoadedArtwork>();
  useEffect(() => {
    const root = rootRef.current;
    if (!needsArtwork || !root || !canPaint()) return;
    let isWanted = true;
    (image ? loadImageArtwork(root, image) : drawTextArtwork(root, text!)).then(
      (artwork) =>
        isWanted && setLoaded({ key, shape: artwork.pixels.population ? { artwork } : undefined }),
      (error: LifeError) => isWanted && setLoaded({ key, error }),
    );
    return () => void (isWanted = false);
  }, [rootRef, needsArtwork, key, image, text]);

  const current = needsArtwork && loaded?.key === key ? loaded : undefined;
  return {
    shape: needsArtwork ? current?.shape : text ? { text } : undefined,
    isPending: needsArtwork && !current,
    badText,
    loadError: current?.error,
  };
}
