import type { ReactNode } from "react";
import { LifeBackground } from "react-lifeboard";
import { storyAddress } from "../support/address";
import { Generation, Neighbours, Rules } from "./cells";
import { Edges, Glider, Oscillators, Pentomino, Sandbox, StillLifes } from "./creatures";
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
        In 1970 the mathematician John Conway showed the world a game with no players. You put some
        counters on a grid, and from then on four small rules decide everything. Nothing in those
        rules mentions movement, machines or memory. You are about to find all three.
      </p>
      <p>
        Every figure here is a running game that you can touch. With a keyboard, Tab to a board,
        move with the arrows and press Space.
      </p>

      <h2>One cell and its neighbours</h2>
      <p>
        The world is a grid of squares called <dfn>cells</dfn>. A cell is either alive or dead. It
        cannot move, and it knows just one thing about the world: how many of the eight cells round
        it, corners included, are alive.
      </p>
      <Neighbours />

      <h2>Four rules</h2>
      <p>
        Time goes in ticks, called <dfn>generations</dfn>. At each tick a cell counts its live
        neighbours, and that number settles its fate. Too few or too many, and it dies. An empty
        place with exactly three gets a new cell.
      </p>
      <Rules />
      <p>
        That is the whole game. Conway tried many rules before these, looking for a balance in which
        patterns neither die out at once nor swamp the board.
      </p>

      <h2>All at once</h2>
      <p>
        Cells do not take turns. First every cell counts, and only then do they all change together.
        So a cell that is about to die still helps with a birth next door.
      </p>
      <Generation />
      <p>
        There is no chance in this: the same start always has the same future. Yet in general, the
        only way to learn that future is to run it. When you do, three kinds of thing keep turning
        up.
      </p>

      <h2>Things that stay</h2>
      <p>
        If each live cell has two or three neighbours, and no empty place has three, nothing
        changes. Such a pattern is a <dfn>still life</dfn>. It only looks idle. The rules are at
        work in every generation, and they keep giving the same answer.
      </p>
      <StillLifes />

      <h2>Things that repeat</h2>
      <p>
        An <dfn>oscillator</dfn> changes, but comes back to how it began. The number of generations
        that this takes is its <dfn>period</dfn>. Three of these have period 2, and one has period
        3. You have met the smallest already: the four cells above ended as four blinkers.
      </p>
      <Oscillators />
      <p>
        Is there an oscillator for every period? There is, but the last two, 19 and 41, were found
        only in 2023.
      </p>

      <h2>Things that travel</h2>
      <p>
        Some patterns come back to their own shape in a different place. They are{" "}
        <dfn>spaceships</dfn>, and the smallest is the <dfn>glider</dfn>. It has five cells, and
        goes one cell along the diagonal in four generations.
      </p>
      <Glider />
      <p>
        No cell has moved. Cells die at the back and are born at the front, and only the shape
        travels, as a wave does on water.
      </p>

      <h2>The edge of the world</h2>
      <p>
        Where does a glider end up? Conway’s grid has no end, but a screen has, and the four rules
        say nothing about that. Whoever builds the board must choose.
      </p>
      <Edges />

      <h2>Five cells, a thousand generations</h2>
      <p>
        Move one cell of a glider, and you can get the <dfn>R-pentomino</dfn>. The other eleven
        shapes of five joined cells are all finished within ten generations. This one boils for
        1,103, and throws out six gliders on the way. The very first glider was spotted here, by
        Richard Guy.
      </p>
      <Pentomino />
      <p>
        In the end, even this settles into things that stay, repeat and travel. Conway guessed that
        no pattern could grow for ever, and offered fifty dollars to anyone who could settle the
        matter.
      </p>

      <h2>A gun</h2>
      <p>
        Bill Gosper and his friends won the money that same year. Their pattern repeats every 30
        generations, like an oscillator, but each time it has made a new glider. It is a{" "}
        <dfn>gun</dfn>, and on an endless grid its population grows without limit.
      </p>
      <Gun />

      <h2>An eater</h2>
      <p>
        A stream is more useful if you can stop it. This still life of seven cells is an{" "}
        <dfn>eater</dfn>. A glider that hits it in just the right spot is destroyed, and the eater
        has mended itself before the next one comes.
      </p>
      <Eater />

      <h2>When gliders meet</h2>
      <p>
        What comes of a collision depends on exactly where and when it happens. It may leave a still
        life, or an oscillator, or nothing at all.
      </p>
      <Collision />
      <p>
        The crash that leaves nothing is the one that we want. Think of a stream of gliders as a
        wire that is <i>on</i>, and of an empty lane as one that is <i>off</i>. Cross two streams so
        that their gliders cancel, and one wire can switch another off.
      </p>

      <h2>A logic gate</h2>
      <p>
        Here are three guns. The two on the left are the inputs, A and B, and an eater switches each
        of them off. B aims at the output. But the gun on the right fires across B’s lane and shoots
        down every glider, unless A shoots its gliders down first.
      </p>
      <Gate />
      <p>
        So gliders reach the output only when A <i>and</i> B are on. This is an AND gate, as in the
        processor that is showing you this page. The right gun and A alone make a NOT gate, since
        that gun’s stream gets through only when A is off. Those two kinds of gate are enough for
        any logic, and a glider that is kept circling is a memory.
      </p>
      <p>
        People have gone all the way. They have built patterns that list the primes, that play
        Tetris, and that run the Game of Life itself. Whatever a computer can work out, so can a
        large enough grid of cells that do nothing but count to eight.
      </p>

      <h2>Your turn</h2>
      <p>Scatter some cells, and see how many old friends you can find in what is left.</p>
      <Sandbox />
      <p>
        Then browse the <StoryLink id="gallery--catalogue">gallery</StoryLink>, or build something
        in the <StoryLink id="playground--playground">playground</StoryLink>.
      </p>
    </article>
  );
}
