import { useState } from "react";
import { exportPng, exportRle, exportSvg, type Life } from "react-lifeboard";
import type { World } from "react-lifeboard/core";
import { save } from "../snippets/save";
import { useBrief } from "../support/use-brief";
import { linkTo } from "./link";

const FILES: Record<string, (world: World) => Blob | Promise<Blob>> = {
  svg: (world) => new Blob([exportSvg(world)], { type: "image/svg+xml" }),
  png: exportPng,
  rle: exportRle,
};

interface SharingProps {
  life: Life;
  onFault(message: string | undefined): void;
}

export function Sharing({ life: { world, origin }, onFault }: SharingProps) {
  const [shared, setShared] = useState<{ link: string; generation: number; origin: World }>();
  const [copied, setCopied] = useBrief();
  // After a load or an edit, the link is no longer to what is on the board.
  if (shared && shared.origin !== origin) setShared(undefined);

  const reporting = (run: () => Promise<void>) => () => {
    onFault(undefined);
    run().catch((error: Error) => onFault(error.message));
  };

  async function share() {
    const made = { link: linkTo(world), generation: world.generation, origin };
    setShared(made);
    setCopied("");
    // Where the clipboard is closed, the link can still be copied from its field.
    await navigator.clipboard?.writeText(made.link).then(
      () => setCopied("Copied the link"),
      () => {},
    );
  }

  return (
    <>
      <div className="actions">
        <div role="group" aria-label="Save" className="joined">
          {Object.entries(FILES).map(([extension, make]) => (
            <button
              key={extension}
              className="field"
              aria-label={`Save as ${extension.toUpperCase()}`}
              title={`Save as ${extension.toUpperCase()}`}
              onClick={reporting(async () =>
                save(await make(world), `life-${world.generation}.${extension}`),
              )}
            >
              {extension.toUpperCase()}
            </button>
          ))}
        </div>
        <button className="field primary" onClick={reporting(share)}>
          Share link
        </button>
      </div>
      {shared && (
        <div className="shared">
          <span role="status">
            {copied || "The link"} to generation {shared.generation.toLocaleString("en-US")}
          </span>
          <input
            className="field"
            aria-label="Link"
            readOnly
            value={shared.link}
            onFocus={(event) => event.target.select()}
          />
          <button className="field" onClick={() => setShared(undefined)}>
            Close
          </button>
        </div>
      )}
    </>
  );
}
