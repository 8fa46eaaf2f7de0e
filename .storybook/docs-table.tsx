import { useEffect, useRef, type ComponentProps } from "react";

/** Copies each column's heading into its cells' `data-heading`. On a phone, CSS shows each row as a list with those headings. */
export function DocsTable(props: ComponentProps<"table">) {
  const ref = useRef<HTMLTableElement>(null);
  useEffect(() => {
    const [headings, ...rows] = ref.current!.rows;
    for (const cell of rows.flatMap((row) => [...row.cells]))
      cell.dataset.heading = headings!.cells[cell.cellIndex]!.textContent;
  });
  return <table {...props} ref={ref} className="docs-table" />;
}
