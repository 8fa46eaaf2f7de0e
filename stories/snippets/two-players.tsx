import { useState, type CSSProperties } from "react";
import { LifeBoard, useLife } from "react-lifeboard";
import { createWorld, type Cell, type World } from "react-lifeboard/core";

const [WIDTH, HEIGHT] = [20, 14];
const CELLS_EACH = 12;
const GENERATIONS = 60;

// The state of a cell tells which player owns it.
const BLUE = { state: 1, name: "Blue", color: "#2f80ed" };
const ORANGE = { state: 2, name: "Orange", color: "#d9650b" };
const PLAYERS = [BLUE, ORANGE];
const THEME = { "--life-family-1": BLUE.color, "--life-family-2": ORANGE.color } as CSSProperties;

// Each player starts with these five cells (an R-pentomino), and may add or remove cells.
// prettier-ignore
const PIECE: Cell[] = [[4, 5], [5, 5], [3, 6], [4, 6], [4, 7]];
const TURNED_PIECE = PIECE.map(([x, y]): Cell => [WIDTH - 1 - x, HEIGHT - 1 - y]);
const OPENING = createWorld({ rule: "Immigration", edges: "torus", width: WIDTH, height: HEIGHT })
  .set(PIECE, BLUE.state)
  .set(TURNED_PIECE, ORANGE.state);

function findWinner(world: World) {
  const lead = world.populationOf(BLUE.state) - world.populationOf(ORANGE.state);
  return lead > 0 ? BLUE : lead < 0 ? ORANGE : undefined;
}

export function TwoPlayers() {
  const [winners, setWinners] = useState<(typeof BLUE | undefined)[]>([]);
  const life = useLife({
    pattern: OPENING,
    onGeneration(world) {
      if (world.generation !== GENERATIONS) return;
      life.pause();
      setWinners((earlier) => [...earlier, findWinner(world)]);
    },
  });
  const { world, generation, running } = life;
  const isPlacing = generation === 0 && !running;
  const isOver = generation >= GENERATIONS;

  function place([x, y]: Cell) {
    if (!isPlacing) return;
    const { state } = x < WIDTH / 2 ? BLUE : ORANGE;
    if (world.get(x, y)) life.set([[x, y]], 0);
    else if (world.populationOf(state) < CELLS_EACH) life.set([[x, y]], state);
  }

  function describeRound() {
    if (isPlacing) return `Each side may place up to ${CELLS_EACH} cells in its own half.`;
    if (!isOver) return `The side with more cells in generation ${GENERATIONS} wins.`;
    const winner = findWinner(world);
    return winner ? `${winner.name} wins the round.` : "The round is a draw.";
  }

  return (
    <div className="stack" style={THEME}>
      <div className="row spread">
        {PLAYERS.map((player) => (
          <div key={player.name} style={{ borderTop: `4px solid ${player.color}`, flex: 1 }}>
            <strong>
              {player.name}: {world.populationOf(player.state)}
            </strong>
            <div>Rounds won: {winners.filter((winner) => winner === player).length}</div>
          </div>
        ))}
      </div>
      <LifeBoard life={life} onCellClick={place}>
        {isPlacing && (
          <path d={`M${WIDTH / 2} 0v${HEIGHT}`} stroke="currentColor" strokeWidth={0.06} />
        )}
      </LifeBoard>
      <div className="row spread">
        <button
          className="field"
          // The first click changes what the button does, so a double click counts once.
          onClick={({ detail }) => detail < 2 && (isOver ? life.reset() : life.toggle())}
        >
          {isOver ? "Next round" : running ? "Pause" : "Play"}
        </button>
        <span>
          Generation {generation} of {GENERATIONS}
        </span>
      </div>
      <p role="status" className="muted">
        {describeRound()}
      </p>
    </div>
  );
}
