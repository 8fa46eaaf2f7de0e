import type { Life } from "react-lifeboard";
import { library } from "react-lifeboard/patterns";
import { useVerdict } from "../support/use-verdict";

export function Heading({ life: { loaded, origin } }: { life: Life }) {
  const name = loaded?.name;
  const verdict = useVerdict(origin, origin.edges !== "infinite" && origin.edges !== "tube");
  return (
    <div className="heading">
      <h1>{library.find((entry) => entry.name === name)?.title ?? name ?? "Your pattern"}</h1>
      <p
        className="verdict"
        title="What the cells that you began with would do on an open plane"
        aria-live="polite"
      >
        {origin.population ? (verdict ?? "…") : "Empty: draw something"}
      </p>
    </div>
  );
}
