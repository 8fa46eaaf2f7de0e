import { useEffect, useRef, type ComponentProps } from "react";

/** A table whose cells carry their column's heading, so that a phone can show each row as a list. */
export function DocsTable(props: ComponentProps<"table">) {
  const ref = useRef<HTMLTableElement>(null);
  useEffect(() => {
    const [headings, ...rows] = ref.current!.rows;
    for (const cell of rows.flatMap((row) => [...row.cells]))
      cell.dataset.heading = headings!.cells[cell.cellIndex]!.textContent;
  });
  return <table {...props} ref={ref} className="docs-table" />;
}
