import { useEffect, useMemo, useRef } from "react";
import { PanZoom } from "react-lifeboard";
import { createWorld, formatPattern, type CatalogueEntry } from "react-lifeboard/core";
import { Player } from "../support/player";
import { Copyable } from "./copyable";
import { Facts } from "./facts";

export function PatternDialog({ entry, onClose }: { entry: CatalogueEntry; onClose: () => void }) {
  const { name, title, description, period, speed, lifespan, discoverer, year } = entry;
  const world = useMemo(() => createWorld({ pattern: name }), [name]);
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const element = dialog.current!;
    // jsdom has no modal dialogs.
    if (!element.showModal) element.open = true;
    else if (!element.open) element.showModal();
  }, []);

  return (
    <dialog
      ref={dialog}
      className="pattern-dialog"
      aria-label={title}
      closedby="any"
      onClose={onClose}
    >
      <header className="row spread">
        <h2>{title}</h2>
        <button className="field" onClick={() => dialog.current!.close()}>
          Close
        </button>
      </header>
      <Player pattern={name} speed={paceOf(entry)} trail>
        <PanZoom />
      </Player>
      <div className="stack">
        <p>{description}</p>
        <Facts
          facts={{
            Cells: world.population,
            Period: period,
            Speed: speed,
            Lifespan: lifespan,
            Rule: world.rule,
            "Found by": discoverer,
            Year: year?.toString(),
          }}
        />
        <Copyable title="JSX" text={`<LifeBoard pattern="${name}" />`} />
        <Copyable title="RLE" text={formatPattern(world, "rle")} />
      </div>
    </dialog>
  );
}

/** Slow enough for a short period to be followed, and quick enough for a long one. */
export const paceOf = ({ period = 30, speed }: CatalogueEntry) =>
  speed ? 10 : Math.min(20, period + 1);
