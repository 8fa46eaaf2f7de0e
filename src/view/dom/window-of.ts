/** Returns the window that shows a node. Through a portal, that may be an iframe's or a popup's. */
export const windowOf = (node: Node) => node.ownerDocument?.defaultView ?? window;
