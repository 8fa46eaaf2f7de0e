import type { ReactNode } from "react";
import { LifeBackground } from "react-lifeboard";
import { storyAddress } from "../support/address";
import { Generation, Neighbors, Rules } from "./cells";
import { Edges, Glider, Oscillators, Pentomino, Sandbox, StillLifes } from "./patterns";
import { Collision, Eater, Gate, Gun } from "./machines";

const StoryLink = ({ id, children }: { id: string; children: ReactNode }) => (
  <a href={storyAddress(id)} target="_top">
    {children}
  </a>
);

export function Article() {
  return (
    <article className="learn">
      <header>
        <LifeBackground cellSize={10} colorBy="age" interactive />
        <h1>The Game of Life</h1>
        <p>From one cell to a computer, in ten minutes</p>
      </header>

      <p>
        In 1970, the mathematician John Conway published a game that has no players. You mark some
        squares on a grid, and then four short rules decide everything that happens. The rules say
        nothing about movement, machines or memory, but this article will show you all three.
      </p>
      <p>
        Every figure on this page is a game that you can play with. With a keyboard, press Tab to
        reach a board, move with the arrow keys, and press Space to change a cell.
      </p>

      <h2>One cell and its neighbors</h2>
      <p>
        The board is a grid of squares called <dfn>cells</dfn>. A cell is either alive or dead, and
        it cannot move. The eight cells around it, including the diagonal ones, are its{" "}
        <dfn>neighbors</dfn>. What happens to a cell depends on how many of its neighbors are alive.
      </p>
      <Neighbors />

      <h2>Four rules</h2>
      <p>
        Time passes in steps, called <dfn>generations</dfn>. In each step, every cell counts its
        live neighbors. A live cell dies if it has too few or too many. A dead cell becomes alive if
        it has exactly three.
      </p>
      <Rules />
      <p>
        There are no other rules. Conway tried many before he chose these. He wanted rules under
        which patterns neither die out at once nor fill the board.
      </p>

      <h2>All at once</h2>
      <p>
        Cells do not take turns. First every cell counts its neighbors, and then all cells change
        together. A cell that is about to die therefore still counts toward a birth next to it.
      </p>
      <Generation />
      <p>
        Nothing here is random: the same start always gives the same result. In general, though, the
        only way to learn that result is to run the game. When you do, three kinds of patterns
        appear again and again.
      </p>

      <h2>Patterns that stay the same</h2>
      <p>
        If each live cell has two or three live neighbors, and no dead cell has exactly three,
        nothing changes. Such a pattern is a <dfn>still life</dfn>. The rules still apply in every
        generation, but they always give the same result.
      </p>
      <StillLifes />

      <h2>Patterns that repeat</h2>
      <p>
        An <dfn>oscillator</dfn> changes, but then returns to its first shape. The number of
        generations that this takes is its <dfn>period</dfn>. Three of the oscillators below have
        period 2, and one has period 3. You have already seen the smallest, the blinker: the four
        cells in “All at once” ended as four blinkers.
      </p>
      <Oscillators />
      <p>
        There is an oscillator for every period. The last two missing periods, 19 and 41, were found
        only in 2023.
      </p>

      <h2>Patterns that move</h2>
      <p>
        Some patterns return to their first shape in a different place. They are called{" "}
        <dfn>spaceships</dfn>, and the smallest is the <dfn>glider</dfn>. It has five cells, and
        moves one cell diagonally every four generations.
      </p>
      <Glider />
      <p>
        No cell actually moves. Cells die at the back and are born at the front, so only the shape
        travels, like a wave on water.
      </p>

      <h2>The edge of the board</h2>
      <p>
        Where does a glider end up? Conway’s grid is infinite, but a screen has edges, and the four
        rules say nothing about them. Whoever builds the board must choose what happens there.
      </p>
      <Edges />

      <h2>Five cells, a thousand generations</h2>
      <p>
        If you move one cell of a glider, you can get the <dfn>R-pentomino</dfn>. A pentomino is a
        shape of five joined cells, and the other eleven all die out or start to repeat within ten
        generations. This one keeps changing for 1,103 generations, and sends out six gliders.
        Richard Guy discovered the glider while he was following this pattern.
      </p>
      <Pentomino />
      <p>
        In the end, even this pattern settles into still lifes, oscillators and gliders. Conway
        guessed that no pattern could grow forever, and offered fifty dollars to anyone who could
        prove him right or wrong.
      </p>

      <h2>A gun</h2>
      <p>
        Bill Gosper and his friends won the prize in 1970. Their pattern repeats every 30
        generations, like an oscillator, but it also makes a new glider each time. Such a pattern is
        a <dfn>gun</dfn>. On an infinite grid, its number of live cells grows without limit.
      </p>
      <Gun />

      <h2>An eater</h2>
      <p>
        A stream of gliders is more useful if you can stop it. This still life of seven cells is an{" "}
        <dfn>eater</dfn>. It destroys a glider that hits it in the right place, and returns to its
        shape before the next glider arrives.
      </p>
      <Eater />

      <h2>When gliders meet</h2>
      <p>
        The result of a collision depends on exactly where and when the gliders meet. They may leave
        a still life, an oscillator, or nothing at all.
      </p>
      <Collision />
      <p>
        The collision that leaves nothing is the useful one. Think of a stream of gliders as a wire
        that is <i>on</i>, and of an empty path as a wire that is <i>off</i>. If two streams cross
        so that their gliders destroy each other, one wire can switch another off.
      </p>

      <h2>A logic gate</h2>
      <p>
        Here are three guns. The two on the left are the inputs, A and B, and an eater can switch
        each of them off. B aims at the output. The gun on the right fires across the path of B and
        destroys all of B’s gliders, unless A destroys that gun’s gliders first.
      </p>
      <Gate />
      <p>
        Gliders therefore reach the output only when both A <i>and</i> B are on. This is an AND
        gate, like those in your computer’s processor. The right gun and A together make a NOT gate,
        because that gun’s stream gets through only when A is off. These two kinds of gates are
        enough to build any logic, and a glider that travels in a loop can serve as memory.
      </p>
      <p>
        People have built patterns that list the prime numbers, play Tetris, and even run the Game
        of Life itself. A large enough grid can compute anything that a computer can, although each
        cell only counts its eight neighbors.
      </p>

      <h2>Your turn</h2>
      <p>
        Add some random cells, and see how many patterns from this article you can find when they
        settle.
      </p>
      <Sandbox />
      <p>
        Then browse the <StoryLink id="gallery--catalogue">gallery</StoryLink>, or build something
        in the <StoryLink id="playground--playground">playground</StoryLink>.
      </p>
    </article>
  );
}
