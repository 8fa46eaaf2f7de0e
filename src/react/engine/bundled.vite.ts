// Vite resolves a `webworker` server with a browser's conditions. Only this constant tells them apart.
import { FULL_BOARD_ENGINE } from "./board-engine.js";

export const bundledEngine = import.meta.env?.SSR ? FULL_BOARD_ENGINE : undefined;
