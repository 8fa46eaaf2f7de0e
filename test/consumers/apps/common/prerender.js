// Writes an HTML file for each page. The arguments are the output folder and the URL of the script.
import { writeFileSync } from "node:fs";
import { renderToString } from "react-dom/server";
import { page } from "./pages.js";

const [folder, script] = process.argv.slice(2);

for (const name of ["pulsar", "extras"]) {
  writeFileSync(
    `${folder}/${name}.html`,
    `<!doctype html>
    <meta charset="utf-8" />
    <link rel="icon" href="data:," />
    <main data-page="${name}" style="width: 400px">${renderToString(page(name))}</main>
    <script type="module" src="${script}"></script>`,
  );
}
