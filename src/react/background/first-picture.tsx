import { useEffect, useMemo, useRef, useState } from "react";
import { attempt } from "../../core/attempt.js";
import type { Engine } from "../../core/create/engine.js";
import { PLAIN_ENGINE } from "../../core/create/plain-engine.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { World } from "../../core/world/world.js";
import { createTile, type Seed } from "../../view/background/first-soup.js";
import { TILE_CLASS, writeTileHtml } from "../../view/background/tile-html.js";
import type { LookProps } from "../../view/look.js";

const STYLE = { position: "absolute", inset: 0 } as const;
export const FADE_MS = 500;

interface FirstPictureProps extends Pick<LookProps, "colorBy" | "cellShape" | "cellGap"> {
  /** The loaded world, which supplies the rule. It is `undefined` until the game has loaded. */
  source: World | undefined;
  engine: Engine | undefined;
  seed: Seed;
  cellSize: number;
  /** Whether the game's own picture is on screen, so that this one can fade out. */
  isReplaced: boolean;
}

/**
 * The picture that a background with a `seed` has in the server's HTML. It fades out while the
 * game's picture fades in.
 */
export function FirstPicture(props: FirstPictureProps) {
  const {
    source,
    engine = PLAIN_ENGINE,
    seed,
    cellSize,
    colorBy,
    cellShape,
    cellGap,
    isReplaced,
  } = props;
  const ref = useRef<HTMLDivElement>(null);
  const [isGone, setGone] = useState(false);
  const html = useMemo(() => {
    if (!source || isGone) return "";
    const write = () =>
      writeTileHtml(
        createTile(engine, asBaseWorld(source).setup, seed),
        { colorBy, cellShape, cellGap },
        cellSize,
      );
    return attempt(write).value ?? "";
  }, [source, isGone, engine, seed, colorBy, cellShape, cellGap, cellSize]);

  useEffect(() => {
    if (!isReplaced) return;
    // Additive blending keeps cells that are in both pictures at full opacity during the
    // cross-fade.
    const mixBlendMode = ["plus-lighter", "plus-lighter"];
    const fade = ref.current?.animate?.(
      { opacity: [1, 0], mixBlendMode },
      { duration: FADE_MS, fill: "forwards" },
    );
    if (fade) fade.onfinish = () => setGone(true);
    return () => fade?.cancel();
  }, [isReplaced]);

  // `suppressHydrationWarning` keeps the server's HTML while the browser fetches the rule's code.
  return isGone ? null : (
    <div
      ref={ref}
      className={TILE_CLASS}
      style={STYLE}
      dangerouslySetInnerHTML={{ __html: html }}
      suppressHydrationWarning
    />
  );
}
