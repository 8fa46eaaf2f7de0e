import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { Page } from "./screenshot-page.tsx";

createRoot(document.getElementById("root")).render(createElement(Page));
