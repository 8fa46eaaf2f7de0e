import { useDeferredValue, useMemo, useState } from "react";
import { library } from "react-lifeboard/patterns";
import { BEST_KNOWN, HEADINGS } from "../support/kinds";
import { Card } from "./card";
import { Filters, findPatterns, type Query } from "./filters";
import { PatternDialog } from "./pattern-dialog";
import { useFocusOnClose } from "./use-focus-on-close";
import { useOpenPattern } from "./use-open-pattern";
import { useQuery } from "./use-query";

function listSections(query: Query) {
  const found = findPatterns(query);
  if (query.order) return [{ heading: `By ${query.order}`, patterns: found }];
  if (query.search?.trim()) return [{ heading: "Best matches first", patterns: found }];
  const byKind = Object.entries(HEADINGS).map(([kind, heading]) => ({
    heading,
    patterns: found.filter((pattern) => pattern.kind === kind),
  }));
  const isFiltered = found.length < library.length;
  return isFiltered ? byKind : [{ heading: "Best known", patterns: BEST_KNOWN }, ...byKind];
}

export function Gallery() {
  const { pattern: opened, open, close } = useOpenPattern();
  const [paused, setPaused] = useState(false);
  const [query, setQuery] = useQuery();
  useFocusOnClose(opened);
  const deferredQuery = useDeferredValue(query);
  const sections = useMemo(() => listSections(deferredQuery), [deferredQuery]);
  const count = new Set(sections.flatMap(({ patterns }) => patterns)).size;

  return (
    <div className="gallery">
      <Filters query={query} onChange={setQuery} />
      <div className="row">
        <button className="field" aria-pressed={paused} onClick={() => setPaused(!paused)}>
          Pause all
        </button>
        <span role="status" className="muted">
          {count} of {library.length} patterns
        </span>
        {count < library.length && (
          <button className="field" onClick={() => setQuery({ order: query.order })}>
            Show all
          </button>
        )}
      </div>
      {sections.map(
        ({ heading, patterns }) =>
          patterns.length > 0 && (
            <section key={heading}>
              <h2>{heading}</h2>
              <ul>
                {patterns.map((pattern) => (
                  <Card
                    key={pattern.name}
                    pattern={pattern}
                    playing={!paused && !opened}
                    onChoose={open}
                  />
                ))}
              </ul>
            </section>
          ),
      )}
      {opened && <PatternDialog pattern={opened} onChoose={open} onClose={close} />}
    </div>
  );
}
