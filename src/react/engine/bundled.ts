// What "#bundled-engine" means on servers and in tests, whose HTML cannot wait for an import().
// The `imports` of package.json choose between this file, the browser's and Vite's.
import { FULL_BOARD_ENGINE, type BoardEngine } from "./board-engine.js";

export const bundledEngine: BoardEngine | undefined = FULL_BOARD_ENGINE;
