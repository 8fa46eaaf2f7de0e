import { useEffect, useRef, useState } from "react";
import { attempt } from "../../core/attempt.js";
import { PLAIN_ENGINE } from "../../core/create/plain-engine.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { BackgroundState } from "../../view/background/background-game.js";
import { createTile, type Seed } from "../../view/background/first-soup.js";
import { TILE_CLASS, writeTileHtml } from "../../view/background/tile-html.js";
import type { LookProps } from "../../view/look.js";
import { useHydrated } from "../hooks/use-hydrated.js";

const STYLE = { position: "absolute", inset: 0 } as const;
export const FADE_MS = 500;

interface FirstPictureProps {
  /** The game, which supplies the rule once it has loaded. */
  game: BackgroundState;
  seed: Seed;
  look: LookProps;
  cellSize: number;
  /** Whether the game's own picture is on screen, so that this one can fade out. */
  isReplaced: boolean;
}

function writeHtml({ game, seed, look, cellSize }: FirstPictureProps) {
  const { loaded, loadedBy = PLAIN_ENGINE, resetWorld } = game;
  const write = () =>
    writeTileHtml(createTile(loadedBy, asBaseWorld(resetWorld).setup, seed), look, cellSize);
  return { __html: (loaded && attempt(write).value) ?? "" };
}

/**
 * The picture that a background with a `seed` has in the server's HTML. It fades out while the
 * game's picture fades in. The browser keeps that HTML and never assigns any, so the picture stays
 * while the rule's code is fetched, and Trusted Types allow it.
 */
export function FirstPicture(props: FirstPictureProps) {
  const { isReplaced } = props;
  const ref = useRef<HTMLDivElement>(null);
  const isHydrated = useHydrated();
  const [html, setHtml] = useState(() => (isHydrated ? writeHtml(props) : undefined));

  useEffect(() => {
    if (!isReplaced) return;
    // Additive blending keeps cells that are in both pictures at full opacity during the
    // cross-fade.
    const mixBlendMode = ["plus-lighter", "plus-lighter"];
    const fade = ref.current?.animate?.(
      { opacity: [1, 0], mixBlendMode },
      { duration: FADE_MS, fill: "forwards" },
    );
    if (fade) fade.onfinish = () => setHtml(undefined);
    return () => fade?.cancel();
  }, [isReplaced]);

  return (
    html && (
      <div
        ref={ref}
        className={TILE_CLASS}
        style={STYLE}
        dangerouslySetInnerHTML={html}
        suppressHydrationWarning
      />
    )
  );
}
