import type { Life } from "react-lifeboard";
import { library, type LibraryKind } from "react-lifeboard/patterns";
import type { Source } from "./use-source";

/** `identify` sees only what is left of these patterns, or the front of a breeder. */
const PURPOSES: Partial<Record<LibraryKind, string>> = {
  breeder: "Breeder: quadratic growth",
  reflector: "Reflector: turns a glider",
  eater: "Eater: destroys what hits it, and recovers",
  fuse: "Fuse: burns away from one end",
};

interface HeadingProps {
  life: Life;
  source?: Source;
  description?: string;
}

export function Heading({ life: { origin }, source, description = "…" }: HeadingProps) {
  const kind = library.find(({ name }) => name === source?.entryName)?.kind;
  const text = (kind && PURPOSES[kind]) ?? description;
  return (
    <div className="heading">
      <h1>{source?.notes.name ?? "Your pattern"}</h1>
      <p
        className="description"
        title="What your starting cells would do on an infinite board"
        aria-live="polite"
      >
        {origin.population ? text : "Empty: draw something"}
      </p>
    </div>
  );
}
