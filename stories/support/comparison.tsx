import { useState, type CSSProperties, type ReactNode } from "react";
import { LifeBoard } from "react-lifeboard";
import type { BoardArgs } from "./board-args";

export interface Panel {
  title: string;
  note: string;
  args: BoardArgs;
}

/** Figures in as many columns of at least `least` pixels as fit. */
export function Tiles({ least, children }: { least?: number; children: ReactNode }) {
  return (
    <div
      className="tiles"
      style={{ "--tile": least && `max(${least / 1.3}px, min(${least}px, 40vw))` } as CSSProperties}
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

/** Boards side by side, each with a game of its own. */
export function Comparison({ panels, least }: { panels: readonly Panel[]; least?: number }) {
  const [take, setTake] = useState(0);
  return (
    <div className="stack">
      <Tiles key={take} least={least}>
        {panels.map(({ title, note, args }) => (
          <Figure key={title} title={title} note={note}>
            <LifeBoard {...args} />
          </Figure>
        ))}
      </Tiles>
      <div className="row">
        <button className="field" onClick={() => setTake(take + 1)}>
          Start again
        </button>
      </div>
    </div>
  );
}
