// The server-rendered pages. They have no JSX, so that Node can render them without a build.
import { createElement } from "react";
import { LifeBoard } from "react-lifeboard";

const still = { pattern: "glider", width: 8, height: 6, autoPlay: false };

const PAGES = {
  pulsar: [{ id: "pulsar", pattern: "pulsar" }],
  extras: [
    { id: "rle", pattern: "bo$2bo$3o!" },
    { id: "acorn", pattern: "acorn" },
    { id: "bounce", pattern: "glider", edges: "bounce" },
  ],
  pictures: [
    { id: "square", ...still },
    { id: "hexagonal", ...still, rule: "B2/S34H" },
    { id: "canvas", ...still, renderer: "canvas" },
    { id: "playing", pattern: "pulsar" },
  ],
};

export const page = (name) =>
  PAGES[name].map((props) => createElement(LifeBoard, { key: props.id, ...props }));
