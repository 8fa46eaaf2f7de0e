import { hydrateRoot } from "react-dom/client";
import { page } from "./pages.js";

const main = document.querySelector("main");
hydrateRoot(main, page(main.dataset.page));
