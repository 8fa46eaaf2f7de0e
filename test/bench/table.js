/** A number to three significant digits, or whole if it is larger. */
export const figure = (value) =>
  value.toLocaleString(
    "en",
    value < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

/** Prints objects as a Markdown table. Their keys are the headings. */
export function printTable(title, rows) {
  const headings = Object.keys(rows[0]);
  const text = (value = "") => (typeof value === "number" ? figure(value) : String(value));
  const body = rows.map((row) => headings.map((heading) => text(row[heading])));
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...body.map((cells) => cells[column].length)),
  );
  const line = (cells) =>
    `| ${cells.map((cell, column) => cell[column ? "padStart" : "padEnd"](widths[column])).join(" | ")} |`;
  const rule = widths.map((width) => "-".repeat(width));
  console.log([`\n${title}\n`, ...[headings, rule, ...body].map(line)].join("\n"));
}
