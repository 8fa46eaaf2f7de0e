import { memo, useEffect, useRef, useState, type MouseEvent } from "react";
import { LifeBoard, LifeFigure } from "react-lifeboard";
import type { LibraryPattern } from "react-lifeboard/patterns";
import { fragmentFor, storyAddress } from "../support/address";
import { getPlaybackSpeed } from "./pattern-details";

interface PatternLinkProps {
  pattern: LibraryPattern;
  onChoose(pattern: LibraryPattern): void;
}

/**
 * A link that can be copied or opened in a new tab. A plain click calls `onChoose` and does not
 * load a page.
 */
export function PatternLink({ pattern, onChoose }: PatternLinkProps) {
  function onClick(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onChoose(pattern);
  }
  return (
    <a
      href={storyAddress("gallery--catalogue") + fragmentFor(pattern)}
      target="_top"
      onClick={onClick}
    >
      {pattern.title}
    </a>
  );
}

/** A card mounts its board only near the viewport, because the page has hundreds of cards. */
export const Card = memo(function Card({
  playing,
  ...link
}: PatternLinkProps & { playing: boolean }) {
  const { pattern } = link;
  const { period, speed, lifespan, rule, discoverer, year } = pattern;
  const placeRef = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    if (typeof IntersectionObserver !== "function") return;
    const observer = new IntersectionObserver(
      (entries) => setNear(entries.at(-1)!.isIntersecting),
      {
        root: document,
        rootMargin: "50%",
      },
    );
    observer.observe(placeRef.current!);
    return () => observer.disconnect();
  }, []);

  const isStill = pattern.kind === "still-life";
  const behavior = [
    rule,
    period && period > 1 && `period ${period}`,
    speed,
    lifespan && pattern.kind === "methuselah" && `${lifespan.toLocaleString("en-US")} generations`,
  ];
  return (
    <li>
      <div ref={placeRef} className="place">
        {isNear && isStill && <LifeFigure pattern={pattern} grid={false} />}
        {isNear && !isStill && (
          <LifeBoard
            pattern={pattern}
            speed={getPlaybackSpeed(pattern)}
            loop={pattern.loop}
            autoPlay={playing && undefined}
            // When the camera follows a spaceship, only the grid shows that the spaceship is
            // moving.
            grid={!!speed && pattern.view !== "fit"}
          />
        )}
      </div>
      <PatternLink {...link} />
      <span>{behavior.filter(Boolean).join(", ") || `${pattern.population} cells`}</span>
      <span>{[discoverer, year].filter(Boolean).join(", ")}</span>
    </li>
  );
});
