import react from "@vitejs/plugin-react";
import { renderToString } from "react-dom/server";
import { defineConfig } from "vite";
import { page } from "./common/pages.js";

const prerender = {
  name: "prerender",
  transformIndexHtml: (html) =>
    html.replace(/<main data-page="(\w+)">/, (tag, name) => tag + renderToString(page(name))),
};

export default defineConfig(({ mode, isSsrBuild }) => ({
  ssr: isSsrBuild ? { target: "webworker", noExternal: true } : {},
  plugins: [react(), prerender],
  build: {
    rolldownOptions: isSsrBuild
      ? {}
      : { input: ["index.html", "pulsar.html", "extras.html", "pictures.html"] },
  },
  preview: {
    headers: mode === "strict" ? { "Content-Security-Policy": "default-src 'self'" } : {},
  },
}));
