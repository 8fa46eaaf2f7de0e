// The "#bundled-engine" module for browsers. It is empty, because boards fetch code on demand.
export const bundled = undefined;
