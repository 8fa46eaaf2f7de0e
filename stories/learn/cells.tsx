// The figures about single cells: neighbors, the rules, and one generation.
import { useState } from "react";
import { Highlight, LifeFigure, NeighborCounts, useLife } from "react-lifeboard";
import type { Cell } from "react-lifeboard/core";
import { Controls, Figure, ClickableBoard } from "./figure";

const NEIGHBOR_OFFSETS = [-1, 0, 1]
  .flatMap((dy) => [-1, 0, 1].map((dx): Cell => [dx, dy]))
  .filter(([dx, dy]) => dx || dy);

const formatNeighbors = (count: number) => `${count} live neighbor${count === 1 ? "" : "s"}`;

export function Neighbors() {
  const life = useLife({
    pattern: "OO.O...\n..O...O\nO..O..O",
    width: 11,
    height: 5,
    edges: "dead",
  });
  const [[x, y], setCell] = useState<Cell>([4, 2]);
  const { world } = life;
  return (
    <Figure hint="Point at a cell to count its neighbors. Click or tap to change it.">
      <ClickableBoard life={life} aria-label="A cell and its neighbors" onCellPointerMove={setCell}>
        <Highlight cells={NEIGHBOR_OFFSETS.map(([dx, dy]) => [x + dx, y + dy])} />
        <NeighborCounts filter={(cell) => cell[0] === x && cell[1] === y} />
      </ClickableBoard>
      <p className="readout">
        The cell in the middle of the marked area is <b>{world.get(x, y) ? "alive" : "dead"}</b>,
        and has <b>{formatNeighbors(world.neighbors(x, y))}</b>.
      </p>
    </Figure>
  );
}

const RULES = [
  {
    title: "Birth",
    text: "A dead cell with exactly 3 live neighbors becomes alive.",
    pattern: "O.O\n...\n.O.",
    applies: (alive: boolean, count: number) => !alive && count === 3,
  },
  {
    title: "Survival",
    text: "A live cell with 2 or 3 live neighbors stays alive.",
    pattern: "O..\n.O.\n..O",
    applies: (alive: boolean, count: number) => alive && (count === 2 || count === 3),
  },
  {
    title: "Loneliness",
    text: "A live cell with fewer than 2 live neighbors dies.",
    pattern: "O..\n.O.\n...",
    applies: (alive: boolean, count: number) => alive && count < 2,
  },
  {
    title: "Overcrowding",
    text: "A live cell with more than 3 live neighbors dies.",
    pattern: "O.O\n.O.\nO.O",
    applies: (alive: boolean, count: number) => alive && count > 3,
  },
];

const NINE_CELLS = { width: 3, height: 3, edges: "dead" } as const;
const isMiddle = ([x, y]: Cell) => x === 1 && y === 1;

export function Rules() {
  const life = useLife({ pattern: RULES[0]!.pattern, ...NINE_CELLS });
  const [alive, count] = [!!life.world.get(1, 1), life.world.neighbors(1, 1)];
  const lives = !!life.world.step().get(1, 1);
  const fate = alive ? (lives ? "stays alive" : "dies") : lives ? "becomes alive" : "stays dead";
  return (
    <Figure hint="Click any of the nine cells to change it, or choose a rule to see an example.">
      <div className="now-and-next">
        <b>Now</b>
        <span />
        <b>Next</b>
        <ClickableBoard life={life} aria-label="Now">
          <Highlight cells={[[1, 1]]} />
          <NeighborCounts filter={isMiddle} />
        </ClickableBoard>
        <span aria-hidden>→</span>
        <LifeFigure
          pattern={lives ? "...\n.O.\n..." : undefined}
          {...NINE_CELLS}
          cellShape="rounded"
          aria-label={`Next: the middle cell ${fate}`}
          highlights={[{ cells: [[1, 1]] }]}
        />
      </div>
      <p className="readout" role="status">
        With {formatNeighbors(count)}, the middle cell <b>{fate}</b>.
      </p>
      <div className="rules">
        {RULES.map(({ title, text, pattern, applies }) => (
          <button
            key={title}
            className="field"
            aria-pressed={applies(alive, count)}
            onClick={() => life.load({ pattern, ...NINE_CELLS })}
          >
            <b>{title}</b> {text}
          </button>
        ))}
      </div>
    </Figure>
  );
}

const [BORN, DYING] = ["#2f80ed", "color-mix(in oklab, currentColor 14%, #f2681c)"];

export function Generation() {
  const life = useLife({ pattern: "OOO\n.O.", width: 13, height: 11, edges: "dead", speed: 1.5 });
  const births = [...life.world.step().cells()].filter((cell) => !life.world.get(...cell));
  return (
    <Figure hint="Predict the next picture, and then press Step. Keep going, and see what happens at generation 9.">
      <ClickableBoard
        life={life}
        aria-label="Every cell with its count"
        cellColor={({ state, neighbors }) => state > 0 && (neighbors < 2 || neighbors > 3) && DYING}
      >
        <Highlight cells={births} color={BORN} />
        <NeighborCounts />
      </ClickableBoard>
      <ul className="legend">
        <li className="born">will be born</li>
        <li className="staying">will survive</li>
        <li className="dying">will die</li>
      </ul>
      <Controls life={life} />
    </Figure>
  );
}
