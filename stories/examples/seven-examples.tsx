import { useState } from "react";
import { LifeBoard } from "react-lifeboard";
import { storyAddress } from "../support/address";

const EXAMPLES = [
  { title: "Block", width: 8 },
  { title: "Beehive", width: 8 },
  { title: "Blinker", width: 7, speed: 2 },
  { title: "Pulsar", width: 17, speed: 3 },
  { title: "Reflector", width: 44, speed: 15 },
  { title: "Glider", width: 10, speed: 6 },
  { title: "Spaceship", width: 14, speed: 6 },
];

/** The stories of Examples, each as a small board with a link. One button pauses them all. */
export function SevenExamples() {
  const [isPaused, setPaused] = useState(false);
  return (
    <div className="seven-examples sb-unstyled">
      {EXAMPLES.map(({ title, width, speed }) => (
        <a key={title} href={storyAddress(`examples--${title.toLowerCase()}`)} target="_top">
          <LifeBoard
            pattern={title}
            width={width}
            height={width}
            speed={speed}
            grid={width < 20}
            autoPlay={!isPaused && "visible"}
            pauseButton={false}
            aria-hidden
          />
          {title}
        </a>
      ))}
      <button className="field" onClick={() => setPaused(!isPaused)}>
        {isPaused ? "Play" : "Pause"}
      </button>
    </div>
  );
}
