import { useMemo, useSyncExternalStore, type ReactNode } from "react";
import { LifeError } from "../../core/errors.js";
import type { Cell } from "../../core/rect.js";
import { createListeners } from "../../game/listeners.js";

/**
 * The behavior that a child component adds to its board by passing this object to `useBoard`.
 * `LifeEditor` uses only `error`.
 */
export interface BoardTool {
  /**
   * Called with the cells that a drag has crossed since the last call, or with the cursor's cell
   * when Space or Enter is pressed. `continued` is `false` for the first call of a stroke.
   */
  onStroke?: (cells: Cell[], continued: boolean) => void;
  /**
   * Whether users can pan and zoom by dragging, pinching, double-clicking, the wheel and keys.
   * Defaults to `false`.
   */
  movesView?: boolean;
  /** HTML elements, such as buttons, to show in the bottom right corner of the picture. */
  controls?: ReactNode;
  /**
   * Replaces the picture's default text alternative. An `aria-label` on the board still names the
   * board.
   */
  description?: string;
  /**
   * An error to report, such as an invalid prop of the child. The board shows the error and calls
   * its `onError`.
   */
  error?: LifeError;
}

/**
 * Creates the store for the tools of a board's children. Each child registers its tool after every
 * render. In React state, that would render the child again, in an endless loop.
 */
export function createToolRegistry() {
  const byOwner = new Map<object, BoardTool>();
  const { subscribe, notify } = createListeners();
  let tools = NO_TOOLS;
  return {
    list: () => tools,
    put(owner: object, tool: BoardTool | undefined): void {
      if (tool) byOwner.set(owner, tool);
      else if (!byOwner.delete(owner)) return;
      tools = [...byOwner.values()];
      notify();
    },
    subscribe,
  };
}

export type ToolRegistry = ReturnType<typeof createToolRegistry>;

const NO_TOOLS: readonly BoardTool[] = [];

/** Selects a value from the tools, and renders again only when that value changes. */
export function useTools<Fact>(
  toolRegistry: ToolRegistry,
  select: (tools: readonly BoardTool[]) => Fact,
): Fact {
  return useSyncExternalStore(
    toolRegistry.subscribe,
    () => select(toolRegistry.list()),
    () => select(NO_TOOLS),
  );
}

/**
 * Returns the first error among the tools. A tool's error is a new object in each render, so it is
 * compared by its code and message.
 */
export function useToolError(toolRegistry: ToolRegistry): LifeError | undefined {
  const code = useTools(toolRegistry, (tools) => tools.find(({ error }) => error)?.error?.code);
  const message = useTools(
    toolRegistry,
    (tools) => tools.find(({ error }) => error)?.error?.message,
  );
  return useMemo(() => code && new LifeError(code, message!), [code, message]);
}
