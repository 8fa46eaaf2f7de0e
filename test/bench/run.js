// Usage: node test/bench/run.js [kernel|hashlife|objects|limits|browser|article|host-cost|playback ...], after `npm run build`.
const SUITES = [
  "kernel",
  "hashlife",
  "objects",
  "limits",
  "browser",
  "article",
  "host-cost",
  "playback",
];

const wanted = process.argv.length > 2 ? process.argv.slice(2) : SUITES;
const unknown = wanted.find((name) => !SUITES.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${SUITES.join(", ")}.`);
  process.exit(2);
}

for (const name of wanted) {
  const { default: runSuite } = await import(`./${name}.js`);
  await runSuite();
}
