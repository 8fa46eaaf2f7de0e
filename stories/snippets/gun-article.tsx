import { useEffect, useRef, useState } from "react";
import { Highlight, LifeBoard } from "react-lifeboard";
import { compose } from "react-lifeboard/core";

const box = (x: number, y: number, width: number, height = width) => ({ x, y, width, height });
const [GUN, GLIDER, EATER] = [box(0, 1, 40, 16), box(21, 9, 3), box(41, 30, 4)];
const SCENE = compose([
  { pattern: "gosper-glider-gun", x: 2, y: 4 },
  { pattern: "eater", ...EATER },
]);

const STEPS = [
  {
    title: "Two bees and two blocks",
    text: "The gun has 36 cells in four parts. The two in the middle are called queen bees. Each flies to and fro between the middle and its block.",
    until: 0,
    view: () => GUN,
    labels: [
      { area: box(12, 6, 8, 7), label: "Queen bee", labelSide: "below" },
      { area: box(22, 4, 5, 7), label: "Queen bee" },
      { area: box(2, 8, 2), label: "Block" },
      { area: box(36, 6, 2), label: "Block", labelSide: "below" },
    ] as const,
  },
  {
    title: "The bees meet",
    text: "A queen bee leaves a few cells behind wherever it turns around. These two turn so close together that those cells collide.",
    until: 14,
    view: () => box(6, 2, 27, 14),
    labels: [{ area: box(17, 7, 8, 6), label: "Collision", labelSide: "below" }] as const,
  },
  {
    title: "A glider is born",
    text: "At generation 15, the collision is down to one spark and five other cells. The spark dies at once. The five cells are a glider.",
    until: 17,
    view: () => box(15, 5, 15, 11),
  },
  {
    title: "The gun reloads",
    text: "The bees turn again at the blocks, which absorb what they leave there. At generation 30, every cell of the gun is back where it began, and the glider is left over.",
    until: 30,
    view: () => GUN,
  },
  {
    title: "The glider leaves",
    text: "Every four generations, the glider has its old shape again, one cell further down and to the right. No cell moves: some die at the back, and others are born in front.",
    until: 70,
    view: (generation: number) => box(11 + generation / 4, 1 + generation / 4, 16, 11),
  },
  {
    title: "It hits an eater",
    text: "Seven cells lie in its way. Left alone, they would never change. Now the glider runs into them.",
    until: 85,
    view: () => box(34, 25, 16, 11),
    labels: [{ area: EATER, label: "Eater", labelSide: "right" }] as const,
  },
  {
    title: "The eater survives",
    text: "The collision damages the eater, but the lost cells grow back. Nothing remains of the glider, and the eater is ready for the next one.",
    until: 90,
    view: () => box(34, 25, 16, 11),
    labels: [{ area: EATER, label: "Eater", labelSide: "right" }] as const,
  },
  {
    title: "And so on, forever",
    text: "A new glider follows every 30 generations. Without the eater, the population would grow without limit. Conway had offered $50 for such a pattern, and Bill Gosper’s group won it with this gun in 1970.",
    until: 190,
    view: () => undefined,
  },
];

/** Returns the step that the reader has reached, and how far its text has risen, from 0 to 1. */
function useScrollPosition() {
  const listRef = useRef<HTMLDivElement>(null);
  const [position, setPosition] = useState({ index: 0, progress: 0 });
  useEffect(() => {
    function update() {
      const tops = [...listRef.current!.children].map(
        (step) => step.getBoundingClientRect().top / innerHeight,
      );
      const index = Math.max(
        0,
        tops.findLastIndex((top) => top < 0.85),
      );
      const jumps = window.matchMedia?.("(prefers-reduced-motion: reduce)").matches;
      setPosition({ index, progress: jumps ? 1 : Math.min(1, (0.85 - tops[index]!) / 0.35) });
    }
    update();
    addEventListener("scroll", update);
    return () => removeEventListener("scroll", update);
  }, []);
  return [listRef, position] as const;
}

export function GunArticle() {
  const [listRef, { index, progress }] = useScrollPosition();
  const { until, view, labels = [] } = STEPS[index]!;
  const from = STEPS[index - 1]?.until ?? 0;
  const generation = Math.round(from + progress * (until - from));
  return (
    <article style={{ maxWidth: 1080, margin: "auto", padding: "0 16px", fontSize: 17 }}>
      <style>
        {"@media (prefers-reduced-motion: no-preference) { html { scroll-behavior: smooth } }"}
      </style>
      <h1 style={{ margin: "1em 0 0", fontSize: "clamp(28px, 5vw, 48px)", lineHeight: 1.1 }}>
        How the glider gun works
      </h1>
      <p>Scroll, or press Tab, to run the gun. Scroll back to rewind it.</p>
      <div style={{ display: "flex", flexWrap: "wrap", alignItems: "start", columnGap: 40 }}>
        <figure style={FIGURE_STYLE}>
          <LifeBoard
            pattern={SCENE}
            edges="margin"
            width={50}
            height={36}
            autoPlay={false}
            startAt={generation}
            view={view(generation)}
            viewDuration={1.2}
            cellShape="rounded"
          >
            <Highlight area={GLIDER} followFrom={15} label="The first glider" labelSide="below" />
            {labels.map((props, key) => (
              <Highlight key={key} color="#2f80ed" {...props} />
            ))}
          </LifeBoard>
          <figcaption style={{ padding: "6px 0", fontSize: 14 }}>
            Generation {generation}
          </figcaption>
        </figure>
        <div ref={listRef} style={{ flex: "1 1 220px", paddingTop: ifWide("30vh") }}>
          {STEPS.map(({ title, text }) => (
            <section
              key={title}
              tabIndex={0}
              aria-label={title}
              onFocus={({ target }) => target.matches(":focus-visible") && target.scrollIntoView()}
              style={{ marginBottom: "55vh", scrollMarginTop: "49vh", outlineOffset: 6 }}
            >
              <h2 style={{ margin: 0, fontSize: 22 }}>{title}</h2>
              <p style={{ margin: "8px 0 0" }}>{text}</p>
            </section>
          ))}
        </div>
      </div>
    </article>
  );
}

/** Returns a length that applies only where the board and the text fit side by side. */
const ifWide = (length: string) => `clamp(0px, (100vw - 612px) * 99, ${length})`;

const FIGURE_STYLE = {
  flex: "4 1 320px",
  position: "sticky",
  top: ifWide("10vh"),
  margin: 0,
  paddingTop: 8,
  background: "var(--page, Canvas)",
} as const;
