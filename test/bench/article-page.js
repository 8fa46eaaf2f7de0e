// The page that article.js measures.
import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { GunArticle } from "../../stories/snippets/gun-article.tsx";

createRoot(document.body.appendChild(document.createElement("div"))).render(
  createElement(GunArticle),
);

/** Scrolls to the end and back, or stays at the top. Returns the frames per second. */
window.scrollFor = async (seconds, moves) => {
  while (!document.querySelector("[role=img]")) await new Promise(requestAnimationFrame);
  const distance = moves ? document.documentElement.scrollHeight - innerHeight : 0;
  const began = await new Promise(requestAnimationFrame);
  let frames = 0;
  for (let share = 0; share < 1; frames++) {
    share = ((await new Promise(requestAnimationFrame)) - began) / 1000 / seconds;
    scrollTo({ top: distance * (1 - Math.abs(1 - 2 * share)), behavior: "instant" });
  }
  return frames / seconds;
};
