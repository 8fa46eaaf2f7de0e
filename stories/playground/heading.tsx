import type { Life } from "react-lifeboard";
import { library } from "react-lifeboard/patterns";
import { usePatternDescription } from "../support/use-pattern-description";
import type { Source } from "./use-source";

export function Heading({ life: { origin }, source }: { life: Life; source?: Source }) {
  const description = usePatternDescription(
    origin,
    origin.edges !== "infinite" && origin.edges !== "tube",
  );
  // A breeder is a pattern whose population grows quadratically. `identify` sees only its front,
  // and reports a puffer.
  const isBreeder = library.find(({ name }) => name === source?.entryName)?.kind === "breeder";
  const text = isBreeder ? "Breeder: quadratic growth" : (description ?? "…");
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
