import { memo, useEffect, useState } from "react";
import { LifeBoard } from "react-lifeboard";
import { catalogue, type CatalogueEntry, type PatternKind } from "react-lifeboard/core";
import { generations } from "../support/generations";
import { paceOf, PatternDialog } from "./pattern-dialog";

const HEADINGS: Record<PatternKind, string> = {
  oscillator: "Oscillators",
  spaceship: "Spaceships",
  gun: "Guns",
  puffer: "Puffers and rakes",
  methuselah: "Methuselahs",
  "other-rule": "Other rules",
  "still-life": "Still lifes",
};

interface CardProps {
  entry: CatalogueEntry;
  playing: boolean;
  onChoose: (entry: CatalogueEntry) => void;
}

/** Patterns that grow without end start again after this long, so that the page stays light. */
const SECONDS_OF_GROWTH = 20;

const Card = memo(function Card({ entry, playing, onChoose }: CardProps) {
  const { name, title, kind, period, speed, lifespan, rule } = entry;
  const [take, setTake] = useState(0);
  const grows = kind === "puffer" || kind === "methuselah" || (kind === "other-rule" && !period);
  useEffect(() => {
    if (!grows || !playing) return;
    const timer = setInterval(() => setTake((last) => last + 1), SECONDS_OF_GROWTH * 1000);
    return () => clearInterval(timer);
  }, [grows, playing]);

  const fact =
    rule ??
    speed ??
    (lifespan ? generations(lifespan) : period && period > 1 && `period ${period}`);
  return (
    <li>
      <LifeBoard
        key={take}
        pattern={name}
        speed={paceOf(entry)}
        autoPlay={playing && undefined}
        grid={false}
        cover
      />
      <button onClick={() => onChoose(entry)}>{title}</button>
      <span>{fact}</span>
    </li>
  );
});

export function Gallery() {
  const [chosen, setChosen] = useState<CatalogueEntry>();
  const [paused, setPaused] = useState(false);
  const [search, setSearch] = useState("");
  const found = catalogue.filter(({ title, description, discoverer }) =>
    `${title} ${description} ${discoverer ?? ""}`
      .toLowerCase()
      .includes(search.trim().toLowerCase()),
  );

  return (
    <div className="gallery">
      <div className="row">
        <input
          type="search"
          className="field"
          aria-label="Search"
          placeholder="Search"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <button className="field" aria-pressed={paused} onClick={() => setPaused(!paused)}>
          Pause all
        </button>
        <span role="status" className="muted">
          {found.length} of {catalogue.length} patterns
        </span>
      </div>
      {Object.entries(HEADINGS).map(([kind, heading]) => {
        const entries = found.filter((entry) => entry.kind === kind);
        if (!entries.length) return null;
        return (
          <section key={kind}>
            <h2>{heading}</h2>
            <ul>
              {entries.map((entry) => (
                <Card
                  key={entry.name}
                  entry={entry}
                  playing={!paused && !chosen}
                  onChoose={setChosen}
                />
              ))}
            </ul>
          </section>
        );
      })}
      {chosen && <PatternDialog entry={chosen} onClose={() => setChosen(undefined)} />}
    </div>
  );
}
