// The entry point of an edge server. It renders synchronously, so it cannot wait for an import().
import { renderToString } from "react-dom/server.edge";
import { page } from "../common/pages.js";

console.log(renderToString(page("extras")));
