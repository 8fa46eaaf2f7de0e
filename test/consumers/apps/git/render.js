import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { LifeBoard } from "react-lifeboard";

console.log(renderToString(createElement(LifeBoard, { pattern: "pulsar" })));
