import type { Life } from "react-lifeboard";
import { library } from "react-lifeboard/patterns";
import { useVerdict } from "../support/use-verdict";
import type { Source } from "./use-source";

export function Heading({ life: { origin }, source }: { life: Life; source?: Source }) {
  const verdict = useVerdict(origin, origin.edges !== "infinite" && origin.edges !== "tube");
  // `identify` sees only the front of a breeder, which is a puffer.
  const isBreeder = library.find(({ name }) => name === source?.entryName)?.kind === "breeder";
  const words = isBreeder ? "Breeder: quadratic growth" : (verdict ?? "…");
  return (
    <div className="heading">
      <h1>{source?.notes.name ?? "Your pattern"}</h1>
      <p
        className="verdict"
        title="What the cells that you began with would do on an open plane"
        aria-live="polite"
      >
        {origin.population ? words : "Empty: draw something"}
      </p>
    </div>
  );
}
