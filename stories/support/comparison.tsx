import { useState, type CSSProperties, type ReactNode } from "react";
import { LifeBoard } from "react-lifeboard";
import type { BoardArgs } from "./board-args";

export interface Panel {
  title: string;
  note: string;
  args: BoardArgs;
}

/**
 * Lays out figures in as many columns as fit. `minWidth` is a column's width in pixels, which
 * narrow screens may reduce.
 */
export function Tiles({ minWidth, children }: { minWidth?: number; children: ReactNode }) {
  return (
    <div
      className="tiles"
      style={
        {
          "--tile": minWidth && `max(${minWidth / 1.3}px, min(${minWidth}px, 40vw))`,
        } as CSSProperties
      }
    >
      {children}
    </div>
  );
}

export function Figure({
  title,
  note,
  children,
}: {
  title: string;
  note: ReactNode;
  children: ReactNode;
}) {
  return (
    <figure>
      {children}
      <figcaption>
        <b>{title}</b>
        {note}
      </figcaption>
    </figure>
  );
}

/** Shows boards side by side. Each board runs its own game. */
export function Comparison({ panels, minWidth }: { panels: readonly Panel[]; minWidth?: number }) {
  const [restartCount, setRestartCount] = useState(0);
  return (
    <div className="stack">
      <Tiles key={restartCount} minWidth={minWidth}>
        {panels.map(({ title, note, args }) => (
          <Figure key={title} title={title} note={note}>
            <LifeBoard {...args} />
          </Figure>
        ))}
      </Tiles>
      <div className="row">
        <button className="field" onClick={() => setRestartCount(restartCount + 1)}>
          Start again
        </button>
      </div>
    </div>
  );
}
