// What "#bundled-engine" means in a browser: nothing, until a board turns out to need it.
export const bundled = undefined;
