/** Returns the window that contains a node. With a portal, this can be an iframe or a popup. */
export const windowOf = (node: Node) => node.ownerDocument?.defaultView ?? window;
