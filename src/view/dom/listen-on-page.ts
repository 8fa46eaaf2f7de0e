import { windowOf } from "./window-of.js";

/**
 * Listens to events anywhere on the page that contains `node`, and returns the function that stops
 * listening. It also listens on the node's shadow root, because a listener on the window cannot see
 * an event's target inside a closed shadow root.
 */
export function listenOnPage<Type extends keyof WindowEventMap>(
  node: Node,
  types: readonly Type[],
  listener: (event: WindowEventMap[Type]) => void,
  options?: AddEventListenerOptions,
): () => void {
  const root = node.getRootNode() as Partial<ShadowRoot> & Node;
  const { host } = root;
  const inside = listener as EventListener;
  const outside = (event: Event) => (host && event.composedPath().includes(host)) || inside(event);
  const update = (method: "addEventListener" | "removeEventListener") =>
    types.forEach((type) => {
      windowOf(node)[method](type, outside, options);
      if (host) root[method](type, inside, options);
    });
  update("addEventListener");
  return () => update("removeEventListener");
}
