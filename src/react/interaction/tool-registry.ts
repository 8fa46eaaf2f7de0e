import { useMemo, useSyncExternalStore, type ReactNode } from "react";
import { LifeError } from "../../core/errors.js";
import type { Cell } from "../../core/rect.js";

/** What a child makes of pointer and keys. */
export interface BoardTool {
  /** Called with the cells that a drag has newly crossed, or with the cursor's on Space or Enter. */
  onStroke?: (cells: Cell[], continued: boolean) => void;
  /** Whether dragging, pinching, the wheel, a double click and keys move the view. */
  movesView?: boolean;
  /** HTML for the board's bottom corner, such as buttons. */
  controls?: ReactNode;
  /** The picture's text alternative, unless the board has an `aria-label`. */
  description?: string;
  /** What is wrong with the child's props. The board shows it, and tells `onError`. */
  error?: LifeError;
}

/**
 * The tools of a board's children. Each child hands its own in after every render, so they are
 * kept outside React's state, where that would render the child again.
 */
export function createToolRegistry() {
  const byOwner = new Map<object, BoardTool>();
  const listeners = new Set<() => void>();
  let tools = NO_TOOLS;
  return {
    list: () => tools,
    put(owner: object, tool: BoardTool | undefined): void {
      if (tool) byOwner.set(owner, tool);
      else if (!byOwner.delete(owner)) return;
      tools = [...byOwner.values()];
      listeners.forEach((listener) => listener());
    },
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export type ToolRegistry = ReturnType<typeof createToolRegistry>;

const NO_TOOLS: readonly BoardTool[] = [];

/** Some fact about the tools, which renders again only when that changes. */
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

/** The first error among the tools. It is made anew in each render, so it is known by its message. */
export function useToolError(toolRegistry: ToolRegistry): LifeError | undefined {
  const code = useTools(toolRegistry, (tools) => tools.find(({ error }) => error)?.error?.code);
  const message = useTools(
    toolRegistry,
    (tools) => tools.find(({ error }) => error)?.error?.message,
  );
  return useMemo(() => code && new LifeError(code, message!), [code, message]);
}
